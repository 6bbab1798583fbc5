//! Filling and amending a player's queue.
//!
//! The stored queue is the only draft, so each tap is saved and a panel can be closed at any time.

use super::dry_run::{DryRun, Failed, Squad};
use super::errors::OrderError;
use super::order::TypedOrders;
use super::panel::HockeyPanel;
use crate::games::hockey::{Action, Figure, Hockey, Point, Refusal};
use crate::play::game::Response;
use crate::play::problem::Problem;
use crate::play::request::hockey::{FigureAction, Tap};
use crate::table::{self, Order, Table, UserId};

/// One player's queue in one position.
pub struct Planner<'a> {
    pub game: &'a Hockey,
    pub squad: Squad,
    pub queue: &'a [Order],
}

impl<'a> Planner<'a> {
    pub fn of(table: &'a Table, game: &'a Hockey, user: UserId) -> Result<Planner<'a>, table::Refusal> {
        table.check_live()?;
        let squad = Squad::of(table, user)?;
        Ok(Planner { game, squad, queue: table.plan(squad.player) })
    }

    pub(super) fn dry_run(&self, orders: &TypedOrders) -> Result<DryRun, Failed> {
        DryRun::of(self.game, self.squad, orders)
    }

    /// The turn as the queue would play it.
    pub fn queued(&self) -> Result<DryRun, OrderError> {
        self.dry_run(&TypedOrders::queued(self.queue)).map_err(|failed| failed.error)
    }

    /// Checks and queues `orders`.
    pub(super) fn submit(
        &self,
        orders: &TypedOrders,
        receipt: Option<HockeyPanel>,
    ) -> Result<Response<HockeyPanel>, Problem> {
        self.accept(&self.dry_run(orders).map_err(|failed| failed.error)?, receipt)
    }

    /// Figures that the new orders do not name keep their queued ones. Without a `receipt`, there is one
    /// only if some order must wait.
    pub(super) fn accept(
        &self,
        dry_run: &DryRun,
        receipt: Option<HockeyPanel>,
    ) -> Result<Response<HockeyPanel>, Problem> {
        let mut orders = dry_run.orders();
        if orders.is_empty() {
            return Err(OrderError::Illegal(Refusal::NotNow { phase: dry_run.start.phase() }).into());
        }
        let is_named = |old: &Order| dry_run.steps.iter().any(|(_, step)| step.figure.seat() == old.seat);
        orders.extend(self.queue.iter().filter(|old| !is_named(old)).cloned());
        Ok(Response::Queue { orders, then: receipt.or(dry_run.waits.then_some(HockeyPanel::Queued)) })
    }

    /// A tap counts only if the pad would still be shown for that figure on that point.
    pub(super) fn tap(&self, figure: Figure, from: Point, tap: Tap) -> Response<HockeyPanel> {
        let is_current =
            |dry_run: &DryRun| dry_run.next_to_plan().is_some_and(|next| (next.0, next.1) == (figure, from));
        match (self.queued().ok().filter(is_current), tap) {
            (None, _) => Response::Show(HockeyPanel::PlanMovedOn),
            (Some(dry_run), Tap::Open(menu)) => {
                Response::Show(HockeyPanel::PlanMenu(Box::new(dry_run), menu))
            }
            (Some(_), Tap::Play(action)) => {
                let mut orders = TypedOrders::queued(self.queue);
                orders.list.push(FigureAction { figure, action }.into());
                self.store(&orders)
            }
        }
    }

    pub(super) fn hold_the_rest(&self) -> Response<HockeyPanel> {
        self.store(&TypedOrders { hold_the_rest: true, ..TypedOrders::queued(self.queue) })
    }

    fn store(&self, orders: &TypedOrders) -> Response<HockeyPanel> {
        match self.dry_run(orders) {
            Ok(dry_run) => {
                // Once the last order has been played there is nothing more to plan in this turn.
                let is_done = !dry_run.waits && dry_run.undecided.is_empty();
                let then = if is_done { HockeyPanel::Played } else { HockeyPanel::Plan };
                Response::Queue { orders: dry_run.orders(), then: Some(then) }
            }
            Err(failed) => Response::Show(HockeyPanel::PlanRefused(failed.error)),
        }
    }

    /// Removes the last order, and the taking of a pass that it implied.
    pub(super) fn undo(&self) -> Response<HockeyPanel> {
        let mut orders = self.queue.to_vec();
        orders.pop();
        orders.pop_if(|order| order.action.parse() == Ok(Action::Take));
        Response::Queue { orders, then: Some(HockeyPanel::Plan) }
    }

    pub(super) fn cancel(&self) -> Response<HockeyPanel> {
        Response::Queue { orders: Vec::new(), then: Some(HockeyPanel::Queued) }
    }
}
