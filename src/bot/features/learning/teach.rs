//! What a game supplies to be taught: the pages of its guide, and its lessons.

use super::diagram::{Diagram, Illustration};
use crate::bot::screens::GameScreens;
use crate::games::AnyGame;
use crate::locale::Lang;

pub trait Teach: GameScreens {
    const GUIDE: &'static [Page];
    const LESSONS: &'static [Lesson<Self>];

    /// What the pupil sees of a lesson, before or after the move.
    fn illustrate(diagram: &Diagram<Self>, lang: Lang) -> Illustration {
        diagram.board(lang)
    }

    /// In place of a page's usual picture, where this match has something else to show.
    fn own_picture(&self, _page: &str, _lang: Lang) -> Option<Illustration> {
        None
    }

    /// A lesson's words, as the game's teacher says them.
    fn voice(_lang: Lang, words: String) -> String {
        words
    }
}

pub struct Page {
    /// Names the messages `guide-title-<id>` and `guide-text-<id>`.
    pub id: &'static str,
    /// `None` if the rules refuse its position, which a test rules out.
    pub picture: fn(Lang) -> Option<Illustration>,
}

/// A position in which the pupil makes one move.
pub struct Lesson<G: GameScreens> {
    /// Names the messages `lesson-title-<id>`, `lesson-task-<id>` and `lesson-praise-<id>`.
    pub id: &'static str,
    /// `None` if the rules refuse it, which a test rules out.
    pub position: fn() -> Option<Diagram<G>>,
    /// Judges a move by what the rules made of it.
    pub judge: fn(G::Action, &Diagram<G>) -> Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// With the key of the message that says why.
    Wrong(&'static str),
}

#[derive(Clone, Debug)]
pub struct Reader {
    pub lang: Lang,
    /// Matches are played only in servers.
    pub in_server: bool,
    /// A match with the options that the guide should follow.
    pub rules_of: Option<AnyGame>,
}
