//! What a game adds to `play/`: the meaning of its controls and of typed moves. Everything here is pure.

use super::problem::Problem;
use super::request::Move;
use crate::locale::{Lang, Wording};
use crate::render::Draw;
use crate::table::{Order, Span, Table, UserId};

/// Wherever a method takes a view, it is that of whoever will read the result.
pub trait Play: Draw + Wording {
    /// The game's own private screens, as data.
    type Panel: Send + 'static;

    /// A new match of this game with the options that make it quickest, for someone's first.
    fn shortened(&self) -> Self;
    /// The clock of a match between people, unless they or their server choose another.
    fn usual_turn_time(&self) -> Span;
    /// What a request that is not stale means.
    fn respond(
        table: &Table,
        view: &Self::View,
        user: UserId,
        request: Move,
    ) -> Result<Response<Self::Panel>, Problem>;
    /// The request that a hint stands for, where advice takes more than one action.
    fn coaching(_view: &Self::View) -> Option<Move> {
        None
    }

    /// A queued order, in a few words.
    fn spell_order(order: &Order, lang: Lang) -> String {
        format!("{} {}", Self::seat_name(lang, order.seat), order.action)
    }

    /// Ways to finish a move that is being typed, best first.
    fn complete(table: &Table, view: &Self::View, user: UserId, typed: &str, lang: Lang) -> Vec<Suggestion>;
}

pub enum Response<P> {
    /// Plays an action, spelt as in a record.
    Act(String),
    /// Replaces the user's queue; what is due runs at once. `then` shows the result.
    Queue { orders: Vec<Order>, then: Option<P> },
    /// The request opens a second step of the board's controls.
    Menu,
    /// A private panel.
    Show(P),
    /// A panel that counts as a hint.
    Coach(P),
}

/// One line of autocomplete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}
