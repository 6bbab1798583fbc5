//! Team Hockey in Discord: the pad, typed orders, plans and the coach.

mod click;
mod coach;
pub mod commands;
mod completion;
mod course;
mod forecast;
mod goal;
mod grammar;
mod pad;
mod placement;
mod plan;
mod rehearsal;
#[cfg(test)]
mod tests;
mod typed;
mod vocabulary;
mod wish;

use super::choice::Choice;
use super::message::{Message, Row};
use super::present::{Input, Present, Response, Suggestion};
use super::problem::Problem;
use super::scene::Scene;
use crate::games::Game;
use crate::games::hockey::{Action, Hockey, Length};
use crate::locale::{Lang, t};
use crate::table::{Span, Table, UserId};
use click::Click;
use pad::{Pad, Tap};
use rehearsal::Squad;
use wish::Wishes;

impl Present for Hockey {
    const EMOJI: &'static str = "🏒";
    const ANIMATES_HIGHLIGHTS: bool = true;

    fn shortened(&self) -> Hockey {
        Hockey::new(Length::Goals(1))
    }

    fn usual_turn_time(&self) -> Span {
        match self.length() {
            Length::Turns(_) => Span::days(1),
            Length::Goals(_) | Length::Clock => Span::minutes(2),
        }
    }

    fn controls(scene: &Scene, game: &Hockey, menu: Option<&str>) -> Vec<Row> {
        if game.faceoff().is_some() {
            return placement::controls(scene, game);
        }
        let custom_id = |tap| match tap {
            Tap::Play(action) => scene.custom_id(Choice::Act(action.to_string())),
            Tap::Open(menu) => Click::Menu(menu).custom_id(scene),
        };
        let (lang, table) = (scene.lang, &scene.table);
        let beside = [
            (game.upcoming().len() > 1)
                .then(|| Click::HoldAll.button(scene, t!(lang, "hockey-pad-hold-all"))),
            has_waiting(table).then(|| Click::Plan.button(scene, t!(lang, "hockey-pad-plan"))),
            table.settings.hints.then(|| Click::Coach.button(scene, t!(lang, "hockey-pad-coach"))),
        ];
        let pad = Pad { game, lang, custom_id: &custom_id };
        pad.rows(menu.and_then(|menu| menu.parse().ok()).unwrap_or_default(), beside.into_iter().flatten())
    }

    fn respond(scene: &Scene, game: &Hockey, user: UserId, input: Input<'_>) -> Result<Response, Problem> {
        let table = &scene.table;
        table.check_live()?;
        let squad = Squad::of(table, user)?;
        let (prompt, click) = match input {
            Input::Typed(text) => return typed::respond(scene, game, user, squad, text),
            Input::Click { prompt, choice, .. } => {
                (Some(prompt), Click::parse(choice).ok_or(Problem::Lapsed)?)
            }
        };
        // A plan's panel outlives prompts. All else is about the decision that it was shown for.
        match click {
            Click::Menu(_) | Click::Coach | Click::Place { .. } => drop(table.decider(user, prompt)?),
            // A teammate may hold ahead of his turn.
            Click::HoldAll if game.move_order().any(|figure| squad.has(figure)) => {
                table.check_prompt(prompt)?
            }
            Click::HoldAll => drop(table.decider(user, prompt)?),
            Click::Play(_) => table.check_prompt(prompt)?,
            _ => {}
        }
        let planner = plan::Planner { scene, game, squad };
        match click {
            Click::Menu(menu) => Ok(Response::Menu(menu.to_string())),
            Click::HoldAll => planner.submit(&Wishes { hold_the_rest: true, ..Wishes::default() }, None),
            Click::Coach => coach::propose(scene, game, squad),
            Click::Play(steps) => planner.submit(&Wishes::exactly(&steps), Some(Click::Played)),
            Click::Played => Ok(Response::Panel(planner.receipt(t!(scene.lang, "hockey-plan-played")))),
            Click::Queued => Ok(Response::Panel(planner.receipt(t!(scene.lang, "hockey-plan-none")))),
            Click::Plan => Ok(Response::Panel(planner.panel(None))),
            Click::PlanTap { figure, from, tap } => Ok(planner.tap(figure, from, tap)),
            Click::PlanHoldAll => Ok(planner.hold_the_rest()),
            Click::PlanUndo => Ok(planner.undo()),
            Click::PlanCancel => Ok(plan::cancel()),
            Click::Place { draft, row } => placement::panel(scene, game, &draft, row).map(Response::Panel),
        }
    }

    fn complete(scene: &Scene, game: &Hockey, user: UserId, typed: &str) -> Vec<Suggestion> {
        let squad = Squad::of(&scene.table, user).ok().filter(|_| scene.table.is_live());
        squad.map_or_else(Vec::new, |squad| completion::suggest(scene, game, squad, typed))
    }

    fn highlight(start: &Hockey, actions: &[Action], lang: Lang) -> Option<Message> {
        goal::celebrate(*start, actions, lang)
    }
}

/// Whether anyone waits long enough for a plan to be of use: in a team, or in a slow match between people.
fn has_waiting(table: &Table) -> bool {
    let is_slow = table.settings.turn_time.is_none_or(|time| time > Span::minutes(10));
    table.roster.seated().count() > 2 || (is_slow && table.roster.people().count() > 1)
}
