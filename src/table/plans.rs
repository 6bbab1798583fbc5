//! Orders queued ahead of their turn. A queue is hidden from all but its team.

use serde::{Deserialize, Serialize};

use super::{Change, Decider, Dropped, How, PlayerId, Refusal, Table, UserId};
use crate::games::{AnyGame, Awaiting, Seat};

/// Six figures, and a reply or two for each.
const MAX_ORDERS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub seat: Seat,
    pub action: String,
    /// It answers an interruption, such as a pick-up, and lapses if that never comes.
    pub reply: bool,
    /// A reply that goes without saying, such as taking one's own pass. Nobody is told when it lapses.
    #[serde(default)]
    pub implied: bool,
    /// The [`Game::premise`](crate::games::Game::premise) of the position that it was given for.
    #[serde(default)]
    pub premise: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Plan {
    pub player: PlayerId,
    pub orders: Vec<Order>,
}

impl Order {
    /// Why it cannot be played as it was given, now that its seat is awaited.
    fn obstacle(&self, mut game: AnyGame) -> Option<Dropped> {
        if self.premise.is_some() && self.premise != game.premise(&self.action) {
            return Some(Dropped::Moved);
        }
        // The rules allow the horn at most moments, but only the clock may sound it.
        let is_the_horn = game.horn().as_ref() == Some(&self.action);
        (is_the_horn || game.play(&self.action).is_err()).then_some(Dropped::NoLongerLegal)
    }
}

impl Table {
    pub fn plan(&self, player: PlayerId) -> &[Order] {
        self.plans.iter().find(|plan| plan.player == player).map_or(&[], |plan| &plan.orders)
    }
}

impl Change<'_> {
    /// Replaces the user's queue. Whatever is due now runs as the change finishes.
    pub fn queue(&mut self, user: UserId, orders: Vec<Order>) -> Result<(), Refusal> {
        self.table.check_live()?;
        let player = self.table.roster.player(user)?;
        if orders.len() > MAX_ORDERS {
            return Err(Refusal::PlanTooLong);
        }
        if orders.iter().any(|order| self.table.roster.holder(order.seat) != Some(player)) {
            return Err(Refusal::NotYourSeat);
        }
        self.table.plans.retain(|plan| plan.player != player);
        if !orders.is_empty() {
            self.table.plans.push(Plan { player, orders });
        }
        Ok(())
    }

    /// Plays the decider's next queued order for the awaited seat, if it fits.
    pub(super) fn follow_plan(&mut self, Decider { player, seat }: Decider) -> bool {
        let game = self.table.game.clone();
        if game.awaits() != Awaiting::Seat(seat) {
            return false;
        }
        let aside = game.is_aside();
        let next_of = |table: &Table| {
            table.plan(player).iter().cloned().enumerate().find(|(_, order)| order.seat == seat)
        };
        while let Some((place, _)) = next_of(self.table).filter(|(_, order)| order.reply && !aside) {
            let lapsed = self.take_order(player, place);
            self.lose_orders(player, Dropped::NeverAsked, lapsed);
        }
        let Some((place, order)) = next_of(self.table).filter(|(_, order)| order.reply == aside) else {
            return false;
        };
        if let Some(why) = order.obstacle(game) {
            // An unforeseen interruption leaves the queue alone: the player answers it by hand.
            // Otherwise the later orders go too, since they counted on this one.
            if !aside {
                self.drop_orders(why, |plan, _| plan.player == player);
            }
            return false;
        }
        self.take_order(player, place);
        self.step(&order.action, Some(player), How::Planned).is_ok()
    }

    fn take_order(&mut self, player: PlayerId, place: usize) -> Vec<Order> {
        let plan = self.table.plans.iter_mut().find(|plan| plan.player == player);
        let taken = plan.map(|plan| plan.orders.remove(place));
        self.table.plans.retain(|plan| !plan.orders.is_empty());
        Vec::from_iter(taken)
    }

    /// Drops the orders that a step by `player` has left without their moment.
    pub(super) fn drop_bygone_orders(&mut self, before: &AnyGame, player: Option<PlayerId>) {
        if self.table.plans.is_empty() {
            return;
        }
        // A seat can lose its action without being asked for it, as a goalie does who picks up the puck (H9).
        // Its order was for this turn, and must not wait for the next.
        let were_due = before.upcoming();
        let are_due = self.table.game.upcoming();
        let forfeited =
            |order: &Order| !order.reply && were_due.contains(&order.seat) && !are_due.contains(&order.seat);
        self.drop_orders(Dropped::NoLongerLegal, |plan, _| plan.orders.iter().any(forfeited));

        // Nor must a reply that outlived the moves which it was to follow.
        if !self.table.game.is_aside() {
            self.drop_orders(Dropped::NeverAsked, |plan, _| {
                (before.is_aside() || player == Some(plan.player))
                    && plan.orders.iter().all(|order| order.reply)
            });
        }
    }

    pub(super) fn drop_orders(&mut self, why: Dropped, is_lost: impl Fn(&Plan, &Order) -> bool) {
        for plan in std::mem::take(&mut self.table.plans) {
            let (lost, orders): (Vec<Order>, _) =
                plan.orders.iter().cloned().partition(|it| is_lost(&plan, it));
            self.lose_orders(plan.player, why, lost);
            if !orders.is_empty() {
                self.table.plans.push(Plan { orders, ..plan });
            }
        }
    }
}
