//! The words that every game must have.

use super::{Lang, t};
use crate::ai::Strategy;
use crate::games::{Illegal, Seat, Side, with_game};

pub struct Caution {
    pub words: String,
    /// It is about a goal or the match, and so is said beside the picture too.
    pub is_urgent: bool,
}

pub trait Wording: Strategy {
    /// The options of a match, in a few words: "first to 3 goals".
    fn options_text(&self, lang: Lang) -> String;
    /// "Red 4".
    fn seat_name(lang: Lang, seat: Seat) -> String;
    /// Where the match stands, in a few words: the round, or the score and period.
    fn standing(lang: Lang, view: &Self::View) -> String;
    /// What the awaited player is asked to do.
    fn question(lang: Lang, view: &Self::View) -> String;
    /// A sentence for each thing worth telling among public events.
    fn commentary(lang: Lang, events: &[Self::Event]) -> Vec<String>;
    /// An action that the viewer could take now, as advice: "Move Red 1 to c4".
    fn advice(lang: Lang, view: &Self::View, action: &Self::Action) -> String;
    fn reason(lang: Lang, reason: Self::Reason) -> String;
    fn refusal(lang: Lang, refusal: &Self::Refusal) -> String;
    /// The board's alt text.
    fn alt_text(lang: Lang, view: &Self::View) -> String;
    /// The position in words, complete enough to play from.
    fn text_view(lang: Lang, view: &Self::View) -> String;
    /// The rules on one screen.
    fn how_to_play(&self, lang: Lang) -> String;
    /// What this match's own options add to a page of the guide.
    fn guide_note(&self, _lang: Lang, _page: &str) -> Option<String> {
        None
    }
    /// What the other side threatens to do in its next turn.
    fn warning(lang: Lang, view: &Self::View) -> Option<Caution>;
    /// A line of the game's story, for the card that announces a match.
    fn greeting(_lang: Lang) -> Option<String> {
        None
    }
    fn congratulation(lang: Lang, _winners: Side, names: String) -> String {
        t!(lang, "congratulation", names)
    }
}

/// `game` is a [`Game::NAME`](crate::games::Game::NAME).
pub fn game_name(lang: Lang, game: &str) -> String {
    t!(lang, &format!("game-{game}"))
}

/// Why the rules refuse an action.
pub fn illegal(lang: Lang, illegal: &Illegal) -> String {
    fn why<G: Wording>(lang: Lang, mut game: G, action: &str) -> Option<String> {
        Some(G::refusal(lang, &game.apply(action.parse().ok()?, &mut |_| {}).err()?))
    }
    with_game!(illegal.game.clone(), game => why(lang, game, &illegal.action))
        .unwrap_or_else(|| t!(lang, "refused-unknown-action"))
}
