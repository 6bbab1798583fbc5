//! Where a sent puck ends, and a table of the goalie's points that each shot beats.

use std::ops::{BitOr, BitOrAssign};
use std::sync::LazyLock;

use crate::games::Side;
use crate::games::hockey::rink::{COLUMNS, GOALIE_DEPTH, ROWS};
use crate::games::hockey::{Direction, Figure, Hockey, Point, RUN_LENGTH, deflection, puck_step};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Landing {
    Rests(Point),
    InGoalOf(Side),
    Caught,
}

/// The end of a run that flies past skaters, icing aside.
pub(super) fn landing(mut at: Point, mut dir: Direction, length: u8, goalies: &[Point]) -> Landing {
    for _ in 0..length {
        (at, dir, _) = puck_step(at, dir);
        if let Some(side) = at.goal() {
            return Landing::InGoalOf(side);
        }
        for &goalie in goalies {
            if goalie == at {
                return Landing::Caught;
            }
            dir = deflection(goalie, at, dir).unwrap_or(dir);
        }
    }
    Landing::Rests(at)
}

/// A set of the points that one goalie may stand on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Spots(u128);

impl Spots {
    pub const NONE: Spots = Spots(0);

    fn only(side: Side, point: Point) -> Spots {
        Spots(1 << (point.y() * GOALIE_DEPTH + point.depth(side)))
    }

    /// Where a side's goalie stands.
    pub fn held(game: &Hockey, side: Side) -> Spots {
        game.point_of(Figure::goalie(side)).map_or(Spots::NONE, |at| Spots::only(side, at))
    }

    /// Where a side's goalie can be after his next action.
    pub fn within_reach(game: &Hockey, side: Side) -> Spots {
        let goalie = Figure::goalie(side);
        let Some(from) = game.point_of(goalie) else { return Spots::NONE };
        let mut spots = Spots::only(side, from);
        for dir in Direction::ALL {
            let path = from.ray(dir).take(game.reach_of(goalie).into());
            for point in path.take_while(|&point| goalie.may_enter(point) && game.is_free(point)) {
                spots |= Spots::only(side, point);
            }
        }
        spots
    }

    /// Whether all of `other` is in this set.
    pub fn covers(self, other: Spots) -> bool {
        self.0 & other.0 == other.0
    }

    /// The part of `whole` that is in this set, 0 to 1.
    pub fn share_of(self, whole: Spots) -> f32 {
        (self.0 & whole.0).count_ones() as f32 / whole.0.count_ones().max(1) as f32
    }
}

impl BitOr for Spots {
    type Output = Spots;

    fn bitor(self, other: Spots) -> Spots {
        Spots(self.0 | other.0)
    }
}

impl BitOrAssign for Spots {
    fn bitor_assign(&mut self, other: Spots) {
        self.0 |= other.0;
    }
}

/// The goalie's points at which a puck sent from one point scores.
pub(super) struct Shots {
    by_direction: [Spots; 8],
    /// The union over all directions.
    pub any: Spots,
}

/// By side, row and column. Bank shots and deflections are in it, since it follows each run.
static TABLE: LazyLock<[Vec<Shots>; 2]> =
    LazyLock::new(|| Side::BOTH.map(|side| Point::all().map(|from| Shots::trace(side, from)).collect()));

impl Shots {
    /// The shots of `side` at the opponents' goal.
    pub fn from(side: Side, point: Point) -> &'static Shots {
        const { assert!(GOALIE_DEPTH as u32 * ROWS as u32 <= u128::BITS) };
        &TABLE[side as usize][point.y() as usize * COLUMNS as usize + point.x() as usize]
    }

    /// Whether a shot from there beats the goalie on any spot.
    pub fn in_range(side: Side, point: Point) -> bool {
        Shots::from(side, point).any != Spots::NONE
    }

    pub fn towards(&self, dir: Direction) -> Spots {
        self.by_direction[dir as usize]
    }

    fn trace(side: Side, from: Point) -> Shots {
        let defenders = side.opponent();
        let in_range = from.depth(defenders) <= RUN_LENGTH as i8;
        let by_direction = Direction::ALL.map(|dir| {
            Point::all()
                .filter(|&spot| in_range && Figure::goalie(defenders).may_enter(spot))
                .filter(|&spot| landing(from, dir, RUN_LENGTH, &[spot]) == Landing::InGoalOf(defenders))
                .fold(Spots::NONE, |spots, spot| spots | Spots::only(defenders, spot))
        });
        Shots { by_direction, any: by_direction.into_iter().fold(Spots::NONE, BitOr::bitor) }
    }
}
