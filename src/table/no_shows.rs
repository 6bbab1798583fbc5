//! Players who never turn up for a tournament's match. It started without asking them, and others wait.

use super::{Cancellation, Change, PlayerId, Verdict};
use crate::games::Outcome;

impl Change<'_> {
    /// The time of those who are `late` has just run out. Nobody wins by a no-show without having moved,
    /// so an absent first mover is judged only once the opponent has had a turn too.
    pub(super) fn judge_absence(&mut self, late: &[PlayerId]) {
        // A club's players have turned up by taking their seats.
        if self.table.tournament.is_none() || self.table.clubs.is_some() {
            return;
        }
        let roster = &self.table.roster;
        let present = roster.seated().find(|(_, player)| player.has_moved).map(|(_, player)| player.side);
        match present {
            Some(side) if late.iter().any(|&player| !roster[player].has_moved) => {
                self.conclude(Outcome::Won(side), Verdict::NoShow);
            }
            None if roster.seated().all(|(_, player)| player.timeouts_in_a_row > 0) => {
                self.cancel(Cancellation::NobodyCame);
            }
            _ => {}
        }
    }
}
