//! Face-offs: the two placements and the toss (H4, H5).

use super::ice::Ice;
use super::{Event, Figure, Hockey, Lineup, Misplacement, Phase, Point, Refusal, Zone, rink};
use crate::games::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Faceoff {
    pub dot: Point,
    /// The side that wins it without a coin (H22).
    pub awarded: Option<Side>,
    pub placed: BySide<bool>,
}

impl Faceoff {
    pub(super) fn at(dot: Point) -> Faceoff {
        Faceoff { dot, awarded: None, placed: BySide::default() }
    }

    /// The side that places now; `None` once the toss is due.
    pub fn due(self) -> Option<Side> {
        let first = if self.dot.zone() == Zone::Of(Side::Red) { Side::Blue } else { Side::Red };
        [first, first.opponent()].into_iter().find(|&side| !self.placed[side])
    }

    /// Where a side's centre stands.
    pub fn centre_point(self, side: Side) -> Point {
        self.dot.step(rink::forward(side.opponent())).unwrap_or(self.dot)
    }

    /// Whether `figure` may be placed on `point`, wherever his teammates go.
    pub fn admits(self, figure: Figure, point: Point) -> Result<(), Misplacement> {
        let side = figure.side();
        let circle = rink::has_circle(self.dot);
        if point == self.centre_point(side) && !figure.is_goalie() {
            Ok(())
        } else if point.goal().is_some() {
            Err(Misplacement::InGoal)
        } else if !figure.may_enter(point) {
            Err(Misplacement::GoalieTooFarOut)
        } else if point.depth(side) >= self.dot.depth(side) {
            Err(Misplacement::WrongSideOfDot)
        } else if point.depth(side) > rink::CENTRE.depth(side) {
            Err(Misplacement::PastCentreLine)
        } else if circle && point.distance_squared(self.dot) <= i16::from(rink::CIRCLE_RADIUS).pow(2) {
            Err(Misplacement::InCircle)
        } else if !circle && point.steps_to(self.dot) < rink::DOT_CLEARANCE {
            Err(Misplacement::NearDot)
        } else {
            Ok(())
        }
    }
}

impl Hockey {
    /// The face-off under way.
    pub fn faceoff(&self) -> Option<Faceoff> {
        match self.phase {
            Phase::Faceoff(faceoff) => Some(faceoff),
            _ => None,
        }
    }

    /// The figures that a side's placement gives points to, in its order.
    pub fn to_place(self, side: Side) -> impl Iterator<Item = Figure> {
        Figure::team(side).filter(move |&figure| self.bench_count(figure).is_none())
    }

    pub(super) fn place(
        &mut self,
        mut faceoff: Faceoff,
        side: Side,
        lineup: Lineup,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let due = faceoff.due().ok_or(self.not_now())?;
        if side != due {
            return Err(Refusal::OtherSidePlaces { due });
        }
        let expected = self.to_place(side).count();
        if lineup.points().len() != expected {
            return Err(Refusal::WrongNumberOfPoints { expected: expected as u8 });
        }
        let centre = faceoff.centre_point(side);
        if !lineup.points().contains(&centre) {
            return Err(Refusal::NoCentre { at: centre });
        }
        let mut ice = if faceoff.placed[side.opponent()] { self.ice } else { Ice::default() };
        for (figure, &at) in self.to_place(side).zip(lineup.points()) {
            let verdict = if ice.is_free(at) { faceoff.admits(figure, at) } else { Err(Misplacement::Taken) };
            verdict.map_err(|why| Refusal::Misplaced { figure, at, why })?;
            ice.put(figure, at, 0);
        }
        faceoff.placed[side] = true;
        self.ice = ice;
        self.phase = Phase::Faceoff(faceoff);
        tell(Event::Placed { side });
        Ok(())
    }

    pub(super) fn toss(
        &mut self,
        faceoff: Faceoff,
        winner: Side,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let centre = self.figure_at(faceoff.centre_point(winner));
        let centre = centre.filter(|_| faceoff.due().is_none()).ok_or(self.not_now())?;
        if faceoff.awarded == Some(winner.opponent()) {
            return Err(Refusal::FaceoffAwarded { to: winner.opponent() });
        }
        tell(Event::Tossed { centre, awarded: faceoff.awarded.is_some() });
        self.give_puck(centre);
        self.begin_turn(winner, true, tell);
        Ok(())
    }
}
