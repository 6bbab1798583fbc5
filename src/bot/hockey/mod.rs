//! Team Hockey on Discord.

pub mod commands;

use super::choice::Choice;
use super::message::{Message, Row, rows};
use super::present::{Input, Present, Response, Suggestion};
use super::problem::Problem;
use super::scene::Scene;
use crate::games::hockey::{Action, Hockey, Length};
use crate::locale::Lang;
use crate::table::{Span, UserId};

impl Present for Hockey {
    const EMOJI: &'static str = "🏒";

    fn shortened(&self) -> Hockey {
        Hockey::new(Length::Goals(1))
    }

    fn usual_turn_time(&self) -> Span {
        Span::minutes(2)
    }

    fn controls(scene: &Scene, _: &Hockey, _: Option<&str>) -> Vec<Row> {
        let default =
            scene.table.deciders().first().and_then(|decider| scene.table.game.default_action(decider.seat));
        rows(default.map(|action| scene.button(Choice::Act(action.clone()), action)))
    }

    fn respond(_: &Scene, _: &Hockey, _: UserId, input: Input<'_>) -> Result<Response, Problem> {
        match input {
            Input::Typed(action) => Ok(Response::Act(action.to_owned())),
            Input::Click { .. } => Err(Problem::Lapsed),
        }
    }

    fn complete(_: &Scene, _: &Hockey, _: UserId, _: &str) -> Vec<Suggestion> {
        Vec::new()
    }

    fn highlight(_: &Hockey, _: &[Action], _: Lang) -> Option<Message> {
        None
    }
}
