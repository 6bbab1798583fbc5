//! A player's queue: filling it, showing it, and the private pad that adds to it.
//!
//! The stored queue is the only draft, so each tap is saved and a panel can be closed at any time.

use serenity::all::{ButtonStyle, CreateButton};

use super::click::Click;
use super::pad::{Menu, Pad, Tap};
use super::rehearsal::{Rehearsal, Squad};
use super::wish::{Step, Wishes};
use crate::bot::message::{Message, Row};
use crate::bot::present::Response;
use crate::bot::problem::Problem;
use crate::bot::scene::Scene;
use crate::games::hockey::{Action, Figure, Hockey, Point, Refusal};
use crate::locale::{Lang, Wording, t};
use crate::render;
use crate::table::Order;

pub struct Planner<'a> {
    pub scene: &'a Scene,
    pub game: &'a Hockey,
    pub squad: Squad,
}

pub fn cancel() -> Response {
    Response::Queue { orders: Vec::new(), then: Some(Click::Queued.to_string()) }
}

/// A line for each step that does not go without saying.
pub fn describe(lang: Lang, rehearsal: &Rehearsal) -> Vec<String> {
    let steps =
        rehearsal.steps.iter().filter(|(game, step)| step.action != Action::Take || *game == rehearsal.start);
    steps.map(|(game, step)| format!("- {}", Hockey::advice(lang, game, &step.action))).collect()
}

