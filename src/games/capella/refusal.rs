//! Why an action is not legal. No refusal names a card, so any of them may be logged.

use super::{Cell, Piece};
use crate::games::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The match is won or drawn.
    MatchOver,
    /// Nothing comes before the toss (C4).
    TossDue,
    /// It is the turn of `piece` to move (C5).
    MoveDue { piece: Piece },
    /// The fighter of `side` is dealt next (C12).
    DealDue { side: Side },
    /// A fighter has yet to play a card (C12).
    CardsDue,
    /// `loser` has yet to be pushed (C15).
    PushDue { loser: Piece },
    /// After a tie, `piece` retreats next (C17).
    RetreatDue { piece: Piece },
    /// The name is well formed, but this map lacks it.
    NoSuchCell { cell: Cell },
    /// There is no pass (C6).
    MustLeave { piece: Piece, cell: Cell },
    /// A move or a retreat goes to a neighbouring cell (C6, C17).
    NoLine { from: Cell, to: Cell },
    /// A piece cannot join its teammate (C7).
    Teammate { teammate: Piece, cell: Cell },
    /// Nobody enters a base on which anyone stands (C7).
    OccupiedBase { cell: Cell },
    /// Pushes and retreats end on empty cells.
    Occupied { cell: Cell },
    /// A push follows two lines (C15).
    NotTwoLinesAway { from: Cell, to: Cell },
    /// Only the nearest empty cells are left (C18).
    NotNearest { from: Cell, to: Cell },
    /// A deal lists its cards in the order of their ids (C24).
    UnsortedHand,
    /// The id is well formed, but this deck lacks it.
    NotInDeck,
    /// The fighter was not dealt that card.
    NotInHand,
    /// A pick cannot be changed.
    AlreadyPlayed,
}
