//! The order in which the pieces will move, which is all that a value needs of the turn counter.

use crate::games::Side;
use crate::games::capella::{Piece, View};

/// The active piece comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnOrder(pub [Piece; 4]);

impl TurnOrder {
    pub const RED_FIRST: TurnOrder = TurnOrder([Piece::Red1, Piece::Blue1, Piece::Red2, Piece::Blue2]);

    /// At the start of a match (C5).
    pub fn opened_by(first: Side) -> TurnOrder {
        let [[one, three], [two, four]] = [first, first.opponent()].map(Piece::of_side);
        TurnOrder([one, two, three, four])
    }

    /// `None` before the toss.
    pub fn of(view: &View) -> Option<TurnOrder> {
        let active = view.active_in(view.turns)?;
        let next = view.active_in(view.turns + 1)?;
        Some(TurnOrder([active, next, active.teammate(), next.teammate()]))
    }

    pub fn active(self) -> Piece {
        self.0[0]
    }

    /// The order one turn later.
    pub fn next(self) -> TurnOrder {
        let TurnOrder([one, two, three, four]) = self;
        TurnOrder([two, three, four, one])
    }
}
