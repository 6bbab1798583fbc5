//! What happens in a match. A flag is named by its `owner`.

use super::{CardId, Cell, Fighters, Piece, Reveal};
use crate::games::{EventTraits, Seat, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a reveal holds its cards whole, and no search keeps events")]
pub enum Event {
    /// The coin has decided which side starts (C4).
    Tossed { first: Side },
    /// The piece whose turn it is followed one line (C6).
    Moved { piece: Piece, from: Cell, to: Cell },
    /// Taken from its base, or from where it was dropped (C8 to C10).
    FlagCaptured { owner: Side, by: Piece, cell: Cell },
    /// Its carrier tied a battle (C16).
    FlagDropped { owner: Side, by: Piece, cell: Cell },
    /// Its carrier lost a battle, or its own side reached it (C9, C14).
    FlagSentHome { owner: Side },
    /// A piece moved onto an enemy's cell (C11).
    BattleBegun { fighters: Fighters, cell: Cell },
    /// A fighter's hand, which is secret (C12).
    Dealt { fighter: Piece, cards: [CardId; 3] },
    /// A fighter's pick, which is secret until both have picked (C12).
    Played { fighter: Piece, card: CardId },
    /// Both picks, for everyone to see (C23).
    Revealed(Reveal),
    /// `piece` lost the battle, and `by` chose where it goes (C15).
    Pushed { piece: Piece, by: Piece, from: Cell, to: Cell },
    /// One fighter left the cell of a tied battle (C17).
    Retreated { piece: Piece, from: Cell, to: Cell },
    /// The move is over, with any battle, push or retreats.
    TurnEnded,
    /// `carrier` brought the enemy's flag into its own territory (C19), even if a `blocker` stood there (C20).
    Won { carrier: Piece, blocker: Option<Piece> },
    /// The last turn ended without a win (C21).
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
