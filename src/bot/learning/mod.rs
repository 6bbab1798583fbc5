//! `/rules` and `/tutorial`: a private pager and a lesson runner, which each game fills through [`Teach`].
//!
//! Nothing is stored. A button's `custom_id` names the whole screen that it leads to.

pub mod commands;
mod course;
mod diagram;
mod guide;
mod link;
#[cfg(test)]
mod tests;
mod tutorial;

use serenity::all::CreateButton;

pub use course::{Lesson, Page, Step, Teach, Verdict};
pub use diagram::{Diagram, Illustration};
pub use link::PREFIX;

use super::message::{Message, button, emoji};
use super::present::Present;
use crate::games::{AnyGame, with_game};
use crate::locale::{Lang, game_name, t};
use link::{Book, Link};

#[derive(Clone, Copy, Debug)]
struct Reader {
    lang: Lang,
    /// Matches are played only in servers.
    in_server: bool,
}

/// The ways into the tutorial and the guide: of the game with this name, or else to a choice of game.
pub fn buttons(lang: Lang, game: Option<&str>) -> [CreateButton; 2] {
    [Book::Tutorial, Book::Guide].map(|book| entrance(lang, book, game))
}

fn entrance(lang: Lang, book: Book, game: Option<&str>) -> CreateButton {
    let (icon, label) = match book {
        Book::Tutorial => ("🎓", t!(lang, "learn-tutorial")),
        Book::Guide => ("📖", t!(lang, "learn-guide")),
    };
    button(Link::start(book, game).to_string(), label).emoji(emoji(icon))
}

/// It draws, so keep it off the async threads. `None` for a link that leads nowhere in this release.
fn screen(link: &Link, reader: Reader) -> Option<Message> {
    let Some(name) = &link.game else { return Some(choice_of_game(link.book, reader.lang)) };
    with_game!(AnyGame::named(name)?, <G> => match link.book {
        Book::Guide => guide::page::<G>(link.index, reader),
        Book::Tutorial => tutorial::lesson::<G>(link.index, link.step.as_ref(), reader),
    })
}

fn choice_of_game(book: Book, lang: Lang) -> Message {
    fn choice<G: Present>(book: Book, lang: Lang) -> CreateButton {
        button(Link::start(book, Some(G::NAME)).to_string(), game_name(lang, G::NAME)).emoji(emoji(G::EMOJI))
    }
    let question = match book {
        Book::Tutorial => t!(lang, "learn-which-tutorial"),
        Book::Guide => t!(lang, "learn-which-guide"),
    };
    let choices = AnyGame::all().map(|game| with_game!(game, <G> => choice::<G>(book, lang)));
    Message::text(question).with_buttons(choices)
}
