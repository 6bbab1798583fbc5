//! Who fights, what they hold, and how two cards compare (C11–C14).

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Card, CardId, Piece};
use crate::games::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighters {
    pub attacker: Piece,
    pub defender: Piece,
}

impl Fighters {
    pub fn of(self, side: Side) -> Piece {
        if self.attacker.side() == side { self.attacker } else { self.defender }
    }
}

/// One fighter's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hand {
    /// Sorted, and all three even after one is played.
    #[serde(rename = "hand")]
    pub cards: [CardId; 3],
    pub played: Option<CardId>,
}

impl Hand {
    /// Each different card once.
    pub fn choices(self) -> impl Iterator<Item = CardId> {
        (0..3)
            .filter(move |&slot| slot == 0 || self.cards[slot - 1] != self.cards[slot])
            .map(move |slot| self.cards[slot])
    }
}

/// Both hands, each `None` until it is dealt.
pub type Hands = BySide<Option<Hand>>;

impl Hands {
    /// Red is dealt first, whoever attacked.
    pub(super) fn deal_due(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self[side].is_none())
    }

    pub(super) fn played(&self, side: Side) -> Option<CardId> {
        self[side]?.played
    }
}

/// The two played cards, face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reveal {
    pub fighters: Fighters,
    pub cards: BySide<Card>,
}

impl Reveal {
    pub fn score(&self, side: Side) -> i8 {
        self.cards[side].score_against(&self.cards[side.opponent()])
    }

    /// Whether the side's card scored its lower number.
    pub fn triggered(&self, side: Side) -> bool {
        self.cards[side].is_triggered_by(&self.cards[side.opponent()])
    }

    /// `None` for a tie.
    pub fn winner(&self) -> Option<Piece> {
        match self.score(Side::Red).cmp(&self.score(Side::Blue)) {
            Ordering::Greater => Some(self.fighters.of(Side::Red)),
            Ordering::Less => Some(self.fighters.of(Side::Blue)),
            Ordering::Equal => None,
        }
    }
}
