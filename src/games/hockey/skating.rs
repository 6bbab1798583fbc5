//! Skating, and picking up a loose puck (H7 to H9).

use super::state::OnIce;
use super::{Direction, Event, Figure, Hockey, Phase, Point, Refusal};

pub const TOP_SPEED: u8 = 8;
const ACCELERATION: u8 = 2;

impl Hockey {
    /// The most points that `figure` may skate in his next action.
    pub fn reach_of(&self, figure: Figure) -> u8 {
        (self.speed_of(figure) + ACCELERATION).min(TOP_SPEED)
    }

    /// Where a move ends, if it is legal up to there. Someone may be standing on that last point.
    pub(super) fn path_end(&self, actor: OnIce, dir: Direction, distance: u8) -> Result<Point, Refusal> {
        let OnIce { figure, mut at } = actor;
        let limit = self.reach_of(figure);
        if distance == 0 {
            return Err(Refusal::NoDistance);
        }
        if distance > limit {
            return Err(Refusal::TooFast { figure, speed: self.speed_of(figure), limit });
        }
        for room in 0..distance {
            if room > 0 {
                self.require_free(figure, at)?;
            }
            at = at.step(dir).ok_or(Refusal::IntoBoards { figure, room })?;
            if !figure.may_enter(at) {
                return Err(at.goal().map_or(Refusal::GoalieTooFarOut, |_| Refusal::IntoGoal { figure }));
            }
        }
        Ok(at)
    }

    /// Where a move ends, if it is legal and that point is free.
    pub(super) fn free_path_end(&self, actor: OnIce, dir: Direction, distance: u8) -> Result<Point, Refusal> {
        let to = self.path_end(actor, dir, distance)?;
        self.require_free(actor.figure, to).map(|()| to)
    }

    fn require_free(&self, figure: Figure, at: Point) -> Result<(), Refusal> {
        self.figure_at(at).map_or(Ok(()), |by| Err(Refusal::Blocked { figure, by, at }))
    }

    pub(super) fn hold(&mut self, actor: OnIce, tell: &mut impl FnMut(Event)) {
        self.mark_acted(actor.figure);
        self.ice.put(actor.figure, actor.at, 0);
        tell(Event::Held { figure: actor.figure });
    }

    pub(super) fn skate(
        &mut self,
        actor: OnIce,
        dir: Direction,
        distance: u8,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let to = self.free_path_end(actor, dir, distance)?;
        self.move_to(actor, to, tell);
        self.pick_up_on_the_way(actor, dir, distance, tell);
        Ok(())
    }

    pub(super) fn move_to(&mut self, actor: OnIce, to: Point, tell: &mut impl FnMut(Event)) {
        let OnIce { figure, at: from } = actor;
        self.mark_acted(figure);
        self.ice.put(figure, to, from.steps_to(to));
        tell(Event::Skated { figure, from, to, carrying: self.carrier() == Some(figure) });
    }

    /// H8, after a move that began where `actor` says.
    pub(super) fn pick_up_on_the_way(
        &mut self,
        actor: OnIce,
        dir: Direction,
        distance: u8,
        tell: &mut impl FnMut(Event),
    ) {
        let Some(puck) = self.loose_puck() else { return };
        let mut path = actor.at.ray(dir).zip(1..=distance);
        let Some((at, step)) = path.find(|(point, _)| point.steps_to(puck.at) <= 1) else { return };
        let figure = actor.figure;
        self.pick_up(figure, puck.at, tell);
        if !figure.is_goalie() && step == distance && self.passes(OnIce { figure, at }).next().is_some() {
            self.phase = Phase::Pickup { skater: figure };
        }
    }

    /// H9.
    pub(super) fn pick_up_standing(&mut self, actor: OnIce, tell: &mut impl FnMut(Event)) {
        if let Some(puck) = self.loose_puck().filter(|puck| puck.at.steps_to(actor.at) <= 1) {
            self.pick_up(actor.figure, puck.at, tell);
        }
    }

    fn pick_up(&mut self, figure: Figure, at: Point, tell: &mut impl FnMut(Event)) {
        let turnover = self.give_puck(figure);
        tell(Event::PickedUp { figure, at, turnover });
        if figure.is_goalie() {
            self.mark_acted(figure);
            self.phase = Phase::Caught { goalie: figure };
        }
    }
}
