//! Two entrants who meet, and how that was decided.

use serde::{Deserialize, Serialize};

use super::EntrantId;
use crate::games::{BySide, Side};
use crate::table::MatchId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The first plays Red, except in the replay of a draw. A place is empty for a bye; in a knockout
    /// also while the match before it is undecided, and if nobody came out of that match.
    pub entrants: [Option<EntrantId>; 2],
    pub live: Option<MatchId>,
    /// A knockout's first match was drawn.
    pub is_replay: bool,
    pub decision: Option<Decision>,
    /// The closed match that decided it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<MatchId>,
    /// As they stood at the end of that match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) goals: Option<BySide<u32>>,
    /// Those who did not show up for it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<EntrantId>,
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
#[derive(strum::Display)]
#[strum(serialize_all = "kebab-case")]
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

    /// In its current match.
    pub fn red_and_blue(&self) -> [Option<EntrantId>; 2] {
        let [first, second] = self.entrants;
        if self.is_replay { [second, first] } else { [first, second] }
    }

    /// The same, if both are known.
    pub(super) fn sides(&self) -> Option<BySide<EntrantId>> {
        let [red, blue] = self.red_and_blue();
        Some(BySide { red: red?, blue: blue? })
    }

    /// `None` for a bye too.
    pub fn side_of(&self, entrant: EntrantId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.sides().is_some_and(|sides| sides[side] == entrant))
    }

    /// None count where the score contradicts the result, as when the side that leads resigns.
    pub fn goals(&self) -> Option<BySide<u32>> {
        self.goals.filter(|goals| match self.decision {
            Some(Decision::Won(winner, _)) => {
                self.side_of(winner).is_some_and(|side| goals[side] >= goals[side.opponent()])
            }
            Some(Decision::Drawn) => goals.red == goals.blue,
            _ => false,
        })
    }

    /// What it earns one of its entrants, once it is decided.
    pub fn half_points(&self, entrant: EntrantId) -> Option<u32> {
        Some(match self.decision? {
            Decision::Won(winner, _) if winner == entrant => 2,
            Decision::Drawn => 1,
            Decision::Won(..) | Decision::Void | Decision::Unplayed => 0,
        })
    }

    /// Whether a match of it is running or counts.
    pub(super) fn has_begun(&self) -> bool {
        self.live.is_some() || self.decision.is_some_and(|decision| !decision.is_by_default())
    }
}
