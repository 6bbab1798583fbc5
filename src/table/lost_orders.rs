//! Queued orders that will not be played. Boards tell of them until their owner has been called to one.

use serde::{Deserialize, Serialize};

use super::remarks::UNTIL_CALLED;
use super::{Change, Entry, Order, PlayerId, Presence, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Dropped {
    NoLongerLegal,
    /// Play stopped, or the puck changed sides.
    PlayChanged,
    /// The figure, or whom it was to reach, no longer stands where the order assumed.
    Moved,
    /// It was to answer a question that never came.
    NeverAsked,
    HandedOver,
    Undone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LostOrders {
    pub player: PlayerId,
    pub why: Dropped,
    pub orders: Vec<Order>,
    /// The last board that tells of them.
    shown_on: u32,
}

impl Table {
    pub fn lost_orders(&self) -> &[LostOrders] {
        &self.lost_orders
    }
}

impl Change<'_> {
    /// The only way for an order to leave a queue unplayed, other than by its owner's wish.
    pub(super) fn lose_orders(&mut self, player: PlayerId, why: Dropped, mut orders: Vec<Order>) {
        orders.retain(|order| !order.implied);
        if orders.is_empty() || self.table.roster[player].presence != Presence::Seated {
            return;
        }
        // A figure's newer orders took the place of its older ones.
        for earlier in self.table.lost_orders.iter_mut().filter(|earlier| earlier.player == player) {
            let replaces =
                |old: &Order| orders.iter().any(|new| (new.seat, new.reply) == (old.seat, old.reply));
            earlier.orders.retain(|old| !replaces(old));
        }
        self.table.lost_orders.push(LostOrders { player, why, orders, shown_on: UNTIL_CALLED });
        self.log(Entry::PlanDropped { player, why });
        self.show();
    }

    pub(super) fn date_lost_orders(&mut self) {
        let board = self.table.board;
        let awaited = self.table.awaited_people();
        let is_open = self.table.status.is_open();
        let roster = &self.table.roster;
        self.table.lost_orders.retain_mut(|lost| {
            if lost.shown_on == UNTIL_CALLED && awaited.contains(&lost.player) {
                lost.shown_on = board;
            }
            let is_seated = roster[lost.player].presence == Presence::Seated;
            is_open && is_seated && lost.shown_on >= board && !lost.orders.is_empty()
        });
    }
}
