//! Whose names stand for a side, and a player's new name.

use super::{Audience, Change, Intent, Person, PlayerId, Presence, Table};
use crate::games::Side;

impl Table {
    /// Those who play for a side or are invited to. If it ended with nobody, those who had left it.
    pub fn named_for(&self, side: Side) -> Vec<PlayerId> {
        let with = |presence| {
            let players = self.roster.all().filter(move |(_, it)| it.side == side && it.presence == presence);
            players.map(|(id, _)| id)
        };
        // Once it has started, someone outside has only asked to join.
        let invited = with(Presence::Outside).filter(|_| !self.has_started());
        let named: Vec<PlayerId> = with(Presence::Seated).chain(invited).collect();
        if named.is_empty() && !self.status.is_open() { with(Presence::Left).collect() } else { named }
    }
}

impl Change<'_> {
    pub fn rename(&mut self, present: &Person) {
        let Some(player) = self.table.roster.find(present.user) else { return };
        if self.table.roster[player].who.rename(present) {
            self.send(Audience::Room, Intent::Header);
        }
    }
}
