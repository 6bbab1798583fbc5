//! Why an action is not legal. No refusal names a card, so any of them may be logged.

use super::{Cell, Piece};
use crate::games::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    MatchOver,
    /// Something else is due, as are the next five.
    TossDue,
    MoveDue {
        piece: Piece,
    },
    DealDue {
        side: Side,
    },
    CardsDue,
    PushDue {
        loser: Piece,
    },
    RetreatDue {
        piece: Piece,
    },
    NoSuchCell {
        cell: Cell,
    },
    /// There is no pass (C6).
    MustLeave {
        piece: Piece,
        cell: Cell,
    },
    NoLine {
        from: Cell,
        to: Cell,
    },
    Teammate {
        teammate: Piece,
        cell: Cell,
    },
    OccupiedBase {
        cell: Cell,
    },
    /// Pushes and retreats end on empty cells.
    Occupied {
        cell: Cell,
    },
    NotTwoLinesAway {
        from: Cell,
        to: Cell,
    },
    /// Only the nearest empty cells are left (C18).
    NotNearest {
        from: Cell,
        to: Cell,
    },
    UnsortedHand,
    NotInHand,
    AlreadyPlayed,
}
