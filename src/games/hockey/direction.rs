//! The eight directions in which figures and the puck move (H1).

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use crate::games::UnknownAction;
use crate::games::side::unknown_word;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", parse_err_ty = UnknownAction, parse_err_fn = unknown_word)]
pub enum Direction {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

use Direction::{E, N, NE, NW, S, SE, SW, W};

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Direction; 8] = [N, NE, E, SE, S, SW, W, NW];

    /// One step as (dx, dy); y grows southwards.
    pub const fn delta(self) -> (i8, i8) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    /// The spelling in records.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub(super) const fn east_west_reversed(self) -> Direction {
        [N, NW, W, SW, S, SE, E, NE][self as usize]
    }

    pub(super) const fn north_south_reversed(self) -> Direction {
        [S, SE, E, NE, N, NW, W, SW][self as usize]
    }

    /// The direction whose step has the signs of `dx` and `dy`.
    pub(super) const fn of_signs(dx: i8, dy: i8) -> Option<Direction> {
        let compass =
            [[Some(NW), Some(N), Some(NE)], [Some(W), None, Some(E)], [Some(SW), Some(S), Some(SE)]];
        compass[(dy.signum() + 1) as usize][(dx.signum() + 1) as usize]
    }
}
