//! What happens in a match. A flag is named by its `owner`.

use super::{Card, Cell, Fighters, Piece, Reveal};
use crate::games::{EventTraits, Seat, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Tossed {
        first: Side,
    },
    Moved {
        piece: Piece,
        from: Cell,
        to: Cell,
    },
    FlagCaptured {
        owner: Side,
        by: Piece,
        cell: Cell,
    },
    FlagDropped {
        owner: Side,
        by: Piece,
        cell: Cell,
    },
    FlagSentHome {
        owner: Side,
    },
    BattleBegun {
        fighters: Fighters,
        cell: Cell,
    },
    /// Secret.
    Dealt {
        fighter: Piece,
        cards: [Card; 3],
    },
    /// Secret.
    Played {
        fighter: Piece,
        card: Card,
    },
    Revealed(Reveal),
    Pushed {
        piece: Piece,
        by: Piece,
        from: Cell,
        to: Cell,
    },
    Retreated {
        piece: Piece,
        from: Cell,
        to: Cell,
    },
    TurnEnded,
    Won {
        carrier: Piece,
    },
    Drawn,
}

impl Event {
    pub(super) fn traits(&self) -> EventTraits {
        let plain = EventTraits::default();
        match self {
            Event::Tossed { .. } => EventTraits { irreversible: true, ..plain },
            Event::Dealt { fighter, .. } | Event::Played { fighter, .. } => {
                EventTraits { audience: Some(fighter.seat()), irreversible: true, ..plain }
            }
            Event::Revealed(_) => EventTraits { irreversible: true, highlight: true, ..plain },
            Event::TurnEnded => EventTraits { ends_turn: true, ..plain },
            _ => plain,
        }
    }

    /// Who earns which statistic.
    pub(super) fn feat(&self) -> Option<(Seat, &'static str)> {
        match self {
            Event::FlagCaptured { by, .. } => Some((by.seat(), "captures")),
            Event::Revealed(reveal) => Some((reveal.winner()?.seat(), "battles-won")),
            _ => None,
        }
    }
}
