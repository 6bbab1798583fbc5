//! Two entrants who meet, and how that was decided.

use serde::{Deserialize, Serialize};

use super::EntrantId;
use crate::table::MatchId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The first plays Red, except in the replay of a draw. In a knockout, a place is empty for a bye,
    /// while the match before it is undecided, and if nobody came out of that match.
    pub entrants: [Option<EntrantId>; 2],
    pub live: Option<MatchId>,
    /// A knockout's first match was drawn.
    pub is_replay: bool,
    pub decision: Option<Decision>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Won(EntrantId, Ground),
    Drawn,
    /// The match ended without a result: nobody scores, and nobody goes on.
    Void,
    /// Neither could play, with the same effect.
    Unplayed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    Played,
    NoShow,
    /// There was no opponent, or one who was out.
    Walkover,
    Coin,
    Ruling,
}

impl Decision {
    pub fn winner(self) -> Option<EntrantId> {
        if let Decision::Won(winner, _) = self { Some(winner) } else { None }
    }

    /// Whether it came about with no match and no ruling.
    pub(super) fn is_by_default(self) -> bool {
        matches!(self, Decision::Won(_, Ground::Walkover) | Decision::Unplayed)
    }
}

impl Pairing {
    pub(super) fn of(entrants: [Option<EntrantId>; 2]) -> Pairing {
        Pairing { entrants, ..Pairing::default() }
    }

    pub fn has(&self, entrant: EntrantId) -> bool {
        self.entrants.contains(&Some(entrant))
    }

    pub fn opponent_of(&self, entrant: EntrantId) -> Option<EntrantId> {
        self.entrants.into_iter().flatten().find(|&other| other != entrant).filter(|_| self.has(entrant))
    }

    pub fn winner(&self) -> Option<EntrantId> {
        self.decision.and_then(Decision::winner)
    }

    /// Red and Blue in its current match.
    pub(super) fn sides(&self) -> Option<[EntrantId; 2]> {
        let first = self.entrants[0]?;
        let second = self.entrants[1]?;
        Some(if self.is_replay { [second, first] } else { [first, second] })
    }

    /// Whether a match of it is running or counts.
    pub(super) fn has_begun(&self) -> bool {
        self.live.is_some() || self.decision.is_some_and(|decision| !decision.is_by_default())
    }
}
