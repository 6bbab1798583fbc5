//! Why an action is illegal, precisely enough to tell the player what would be legal.

use super::{Direction, Figure, Fouls, Phase, Point};
use crate::games::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The action does not answer what this phase asks; in [`Phase::Over`] none does.
    NotNow { phase: Phase },
    /// The horn belongs to periods on the clock.
    NoClock,
    /// The side `due` places now.
    OtherSidePlaces { due: Side },
    /// A placement has a point for each figure who is not on the bench.
    WrongNumberOfPoints { expected: u8 },
    /// One skater must stand on `at`.
    NoCentre { at: Point },
    /// A placement puts `figure` where he may not stand.
    Misplaced { figure: Figure, at: Point, why: Misplacement },
    /// The side `to` wins this face-off without a coin (H22).
    FaceoffAwarded { to: Side },
    /// A skate covers at least one point.
    NoDistance,
    /// He skates at `speed`, so `limit` is the most this turn.
    TooFast { figure: Figure, speed: u8, limit: u8 },
    /// The boards come after `room` points.
    IntoBoards { figure: Figure, room: u8 },
    /// Nobody enters a goal (H2).
    IntoGoal { figure: Figure },
    /// A goalie stays in the eight columns at his end (H2).
    GoalieTooFarOut,
    /// A skate never goes through or onto a figure, and `by` stands on `at` (H7).
    Blocked { figure: Figure, by: Figure, at: Point },
    /// Only the carrier passes and shoots.
    NoPuck { figure: Figure },
    /// A pass needs a teammate on its line (H10).
    NoReceiver { figure: Figure, dir: Direction },
    /// No skater may shoot in the first turn after a face-off (H5).
    ShotInOpeningTurn,
    /// He has skated to pick the puck up, and may only pass or keep it.
    ShotAfterSkating { figure: Figure },
    /// No opponent carries the puck.
    NobodyToPoke,
    /// He would not be adjacent to the carrier.
    PokeOutOfReach { figure: Figure, carrier: Figure },
    /// A check or a foul must end on an opponent.
    NoOpponent { at: Point },
    /// A checked opponent must be able to stand one point on (H19).
    NoRoomToPush { opponent: Figure },
    /// The house rule `fouls` protects `opponent` (H20, H28).
    FoulForbidden { opponent: Figure, fouls: Fouls },
    /// With two on the bench a side may not foul.
    BenchFull { side: Side },
    /// Only a teammate who is a skater on the ice serves for a goalie.
    CannotServe { figure: Figure },
}

/// Why a figure may not be placed on a point (H2, H4).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misplacement {
    InGoal,
    GoalieTooFarOut,
    /// In the dot's column or beyond it.
    WrongSideOfDot,
    InCircle,
    /// Fewer than five steps from a dot that has no circle.
    NearDot,
    /// Beyond column 13, at a face-off in the opponents' zone.
    PastCentreLine,
    /// A teammate is on the same point.
    Taken,
}
