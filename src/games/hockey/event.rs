//! What an action brings about: enough to draw its trails and to commentate on it.

use super::{Direction, Figure, Point};
use crate::games::{BySide, EventTraits, Outcome, Side};

/// A `turnover` is the taking of a puck that the other side held last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `side` lined up for a face-off (H4).
    Placed { side: Side },
    /// `centre` has the puck, by the coin or because the face-off was `awarded`.
    Tossed { centre: Figure, awarded: bool },
    /// `figure` stayed on his point, and his speed is now 0.
    Held { figure: Figure },
    /// Also the skating in a poke or a check. `carrying` if he set out with the puck.
    Skated { figure: Figure, from: Point, to: Point, carrying: bool },
    /// `opponent` was pushed from `from` to `to`.
    Checked { figure: Figure, opponent: Figure, from: Point, to: Point },
    /// `figure`, standing on `from`, knocked down `opponent` on `at`. Neither moves.
    Fouled { figure: Figure, opponent: Figure, from: Point, at: Point },
    /// `skater` left the ice to sit out a foul (H20).
    Benched { skater: Figure },
    /// `skater` has served his penalty, and is back on `at` (H21).
    Returned { skater: Figure, at: Point },
    /// Begins a run that waits at each skater (H10, H11).
    Passed { figure: Figure, from: Point, dir: Direction },
    /// A goalie's shot is a clearance. `on_goal` if it would score on an empty rink.
    Shot { figure: Figure, from: Point, dir: Direction, on_goal: bool },
    /// `figure` knocked the puck away from `carrier`, who stands on `from` (H18).
    Poked { figure: Figure, carrier: Figure, from: Point, dir: Direction },
    /// The loose puck that `by` sent begins to slide.
    Slid { by: Figure, from: Point, dir: Direction },
    /// One straight leg of the puck's run.
    Travelled { from: Point, to: Point },
    /// The puck turned on `at` without slowing (H13).
    Bounced { at: Point, off: Rebound },
    /// The puck came next to `goalie`, and turned away from him (H13).
    Deflected { goalie: Figure, at: Point },
    /// A goalie caught, in its run, the puck that `by` sent.
    Caught { goalie: Figure, by: Figure, at: Point, turnover: bool },
    /// A skater or a goalie picked up the puck that lay on `at`.
    PickedUp { figure: Figure, at: Point, turnover: bool },
    /// A skater chose not to pass the puck that he had picked up.
    Kept { skater: Figure },
    /// `skater` took a pass of his own side (H11).
    Received { skater: Figure, passer: Figure, at: Point },
    /// `skater` took a pass of the other side (H11).
    Intercepted { skater: Figure, passer: Figure, at: Point },
    /// `skater` did not take the pass, which runs on (H11).
    LetThrough { skater: Figure, at: Point },
    /// `side` scored, making it `score`. It is an own goal if `by` is of the other side.
    Goal { side: Side, by: Figure, at: Point, score: BySide<u32> },
    /// A goal for `side` does not count. A stoppage follows.
    Disallowed { side: Side, by: Figure, at: Point, why: Disallowance },
    /// Any stoppage but a goal. The face-off is at `dot`, unless the period ends.
    Stopped { why: Stoppage, dot: Point },
    /// All of `side` have acted, or play stopped (H6, H23).
    TurnEnded { side: Side },
    /// By the horn, or with its last turn (H24).
    PeriodEnded { period: u8 },
    /// Follows the deciding goal or the last period (H24).
    MatchEnded { outcome: Outcome },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rebound {
    Boards,
    Post,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disallowance {
    /// `attacker` stood in front of the goal (H15).
    InCrease { attacker: Figure },
    /// A pass cannot score in its first run.
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stoppage {
    /// `goalie` held on to the puck (H16).
    Frozen { goalie: Figure },
    /// `side` sent the puck from its own zone to the far end, untouched (H17).
    Icing { side: Side },
    /// A figure was knocked down (H20).
    Foul,
    /// The puck went in, but does not count (H15).
    DisallowedGoal,
    /// `side` had the puck for ten turns without a shot on goal.
    TenTurns { side: Side },
}

impl Event {
    pub(super) fn traits(&self) -> EventTraits {
        let plain = EventTraits::default();
        match *self {
            Event::Tossed { .. } => EventTraits { irreversible: true, ..plain },
            Event::Goal { .. } => EventTraits { highlight: true, upsets_plans: true, ..plain },
            Event::Stopped { .. } | Event::Intercepted { .. } => EventTraits { upsets_plans: true, ..plain },
            Event::Caught { turnover, .. } | Event::PickedUp { turnover, .. } => {
                EventTraits { upsets_plans: turnover, ..plain }
            }
            Event::TurnEnded { .. } => EventTraits { ends_turn: true, ..plain },
            Event::PeriodEnded { .. } => EventTraits { ends_period: true, upsets_plans: true, ..plain },
            _ => plain,
        }
    }
}
