//! A match of hockey as one small value, and reading it.

use super::ice::Ice;
use super::{Faceoff, Figure, HouseRules, Length, Point, Possession, Puck, Turn, rink};
use crate::games::{BySide, Outcome, Side};

/// Options and position. Nothing in hockey is secret, so this is also everyone's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hockey {
    pub(super) length: Length,
    pub(super) rules: HouseRules,
    pub(super) score: BySide<u32>,
    pub(super) period: u8,
    pub(super) turns: u32,
    pub(super) ice: Ice,
    /// Each benched skater's count, by [`Figure::index`].
    pub(super) bench: [Option<u8>; Figure::COUNT],
    pub(super) puck: Option<Puck>,
    pub(super) possession: Option<Possession>,
    pub(super) turn: Option<Turn>,
    pub(super) phase: Phase,
}

/// What has to be decided next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A placement or the toss.
    Faceoff(Faceoff),
    /// The active figure's action.
    Play,
    /// Whether a skater who reached the puck on his last point passes it (H8).
    Pickup { skater: Figure },
    /// Whether a skater takes a pass, which has `left` steps to go (H11).
    Touch { skater: Figure, left: u8 },
    /// What a goalie does with the puck (H16).
    Caught { goalie: Figure },
    /// Who sits out the foul of the moving side's goalie, before a face-off at `dot` (H20).
    Serve { dot: Point },
    /// Nothing: the match has its result.
    Over(Outcome),
}

impl Hockey {
    pub fn new(length: Length) -> Hockey {
        Hockey {
            length,
            rules: HouseRules::default(),
            score: BySide::default(),
            period: 1,
            turns: 0,
            ice: Ice::default(),
            bench: [None; Figure::COUNT],
            puck: None,
            possession: None,
            turn: None,
            phase: Phase::Faceoff(Faceoff::at(rink::CENTRE)),
        }
    }

    pub fn under(self, rules: HouseRules) -> Hockey {
        Hockey { rules, ..self }
    }

    pub fn rules(&self) -> HouseRules {
        self.rules
    }

    pub fn length(&self) -> Length {
        self.length
    }

    pub fn score(&self) -> BySide<u32> {
        self.score
    }

    /// From 1.
    pub fn period(&self) -> u8 {
        self.period
    }

    /// Team turns ended in this period.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// `None` between a stoppage and the toss.
    pub fn turn(&self) -> Option<Turn> {
        self.turn
    }

    /// `None` between a stoppage and the toss.
    pub fn puck(&self) -> Option<Puck> {
        self.puck
    }

    pub fn possession(&self) -> Option<Possession> {
        self.possession
    }

    /// `None` on the bench, or while waiting to be placed.
    pub fn point_of(&self, figure: Figure) -> Option<Point> {
        self.ice.point_of(figure)
    }

    /// 0 off the ice.
    pub fn speed_of(&self, figure: Figure) -> u8 {
        self.ice.speed_of(figure)
    }

    pub fn figure_at(&self, point: Point) -> Option<Figure> {
        self.ice.figure_at(point)
    }

    pub fn is_free(&self, point: Point) -> bool {
        self.ice.is_free(point)
    }

    /// A side's figures on the ice: 1 to 5, then the goalie.
    pub fn on_ice(&self, side: Side) -> impl Iterator<Item = (Figure, Point)> {
        Figure::team(side).filter_map(|figure| Some((figure, self.point_of(figure)?)))
    }

    /// The figure whose decision is awaited. `None` at a face-off and after the match.
    pub fn decider(&self) -> Option<Figure> {
        match self.phase {
            Phase::Play => self.active(),
            Phase::Pickup { skater } | Phase::Touch { skater, .. } => Some(skater),
            Phase::Caught { goalie } => Some(goalie),
            Phase::Serve { .. } => self.turn.map(|turn| Figure::goalie(turn.side)),
            Phase::Faceoff(_) | Phase::Over(_) => None,
        }
    }

    /// The figure whose decision is awaited, with its point.
    pub fn actor(&self) -> Option<OnIce> {
        let figure = self.decider()?;
        Some(OnIce { figure, at: self.point_of(figure)? })
    }
}

/// A figure that is known to be on the ice.
#[derive(Clone, Copy)]
pub struct OnIce {
    pub figure: Figure,
    pub at: Point,
}
