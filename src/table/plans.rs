//! Orders queued ahead of their turn. A queue is private to its player.

use serde::{Deserialize, Serialize};

use super::{Change, Decider, Entry, How, PlayerId, Refusal, Table, UserId};
use crate::games::{AnyGame, Awaiting, Seat};

/// Six figures, and a reply or two for each.
const MAX_ORDERS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub seat: Seat,
    pub action: String,
    /// It answers an interruption, such as a pick-up, and lapses if that never comes.
    pub reply: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Plan {
    pub player: PlayerId,
    pub orders: Vec<Order>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dropped {
    NoLongerLegal,
    /// Play stopped, or the puck changed sides.
    PlayChanged,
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
        let aside = self.table.game.is_aside();
        let Some(at) = self.table.plans.iter().position(|plan| plan.player == player) else { return false };
        if self.table.game.awaits() != Awaiting::Seat(seat) {
            return false;
        }
        let orders = &mut self.table.plans[at].orders;
        let next_of = |orders: &[Order]| orders.iter().position(|order| order.seat == seat);
        while let Some(lapsed) = next_of(orders).filter(|&next| !aside && orders[next].reply) {
            orders.remove(lapsed);
        }
        let Some(next) = next_of(orders).filter(|&next| orders[next].reply == aside) else { return false };
        let legal = self.table.game.clone().play(&orders[next].action).is_ok();
        if !legal {
            // An unforeseen interruption leaves the queue alone: the player answers it by hand.
            if !aside {
                self.table.plans.remove(at);
                self.note(Entry::PlanDropped { player, why: Dropped::NoLongerLegal });
            }
            return false;
        }
        let order = orders.remove(next);
        if orders.is_empty() {
            self.table.plans.remove(at);
        }
        self.step(&order.action, Some(player), How::Planned).is_ok()
    }

    /// A seat can lose its action without being asked for it, as a goalie does who picks up the puck (H9).
    /// Its order was for this turn, and must not wait for the next.
    pub(super) fn drop_forfeited_orders(&mut self, before: &AnyGame) {
        if self.table.plans.is_empty() {
            return;
        }
        let were_due = before.upcoming();
        let are_due = self.table.game.upcoming();
        let forfeited =
            |order: &Order| !order.reply && were_due.contains(&order.seat) && !are_due.contains(&order.seat);
        let dropped: Vec<Plan> =
            self.table.plans.extract_if(.., |plan| plan.orders.iter().any(forfeited)).collect();
        for Plan { player, .. } in dropped {
            self.note(Entry::PlanDropped { player, why: Dropped::NoLongerLegal });
        }
    }

    pub(super) fn drop_all_plans(&mut self, why: Dropped) {
        for plan in std::mem::take(&mut self.table.plans) {
            if plan.orders.iter().any(|order| !order.reply) {
                self.note(Entry::PlanDropped { player: plan.player, why });
            }
        }
    }
}
