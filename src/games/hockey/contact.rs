//! Pokes, body checks and fouls (H18 to H20).

use super::run::Run;
use super::state::OnIce;
use super::{
    BENCH_SEATS, Direction, Event, Figure, Hockey, LoosePuck, Phase, Point, RUN_LENGTH, Refusal, Stoppage,
};

impl Hockey {
    /// The carrier whom `figure` could poke from `from`, and the puck as it would leave him.
    pub(super) fn poke_from(&self, figure: Figure, from: Point) -> Result<(Figure, LoosePuck), Refusal> {
        let carrier = self.carrier().filter(|carrier| carrier.side() != figure.side());
        let (carrier, at) = carrier.zip(self.puck_point()).ok_or(Refusal::NobodyToPoke)?;
        match from.line_to(at) {
            Some((dir, 1)) => Ok((carrier, LoosePuck::sent(figure, at, dir))),
            _ => Err(Refusal::PokeOutOfReach { figure, carrier }),
        }
    }

    pub(super) fn poke(
        &mut self,
        actor: OnIce,
        skating: Option<(Direction, u8)>,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let to = skating.map(|(dir, distance)| self.free_path_end(actor, dir, distance)).transpose()?;
        let (carrier, puck) = self.poke_from(actor.figure, to.unwrap_or(actor.at))?;
        match to {
            Some(to) => self.move_to(actor, to, tell),
            None => self.hold(actor, tell),
        }
        tell(Event::Poked { figure: actor.figure, carrier, from: puck.at, dir: puck.dir });
        self.run(puck, Run::Free, RUN_LENGTH, tell);
        Ok(())
    }

    fn opponent_in_path(&self, actor: OnIce, dir: Direction, distance: u8) -> Result<OnIce, Refusal> {
        let at = self.path_end(actor, dir, distance)?;
        let opponent = self.figure_at(at).filter(|other| other.side() != actor.figure.side());
        opponent.map(|figure| OnIce { figure, at }).ok_or(Refusal::NoOpponent { at })
    }

    /// Where a check in `dir` would push `opponent`.
    pub(super) fn pushed_to(&self, opponent: OnIce, dir: Direction) -> Result<Point, Refusal> {
        let to = opponent.at.step(dir).filter(|&to| self.is_free(to) && opponent.figure.may_enter(to));
        to.ok_or(Refusal::NoRoomToPush { opponent: opponent.figure })
    }

    pub(super) fn check(
        &mut self,
        actor: OnIce,
        dir: Direction,
        distance: u8,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let opponent = self.opponent_in_path(actor, dir, distance)?;
        let to = self.pushed_to(opponent, dir)?;
        self.ice.put(opponent.figure, to, self.speed_of(opponent.figure));
        self.move_to(actor, opponent.at, tell);
        tell(Event::Checked { figure: actor.figure, opponent: opponent.figure, from: opponent.at, to });
        self.pick_up_on_the_way(actor, dir, distance, tell);
        Ok(())
    }

    pub(super) fn may_foul(&self, opponent: OnIce) -> Result<(), Refusal> {
        let side = opponent.figure.side().opponent();
        let fouls = self.rules.fouls;
        let is_carrier = self.carrier() == Some(opponent.figure);
        if self.benched(side).count() >= BENCH_SEATS {
            Err(Refusal::BenchFull { side })
        } else if !self.puck_point().is_some_and(|puck| fouls.allow(opponent.at, is_carrier, puck)) {
            Err(Refusal::FoulForbidden { opponent: opponent.figure, fouls })
        } else {
            Ok(())
        }
    }

    pub(super) fn foul(
        &mut self,
        actor: OnIce,
        dir: Direction,
        distance: u8,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let opponent = self.opponent_in_path(actor, dir, distance)?;
        self.may_foul(opponent)?;
        let OnIce { figure, at: from } = actor;
        self.mark_acted(figure);
        tell(Event::Fouled { figure, opponent: opponent.figure, from, at: opponent.at });
        let dot = opponent.at.zone().dot_nearest(opponent.at);
        if figure.is_goalie() {
            self.phase = Phase::Serve { dot };
        } else {
            self.penalise(figure, dot, tell);
        }
        Ok(())
    }

    /// The skaters who could sit out a foul by `goalie`, lowest number first.
    pub(super) fn servers(&self, goalie: Figure) -> impl Iterator<Item = Figure> {
        Figure::skaters(goalie.side()).filter(|&skater| self.point_of(skater).is_some())
    }

    pub(super) fn serve(
        &mut self,
        goalie: Figure,
        skater: Figure,
        dot: Point,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        if !self.servers(goalie).any(|server| server == skater) {
            return Err(Refusal::CannotServe { figure: skater });
        }
        self.penalise(skater, dot, tell);
        Ok(())
    }

    fn penalise(&mut self, skater: Figure, dot: Point, tell: &mut impl FnMut(Event)) {
        self.send_to_bench(skater, tell);
        self.stop_near(dot, Stoppage::Foul, tell);
    }
}
