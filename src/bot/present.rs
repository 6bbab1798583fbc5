//! What a game adds to the bot: its controls, and what they mean. Everything here is pure.

use super::message::{Message, Row};
use super::problem::Problem;
use super::scene::Scene;
use crate::locale::{Lang, Wording};
use crate::render::Draw;
use crate::table::{Order, Span, UserId};

/// Wherever a method takes a view, it is that of whoever will read the result.
pub trait Present: Draw + Wording {
    const EMOJI: &'static str;
    /// Highlights are slow to draw, and the next board tells of them too. Under load they are left out.
    const ANIMATES_HIGHLIGHTS: bool = false;

    /// A new match of this game with the options that make it quickest, for someone's first.
    fn shortened(&self) -> Self;
    /// The clock of a match between people, unless they or their server choose another.
    fn usual_turn_time(&self) -> Span;
    /// The live board's own controls, in at most four rows. `menu` is from [`Response::Menu`].
    fn controls(scene: &Scene, view: &Self::View, menu: Option<&str>) -> Vec<Row>;
    fn respond(scene: &Scene, view: &Self::View, user: UserId, input: Input<'_>)
    -> Result<Response, Problem>;
    /// Autocomplete for the game's `move` command.
    fn complete(scene: &Scene, view: &Self::View, user: UserId, typed: &str) -> Vec<Suggestion>;
    /// The message for a highlight, which the last of `actions` brought about.
    fn highlight(start: &Self, actions: &[Self::Action], lang: Lang) -> Option<Message>;

    /// The viewer's live secret, with the controls that answer it.
    fn secret(_scene: &Scene, _view: &Self::View) -> Option<Message> {
        None
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// A [`Choice::Game`](super::choice::Choice::Game) control.
    Click {
        prompt: u32,
        choice: &'a str,
    },
    Typed(&'a str),
}

pub enum Response {
    /// Plays an action, spelt as in a record.
    Act(String),
    /// Replaces the user's queue; what is due runs at once. The reply is that to a click on `then`.
    Queue { orders: Vec<Order>, then: Option<String> },
    /// Swaps the live board's controls for a second step.
    Menu(String),
    /// A private message. It replaces the clicked message if that is private too.
    Panel(Message),
    /// A panel that counts as a hint.
    Coaching(Message),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}
