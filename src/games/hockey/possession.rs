//! Possession, and the ten turns within which a side must shoot (H22).

use serde::{Deserialize, Serialize};

use super::{Event, Faceoff, Figure, Hockey, Puck, Stoppage, rink};
use crate::games::Side;

/// Turns of possession without a shot on goal that stop play.
pub const POSSESSION_LIMIT: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Possession {
    pub side: Side,
    pub turns: u8,
}

impl Hockey {
    /// Makes `figure` the carrier, and tells whether the other side held the puck last.
    pub(super) fn give_puck(&mut self, figure: Figure) -> bool {
        let side = figure.side();
        let possessor = self.possession.map(|possession| possession.side);
        // A shot on goal clears `possession`, but its shooter still held the puck last.
        let last_holder = possessor.or(self.loose_puck().map(|puck| puck.by.side()));
        if possessor != Some(side) {
            self.possession = Some(Possession { side, turns: 0 });
        }
        self.puck = Some(Puck::Carried(figure));
        last_holder == Some(side.opponent())
    }

    /// Counts the turn that `side` has finished, and tells whether it reached the limit.
    pub(super) fn count_possession(&mut self, side: Side) -> bool {
        match &mut self.possession {
            Some(possession) if possession.side == side => {
                possession.turns += 1;
                possession.turns >= POSSESSION_LIMIT
            }
            _ => false,
        }
    }

    pub(super) fn call_ten_turns(&mut self, side: Side, tell: &mut impl FnMut(Event)) {
        let at = self.puck_point().unwrap_or(rink::CENTRE);
        let faceoff = Faceoff { awarded: Some(side.opponent()), ..Faceoff::at(at.zone().dot_nearest(at)) };
        self.stop(faceoff, Stoppage::TenTurns { side }, tell);
    }
}
