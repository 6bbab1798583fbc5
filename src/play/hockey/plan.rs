//! Filling and amending a player's queue.
//!
//! The stored queue is the only draft, so each tap is saved and a panel can be closed at any time.

use super::dry_run::{DryRun, Failed, Squad};
use super::errors::{OrderError, SpoiltOrder};
use super::order::{Source, TypedOrder, TypedOrders, Verb};
use super::panel::HockeyPanel;
use crate::games::Game;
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

    /// The queue, without the orders of the figures that get others.
    fn kept(&self, is_replaced: impl Fn(Figure) -> bool) -> impl Iterator<Item = TypedOrder> {
        self.queue.iter().filter(move |order| !is_replaced(order.seat.into())).filter_map(TypedOrder::queued)
    }

    /// New orders, then the queued ones of the figures that neither they nor `also` name.
    pub(super) fn with_queue(&self, new: &TypedOrders, also: Option<Figure>) -> TypedOrders {
        let is_named =
            |figure| also == Some(figure) || new.list.iter().any(|order| order.figure == Some(figure));
        TypedOrders { list: new.list.iter().copied().chain(self.kept(is_named)).collect(), ..*new }
    }

    /// Also fails if a queued order would mean something other than when it was given.
    pub(super) fn dry_run(&self, orders: &TypedOrders) -> Result<DryRun, Failed> {
        let dry_run = DryRun::of(self.game, self.squad, orders)?;
        let now = dry_run.orders();
        for given in self.queue.iter().filter(|given| given.premise.is_some() && !given.implied) {
            let index = orders.list.iter().position(|&order| Some(order) == TypedOrder::queued(given));
            let has_changed = now.iter().any(|now| is_same(now, given)) && !now.contains(given);
            if let Some(index) = index.filter(|_| has_changed) {
                let error = OrderError::Moved(given.seat.into());
                return Err(Failed { error, at: Some((index, Box::new(dry_run.start))) });
            }
        }
        Ok(dry_run)
    }

    /// The turn as the queue would play it.
    pub fn queued(&self) -> Result<DryRun, OrderError> {
        self.dry_run(&self.with_queue(&TypedOrders::default(), None)).map_err(|failed| failed.error)
    }

    /// Checks new orders together with the queue, and queues them.
    pub(super) fn submit(
        &self,
        new: &TypedOrders,
        receipt: Option<HockeyPanel>,
    ) -> Result<Response<HockeyPanel>, Problem> {
        let orders = self.with_queue(new, None);
        let dry_run = self.dry_run(&orders).map_err(|failed| blame(&orders, &failed))?;
        self.accept(&orders, &dry_run, receipt)
    }

    /// Without a `receipt`, there is one only if some order must wait.
    pub(super) fn accept(
        &self,
        orders: &TypedOrders,
        dry_run: &DryRun,
        receipt: Option<HockeyPanel>,
    ) -> Result<Response<HockeyPanel>, Problem> {
        if dry_run.steps.is_empty() {
            return Err(OrderError::Illegal(Refusal::NotNow { phase: dry_run.start.phase() }).into());
        }
        let then = receipt.or(dry_run.waits.then_some(HockeyPanel::Queued));
        Ok(Response::Queue { orders: self.next_queue(orders, dry_run), then })
    }

    /// Queued orders that the dry run never reached stay, so that they are played or their loss is told.
    fn next_queue(&self, orders: &TypedOrders, dry_run: &DryRun) -> Vec<Order> {
        let reached = dry_run.orders();
        let unreached = self.queue.iter().filter(|given| {
            let is_kept = TypedOrder::queued(given).is_some_and(|order| orders.list.contains(&order));
            is_kept && !given.implied && !reached.iter().any(|now| is_same(now, given))
        });
        reached.iter().chain(unreached).cloned().collect()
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
                let mut orders = self.with_queue(&TypedOrders::default(), None);
                orders.list.push(FigureAction { figure, action }.into());
                self.store(&orders)
            }
        }
    }

    /// The position in which `figure` would take an order now, and the orders that would stay beside it.
    /// That is his next open decision, or else his first, whose order is then replaced.
    fn opening_for(&self, figure: Figure) -> Option<(Hockey, TypedOrders)> {
        [None, Some(figure)].into_iter().find_map(|replaced| {
            let kept = self.with_queue(&TypedOrders::default(), replaced);
            let undecided = self.dry_run(&kept).ok()?.undecided;
            Some((undecided.into_iter().find(|game| game.decider() == Some(figure))?, kept))
        })
    }

    /// `None` if he has no move left, or if other orders count on the one that he has.
    pub fn position_for(&self, figure: Figure) -> Option<Hockey> {
        self.opening_for(figure).map(|(game, _)| game)
    }

    pub(super) fn order(
        &self,
        figure: Figure,
        action: Action,
        premise: Option<String>,
    ) -> Result<Response<HockeyPanel>, Problem> {
        Verb::of(action).ok_or(table::Refusal::NotYourSeat)?;
        let given = |order: &Order| {
            (order.seat, &order.premise) == (figure.seat(), &premise) && order.action == action.to_string()
        };
        // A second tap must not take away the replies that have followed the first.
        if self.queue.iter().any(given) {
            return Ok(Response::Queue { orders: self.queue.to_vec(), then: None });
        }
        let opening = self.opening_for(figure).filter(|(game, _)| game.premise(&action) == premise);
        let (_, mut orders) = opening.ok_or(table::Refusal::Stale)?;
        orders.list.push(FigureAction { figure, action }.into());
        let dry_run = self.dry_run(&orders).map_err(|failed| blame(&orders, &failed))?;
        self.accept(&orders, &dry_run, None)
    }

    /// Orders that counted on his stay, and the plan then says that they no longer fit.
    pub(super) fn withdraw(&self, figure: Figure) -> Response<HockeyPanel> {
        let orders = self.queue.iter().filter(|order| order.seat != figure.seat()).cloned().collect();
        Response::Queue { orders, then: None }
    }

    pub(super) fn hold_the_rest(&self) -> Response<HockeyPanel> {
        self.store(&self.with_queue(&TypedOrders { list: Vec::new(), hold_the_rest: true }, None))
    }

    fn store(&self, orders: &TypedOrders) -> Response<HockeyPanel> {
        match self.dry_run(orders) {
            Ok(dry_run) => {
                // Once the last order has been played there is nothing more to plan in this turn.
                let is_done = !dry_run.waits && dry_run.undecided.is_empty();
                let then = if is_done { HockeyPanel::Played } else { HockeyPanel::Plan };
                Response::Queue { orders: self.next_queue(orders, &dry_run), then: Some(then) }
            }
            Err(failed) => Response::Show(HockeyPanel::PlanRefused(failed.error)),
        }
    }

    /// Removes the last order, and the taking of a pass that it implied.
    pub(super) fn undo(&self, shown: Option<u8>) -> Response<HockeyPanel> {
        if shown.is_some_and(|shown| usize::from(shown) != self.queue.len()) {
            return Response::Show(HockeyPanel::PlanMovedOn);
        }
        let mut orders = self.queue.to_vec();
        orders.pop();
        orders.pop_if(|order| order.action.parse() == Ok(Action::Take));
        Response::Queue { orders, then: Some(HockeyPanel::Plan) }
    }

    pub(super) fn cancel(&self) -> Response<HockeyPanel> {
        Response::Queue { orders: Vec::new(), then: Some(HockeyPanel::Queued) }
    }
}

fn is_same(one: &Order, other: &Order) -> bool {
    (one.seat, &one.action, one.reply) == (other.seat, &other.action, other.reply)
}

/// Says so if the order that fails is one from the queue.
pub(super) fn blame(orders: &TypedOrders, failed: &Failed) -> Problem {
    match failed.at.as_ref().map(|&(index, _)| orders.list[index]) {
        Some(TypedOrder { figure: Some(figure), source: Source::Queued | Source::QueuedReply, .. }) => {
            SpoiltOrder { figure, why: failed.error }.into()
        }
        _ => failed.error.into(),
    }
}