impl Planner<'_> {
    fn queue(&self) -> &[Order] {
        self.scene.table.plan(self.squad.player)
    }

    /// Checks and queues `wishes`. Without a `receipt` there is one only if some of them must wait.
    pub fn submit(&self, wishes: &Wishes, receipt: Option<Click>) -> Result<Response, Problem> {
        let rehearsal = Rehearsal::of(self.game, self.squad, wishes);
        self.accept(&rehearsal.map_err(|fault| Problem::Said(fault.words(self.scene.lang)))?, receipt)
    }

    /// Figures that the new orders do not name keep their queued ones.
    pub fn accept(&self, rehearsal: &Rehearsal, receipt: Option<Click>) -> Result<Response, Problem> {
        let mut orders = rehearsal.orders();
        if orders.is_empty() {
            let refusal = Refusal::NotNow { phase: rehearsal.start.phase() };
            return Err(Problem::Said(Hockey::refusal(self.scene.lang, &refusal)));
        }
        let is_named = |old: &Order| rehearsal.steps.iter().any(|(_, step)| step.figure.seat() == old.seat);
        orders.extend(self.queue().iter().filter(|old| !is_named(old)).cloned());
        let receipt = receipt.or(rehearsal.waits.then_some(Click::Queued));
        Ok(Response::Queue { orders, then: receipt.map(|click| click.to_string()) })
    }

    /// The queue's panel, or `otherwise` if nothing is queued.
    pub fn receipt(&self, otherwise: String) -> Message {
        if self.queue().is_empty() { Message::text(otherwise) } else { self.panel(None) }
    }

    /// The queue on the rink, and the pad for the first figure that has no order.
    pub fn panel(&self, remark: Option<String>) -> Message {
        let lang = self.scene.lang;
        let rehearsal = match Rehearsal::of(self.game, self.squad, &Wishes::queued(self.queue())) {
            Ok(rehearsal) => rehearsal,
            Err(fault) if self.queue().is_empty() => return Message::text(fault.words(lang)),
            Err(fault) => {
                let warning = t!(lang, "hockey-plan-in-doubt", reason = fault.words(lang));
                return Message::text(warning).with_buttons(self.amendments());
            }
        };
        let title = match rehearsal.steps[..] {
            [] if rehearsal.start == *self.game => "hockey-plan-title-due",
            [] => "hockey-plan-title-empty",
            _ => "hockey-plan-title",
        };
        let mut lines: Vec<String> = remark.into_iter().chain([t!(lang, title)]).collect();
        lines.extend(describe(lang, &rehearsal));
        lines.extend(rehearsal.undecided.first().map(|next| format!("**{}**", Hockey::question(lang, next))));
        let picture =
            render::hockey::plan(&rehearsal.start, &rehearsal.events, rehearsal.undecided.first(), lang);
        Message::text(lines.join("\n"))
            .with_picture("plan", &picture, Hockey::alt_text(lang, &rehearsal.start))
            .with_rows(self.pad(&rehearsal, Menu::Top))
            .with_buttons(self.amendments())
    }

    fn pad(&self, rehearsal: &Rehearsal, menu: Menu) -> Vec<Row> {
        let Some((game, figure, from)) = next_to_plan(rehearsal) else { return Vec::new() };
        let lang = self.scene.lang;
        let custom_id = |tap| Click::PlanTap { figure, from, tap }.custom_id(self.scene);
        let hold_all = (rehearsal.undecided.len() > 1)
            .then(|| Click::PlanHoldAll.button(self.scene, t!(lang, "hockey-pad-hold-all")));
        Pad { game, lang, custom_id: &custom_id }.rows(menu, hold_all)
    }

    fn amendments(&self) -> Vec<CreateButton> {
        if self.queue().is_empty() {
            return Vec::new();
        }
        vec![
            Click::PlanUndo.button(self.scene, t!(self.scene.lang, "hockey-plan-undo")),
            Click::PlanCancel
                .button(self.scene, t!(self.scene.lang, "hockey-plan-cancel"))
                .style(ButtonStyle::Danger),
        ]
    }

    /// A tap counts only if the pad would still be shown for that figure on that point.
    pub fn tap(&self, figure: Figure, from: Point, tap: Tap) -> Response {
        let mut wishes = Wishes::queued(self.queue());
        let is_current = |rehearsal: &Rehearsal| {
            next_to_plan(rehearsal).is_some_and(|next| (next.1, next.2) == (figure, from))
        };
        match (Rehearsal::of(self.game, self.squad, &wishes).ok().filter(is_current), tap) {
            (None, _) => Response::Panel(self.panel(Some(t!(self.scene.lang, "hockey-plan-moved-on")))),
            (Some(rehearsal), Tap::Open(menu)) => {
                Response::Panel(Message::controls(self.pad(&rehearsal, menu)).with_buttons(self.amendments()))
            }
            (Some(_), Tap::Play(action)) => {
                wishes.list.push(Step { figure, action }.into());
                self.store(&wishes)
            }
        }
    }

    pub fn hold_the_rest(&self) -> Response {
        self.store(&Wishes { hold_the_rest: true, ..Wishes::queued(self.queue()) })
    }

    fn store(&self, wishes: &Wishes) -> Response {
        match Rehearsal::of(self.game, self.squad, wishes) {
            Ok(rehearsal) => {
                // Once the last order has been played there is nothing more to plan in this turn.
                let is_done = !rehearsal.waits && rehearsal.undecided.is_empty();
                let then = if is_done { Click::Played } else { Click::Plan };
                Response::Queue { orders: rehearsal.orders(), then: Some(then.to_string()) }
            }
            Err(fault) => Response::Panel(self.panel(Some(fault.words(self.scene.lang)))),
        }
    }

    /// Removes the last order, and the taking of a pass that it implied.
    pub fn undo(&self) -> Response {
        let mut orders = self.queue().to_vec();
        orders.pop();
        orders.pop_if(|order| order.action.parse() == Ok(Action::Take));
        Response::Queue { orders, then: Some(Click::Plan.to_string()) }
    }
}

fn next_to_plan(rehearsal: &Rehearsal) -> Option<(&Hockey, Figure, Point)> {
    let game = rehearsal.undecided.first()?;
    let figure = game.decider()?;
    Some((game, figure, game.point_of(figure)?))
}
