//! Alpha Capella on Discord: a button for each legal cell, and cards by DM.

mod battle;
pub mod commands;
mod course;
mod moves;

use serenity::all::ButtonStyle;

use super::choice::Choice;
use super::message::{Message, Row, emoji, rows};
use super::present::{Input, Present, Response, Suggestion};
use super::problem::Problem;
use super::scene::Scene;
use crate::games::capella::{Action, Board, Capella, Map, Phase, View};
use crate::locale::{Lang, t};
use crate::table::{Span, UserId};

impl Present for Capella {
    const EMOJI: &'static str = "🚀";

    fn shortened(&self) -> Capella {
        Capella { board: Board::new(Map::Skirmish), first: None, turns: 0, phase: Phase::Toss }
    }

    fn usual_turn_time(&self) -> Span {
        Span::minutes(5)
    }

    fn controls(scene: &Scene, view: &View, _menu: Option<&str>) -> Vec<Row> {
        if matches!(view.phase, Phase::Battle(_)) {
            let my_cards = scene.button(Choice::Secret, t!(scene.lang, "button-my-cards"));
            return rows([my_cards.emoji(emoji("🃏")).style(ButtonStyle::Primary)]);
        }
        rows(
            view.destinations()
                .iter()
                .map(|to| moves::button(scene.custom_id(Choice::Act(to.action.to_string())), to)),
        )
    }

    fn respond(scene: &Scene, view: &View, user: UserId, input: Input<'_>) -> Result<Response, Problem> {
        let action = match input {
            Input::Click { prompt, choice, .. } => {
                battle::pick(view, scene.table.decider(user, Some(prompt))?.seat.side, choice)?
            }
            Input::Typed(typed) => {
                scene.table.decider(user, None)?;
                moves::read(scene.lang, view, typed)?
            }
        };
        Ok(Response::Act(action.to_string()))
    }

    fn complete(scene: &Scene, view: &View, user: UserId, typed: &str) -> Vec<Suggestion> {
        if scene.table.decider(user, None).is_ok() {
            moves::complete(scene.lang, view, typed)
        } else {
            Vec::new()
        }
    }

    fn highlight(start: &Capella, actions: &[Action], lang: Lang) -> Option<Message> {
        battle::reveal(*start, actions, lang)
    }

    fn secret(scene: &Scene, view: &View) -> Option<Message> {
        battle::hand(scene, view)
    }
}
