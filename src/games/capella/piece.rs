//! The four pieces (C1).

use serde::{Deserialize, Serialize};

use crate::games::{Seat, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Piece {
    Red1,
    Red2,
    Blue1,
    Blue2,
}

impl Piece {
    pub const ALL: [Piece; 4] = [Piece::Red1, Piece::Red2, Piece::Blue1, Piece::Blue2];

    pub const fn of_side(side: Side) -> [Piece; 2] {
        match side {
            Side::Red => [Piece::Red1, Piece::Red2],
            Side::Blue => [Piece::Blue1, Piece::Blue2],
        }
    }

    /// The piece that a seat holds, if Capella has such a seat.
    pub fn of_seat(seat: Seat) -> Option<Piece> {
        Piece::of_side(seat.side).get(usize::from(seat.index)).copied()
    }

    pub const fn side(self) -> Side {
        match self {
            Piece::Red1 | Piece::Red2 => Side::Red,
            Piece::Blue1 | Piece::Blue2 => Side::Blue,
        }
    }

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 % 2 + 1
    }

    pub const fn seat(self) -> Seat {
        Seat { side: self.side(), index: self.number() - 1 }
    }

    pub const fn teammate(self) -> Piece {
        Piece::ALL[self as usize ^ 1]
    }
}
