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

impl LostOrders {
    fn is_news_to(&self, players: &[PlayerId]) -> bool {
        self.shown_on == UNTIL_CALLED && players.contains(&self.player)
    }
}

impl Table {
    pub fn lost_orders(&self) -> &[LostOrders] {
        &self.lost_orders
    }

    pub(super) fn has_lost_orders_to_tell(&self) -> bool {
        self.lost_orders.iter().any(|lost| lost.is_news_to(&self.awaited_people()))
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

    /// Or a second tap would give the lost orders again, in a position that they were not meant for.
    pub(super) fn outdate_upset_plans(&mut self) {
        for entry in self.entries.iter().filter(|_| self.table.prompt != self.before.prompt) {
            if let Entry::PlanDropped { player, .. } = *entry {
                self.table.roster[player].plan_ended_at = self.table.prompt - 1;
            }
        }
    }

    /// The current board is out, and has told those whom it calls.
    pub(super) fn date_lost_orders(&mut self) {
        let awaited = self.table.awaited_people();
        for lost in self.table.lost_orders.iter_mut().filter(|lost| lost.is_news_to(&awaited)) {
            lost.shown_on = self.table.board;
        }
    }

    pub(super) fn forget_told_orders(&mut self) {
        let Table { board, status, ref roster, ref mut lost_orders, .. } = *self.table;
        lost_orders.retain(|lost| {
            let is_seated = roster[lost.player].presence == Presence::Seated;
            status.is_open() && is_seated && lost.shown_on >= board && !lost.orders.is_empty()
        });
    }
}
