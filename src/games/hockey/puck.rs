//! The puck, and what figures do with it: passing, taking and shooting (H10 to H12).

use serde::{Deserialize, Serialize};

use super::run::Run;
use super::state::OnIce;
use super::{Direction, Event, Figure, Hockey, Phase, Point, Refusal};

/// Points that a pass, a shot or a poke runs.
pub const RUN_LENGTH: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puck {
    Carried(Figure),
    Loose(LoosePuck),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LoosePuck {
    pub at: Point,
    pub dir: Direction,
    /// The length of its next slide (H14).
    pub speed: u8,
    /// Who sent it. It slides when a turn of his side begins.
    pub by: Figure,
    pub icing: bool,
}

impl LoosePuck {
    pub(super) fn sent(by: Figure, at: Point, dir: Direction) -> LoosePuck {
        LoosePuck { at, dir, speed: RUN_LENGTH - 1, by, icing: false }
    }
}

impl Hockey {
    pub fn carrier(&self) -> Option<Figure> {
        match self.puck {
            Some(Puck::Carried(figure)) => Some(figure),
            _ => None,
        }
    }

    pub fn loose_puck(&self) -> Option<LoosePuck> {
        match self.puck {
            Some(Puck::Loose(puck)) => Some(puck),
            _ => None,
        }
    }

    /// Where the puck is, carried or loose.
    pub fn puck_point(&self) -> Option<Point> {
        match self.puck? {
            Puck::Carried(figure) => self.point_of(figure),
            Puck::Loose(puck) => Some(puck.at),
        }
    }

    /// The nearest teammate whom a pass by `figure` in `dir` is meant for. Without one it is illegal.
    pub fn receiver(&self, figure: Figure, dir: Direction) -> Option<Figure> {
        let line = self.point_of(figure)?.ray(dir).take(RUN_LENGTH.into());
        line.filter_map(|point| self.figure_at(point)).find(|other| other.side() == figure.side())
    }

    pub(super) fn passes(&self, actor: OnIce) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&dir| self.receiver(actor.figure, dir).is_some())
    }

    /// Whether this is an opening turn in which no skater may shoot (H5).
    pub fn must_wait_to_shoot(&self) -> bool {
        !self.rules.opening_shots && self.turn.is_some_and(|turn| turn.opening)
    }

    pub(super) fn may_shoot(&self, figure: Figure) -> Result<(), Refusal> {
        self.require_puck(figure)?;
        match self.phase {
            Phase::Pickup { .. } => Err(Refusal::ShotAfterSkating { figure }),
            Phase::Play if self.must_wait_to_shoot() => Err(Refusal::ShotInOpeningTurn),
            _ => Ok(()),
        }
    }

    fn require_puck(&self, figure: Figure) -> Result<(), Refusal> {
        if self.carrier() == Some(figure) { Ok(()) } else { Err(Refusal::NoPuck { figure }) }
    }

    pub(super) fn pass(
        &mut self,
        actor: OnIce,
        dir: Direction,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let OnIce { figure, at: from } = actor;
        self.require_puck(figure)?;
        self.receiver(figure, dir).ok_or(Refusal::NoReceiver { figure, dir })?;
        tell(Event::Passed { figure, from, dir });
        self.send(actor, dir, Run::Pass, tell);
        Ok(())
    }

    pub(super) fn shoot(
        &mut self,
        actor: OnIce,
        dir: Direction,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let OnIce { figure, at: from } = actor;
        self.may_shoot(figure)?;
        let on_goal = super::run::is_on_goal(figure.side(), from, dir);
        if on_goal {
            self.possession = None;
        }
        tell(Event::Shot { figure, from, dir, on_goal });
        self.send(actor, dir, Run::Free, tell);
        Ok(())
    }

    pub(super) fn send(&mut self, actor: OnIce, dir: Direction, run: Run, tell: &mut impl FnMut(Event)) {
        // A goalie's answer is not his action (H16), and a skater who picked up has acted already.
        if self.phase == Phase::Play {
            self.mark_acted(actor.figure);
        }
        let puck =
            LoosePuck { icing: self.risks_icing(actor), ..LoosePuck::sent(actor.figure, actor.at, dir) };
        self.run(puck, run, RUN_LENGTH, tell);
    }

    pub(super) fn take(&mut self, skater: Figure, puck: LoosePuck, tell: &mut impl FnMut(Event)) {
        let LoosePuck { at, by: passer, .. } = puck;
        self.give_puck(skater);
        self.phase = Phase::Play;
        tell(if passer.side() == skater.side() {
            Event::Received { skater, passer, at }
        } else {
            Event::Intercepted { skater, passer, at }
        });
    }

    pub(super) fn let_through(
        &mut self,
        skater: Figure,
        puck: LoosePuck,
        left: u8,
        tell: &mut impl FnMut(Event),
    ) {
        tell(Event::LetThrough { skater, at: puck.at });
        self.run(puck, Run::Pass, left, tell);
    }

    pub(super) fn keep(&mut self, skater: Figure, tell: &mut impl FnMut(Event)) {
        self.phase = Phase::Play;
        tell(Event::Kept { skater });
    }
}
