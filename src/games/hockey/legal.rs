//! Which actions each phase allows: listing them, and handing one to its rule.

use super::state::OnIce;
use super::{Action, Direction, Event, Hockey, Phase, Refusal, Stoppage};
use crate::games::Side;

impl Hockey {
    pub(super) fn not_now(&self) -> Refusal {
        Refusal::NotNow { phase: self.phase }
    }

    /// Each rule checks everything before it changes or tells anything.
    pub(super) fn dispatch(&mut self, action: Action, tell: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        match (self.phase, action) {
            (_, Action::Horn) => self.may_sound_horn().map(|()| self.end_period(tell)),
            (Phase::Faceoff(faceoff), Action::Place(side, lineup)) => self.place(faceoff, side, lineup, tell),
            (Phase::Faceoff(faceoff), Action::Toss(winner)) => self.toss(faceoff, winner, tell),
            _ => self.act(self.actor().ok_or(self.not_now())?, action, tell),
        }
    }

    fn act(&mut self, actor: OnIce, action: Action, tell: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        use Phase::{Caught, Pickup, Play, Serve, Touch};
        match (self.phase, action, self.loose_puck()) {
            (Play, Action::Hold, _) => self.hold(actor, tell),
            (Play, Action::Skate(dir, distance), _) => self.skate(actor, dir, distance, tell)?,
            (Play, Action::Poke | Action::SkateAndPoke(..), _) => self.poke(actor, action.skating(), tell)?,
            (Play, Action::Check(dir, distance), _) => self.check(actor, dir, distance, tell)?,
            (Play, Action::Foul(dir, distance), _) => self.foul(actor, dir, distance, tell)?,
            (Play | Pickup { .. } | Caught { .. }, Action::Pass(dir), _) => self.pass(actor, dir, tell)?,
            (Play | Pickup { .. } | Caught { .. }, Action::Shoot(dir), _) => self.shoot(actor, dir, tell)?,
            (Pickup { skater }, Action::Keep, _) => self.keep(skater, tell),
            (Touch { skater, .. }, Action::Take, Some(puck)) => self.take(skater, puck, tell),
            (Touch { skater, left }, Action::Let, Some(puck)) => self.let_through(skater, puck, left, tell),
            (Caught { goalie }, Action::Freeze, _) => {
                self.stop_near(actor.at, Stoppage::Frozen { goalie }, tell)
            }
            (Serve { dot }, Action::Serve(skater), _) => self.serve(actor.figure, skater, dot, tell)?,
            _ => return Err(self.not_now()),
        }
        Ok(())
    }

    pub(super) fn each_legal(&self, visit: &mut impl FnMut(Action)) {
        if let Some(faceoff) = self.faceoff().filter(|faceoff| faceoff.due().is_none()) {
            let winners = Side::BOTH.into_iter().filter(|side| faceoff.awarded != Some(side.opponent()));
            return winners.map(Action::Toss).for_each(visit);
        }
        let Some(actor) = self.actor() else { return };
        match self.phase {
            Phase::Play => self.each_move(actor, visit),
            Phase::Pickup { .. } => visit(Action::Keep),
            Phase::Touch { .. } => [Action::Take, Action::Let].into_iter().for_each(&mut *visit),
            Phase::Caught { .. } => visit(Action::Freeze),
            Phase::Serve { .. } => return self.servers(actor.figure).map(Action::Serve).for_each(visit),
            Phase::Faceoff(_) | Phase::Over(_) => {}
        }
        if self.carrier() == Some(actor.figure) {
            self.passes(actor).map(Action::Pass).for_each(&mut *visit);
        }
        if self.may_shoot(actor.figure).is_ok() {
            Direction::ALL.into_iter().map(Action::Shoot).for_each(visit);
        }
    }

    fn each_move(&self, actor: OnIce, visit: &mut impl FnMut(Action)) {
        let figure = actor.figure;
        visit(Action::Hold);
        if self.poke_from(figure, actor.at).is_ok() {
            visit(Action::Poke);
        }
        for dir in Direction::ALL {
            let path = actor.at.ray(dir).take_while(|&point| figure.may_enter(point));
            for (at, distance) in path.zip(1..=self.reach_of(figure)) {
                if let Some(other) = self.figure_at(at) {
                    if other.side() != figure.side() {
                        self.each_collision(OnIce { figure: other, at }, dir, distance, visit);
                    }
                    break;
                }
                visit(Action::Skate(dir, distance));
                if self.poke_from(figure, at).is_ok() {
                    visit(Action::SkateAndPoke(dir, distance));
                }
            }
        }
    }

    fn each_collision(&self, opponent: OnIce, dir: Direction, distance: u8, visit: &mut impl FnMut(Action)) {
        if self.pushed_to(opponent, dir).is_ok() {
            visit(Action::Check(dir, distance));
        }
        if self.may_foul(opponent).is_ok() {
            visit(Action::Foul(dir, distance));
        }
    }
}
