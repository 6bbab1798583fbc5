//! A match against the computer from a position of an earlier one.

use serde::{Deserialize, Serialize};

use super::recent_moves::RecentMoves;
use super::{Change, Entry, How, MatchId, Person, Refusal, Table, Who};
use crate::ai::Level;
use crate::games::Awaiting;

/// The position before the action with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub of: MatchId,
    pub index: usize,
}

impl Change<'_> {
    /// Gives `person` the side that is to decide after `actions`, which must hold no secret. They go into
    /// the log as nobody's, so that replays and records need to know of no other start.
    pub fn seat_practice(
        &mut self,
        earlier: &Table,
        actions: Vec<String>,
        person: Person,
    ) -> Result<(), Refusal> {
        earlier
            .roster
            .played()
            .find(|(_, player)| player.user() == Some(person.user))
            .ok_or(Refusal::NotPlaying)?;
        self.table.practises = Some(Origin { of: earlier.id, index: actions.len() });
        for action in actions {
            self.table.game.play(&action)?;
            self.log(Entry::Action { action, by: None, how: How::Automatic });
        }
        self.table.recent_moves = RecentMoves::new(self.table.game.clone());
        let side = match self.table.game.awaits() {
            Awaiting::Seat(seat) => seat.side,
            Awaiting::Side(side) => side,
            Awaiting::Chance | Awaiting::Both(..) | Awaiting::Nobody => return Err(Refusal::Stale),
        };
        let level = earlier.roster.played().filter_map(|(_, player)| player.level()).max();
        self.sit(Who::Person(person), side)?;
        self.sit(Who::Computer(level.unwrap_or(Level::Normal)), side.opponent())?;
        self.begin()
    }
}
