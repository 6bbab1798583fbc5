//! Buttons that lead from one feature to another.

use crate::bot::discord::custom_id::{Book, LearningPage};
use crate::bot::discord::{Button, ButtonStyle, CustomId, button, emoji};
use crate::locale::{Lang, t};

/// Starts a short match against the easy computer.
pub fn first_match(game: &'static str, label: String) -> Button {
    button(CustomId::FirstMatch { game, against_the_computer: true }, label).style(ButtonStyle::Success)
}

/// The ways into the tutorial and the guide: of one game, or else to a choice of game.
pub fn learning(lang: Lang, game: Option<&'static str>) -> [Button; 2] {
    let open = |book, icon, key| {
        button(CustomId::Learn(LearningPage::new(book, game, 0)), t!(lang, key)).emoji(emoji(icon))
    };
    [open(Book::Tutorial, "🎓", "learn-tutorial"), open(Book::Guide, "📖", "learn-guide")]
}
