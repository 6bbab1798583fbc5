//! What a position must satisfy (H27), extended to the phases that a stored match can be in.

use super::{
    BENCH_SEATS, Faceoff, Figure, Hockey, Length, PENALTY_TURNS, PERIODS, POSSESSION_LIMIT, Phase, Puck,
    RUN_LENGTH, TOP_SPEED, Turn, rink,
};
use crate::games::Side;

macro_rules! require {
    ($condition:expr, $($complaint:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($complaint)+));
        }
    }};
}

impl Hockey {
    pub(super) fn validate(&self) -> Result<(), String> {
        self.validate_time()?;
        self.validate_figures()?;
        match (self.phase, self.turn, self.puck) {
            (Phase::Faceoff(_) | Phase::Over(_), turn, puck) => {
                let cleared = turn.is_none() && puck.is_none() && self.possession.is_none();
                require!(cleared, "`turn`, `puck` and `possession` must be null while play is stopped");
                self.faceoff().map_or(Ok(()), |faceoff| self.validate_faceoff(faceoff))
            }
            (_, Some(turn), Some(puck)) => {
                self.validate_play(turn, puck)?;
                self.validate_decision(turn)
            }
            _ => Err("play needs a `turn` and a `puck`".to_owned()),
        }
    }

    fn validate_time(&self) -> Result<(), String> {
        match self.length {
            Length::Goals(_) => require!(self.period == 1, "`period` must be 1 in a match to goals"),
            _ => require!((1..=PERIODS).contains(&self.period), "`period` must be 1 to {PERIODS}"),
        }
        if let Phase::Over(outcome) = self.phase {
            require!(outcome == self.outcome_on_score(), "the result does not agree with the score");
        } else {
            require!(!self.period_is_used_up(), "the period is already over after {} turns", self.turns);
            for side in Side::BOTH {
                require!(!self.has_enough_goals(side), "{side} has already won");
            }
        }
        Ok(())
    }

    fn validate_figures(&self) -> Result<(), String> {
        for figure in Figure::all() {
            if let Some(at) = self.point_of(figure) {
                require!(figure.may_enter(at), "{figure} may not stand on {at}");
                require!(self.speed_of(figure) <= TOP_SPEED, "{figure}'s speed must be 0 to {TOP_SPEED}");
            }
            if let Some(count) = self.bench_count(figure) {
                require!(self.point_of(figure).is_none(), "{figure} is both on the ice and on the bench");
                require!(!figure.is_goalie(), "{figure} is a goalie, and cannot be on the bench");
                require!(
                    count <= PENALTY_TURNS,
                    "{figure}'s count on the bench must be 0 to {PENALTY_TURNS}"
                );
            }
        }
        for side in Side::BOTH {
            require!(
                self.benched(side).count() <= BENCH_SEATS,
                "{side} has more than {BENCH_SEATS} on the bench"
            );
        }
        Ok(())
    }

    fn validate_faceoff(&self, faceoff: Faceoff) -> Result<(), String> {
        require!(rink::DOTS.contains(&faceoff.dot), "{} is not a face-off dot", faceoff.dot);
        for side in Side::BOTH.into_iter().filter(|&side| faceoff.placed[side]) {
            let admitted =
                |figure| self.point_of(figure).is_some_and(|at| faceoff.admits(figure, at).is_ok());
            let has_centre = self.on_ice(side).any(|(_, at)| at == faceoff.centre_point(side));
            require!(has_centre && self.to_place(side).all(admitted), "{side}'s placement is not legal");
            if !faceoff.placed[side.opponent()] {
                require!(Faceoff::at(faceoff.dot).due() == Some(side), "{side} does not place first");
                require!(self.on_ice(side.opponent()).next().is_none(), "only {side} should be on the ice");
            }
        }
        Ok(())
    }

    fn validate_play(&self, turn: Turn, puck: Puck) -> Result<(), String> {
        for figure in Side::BOTH.into_iter().flat_map(|side| self.to_place(side)) {
            require!(self.point_of(figure).is_some(), "{figure} is neither on the ice nor on the bench");
        }
        for figure in turn.acted.iter() {
            let plays = figure.side() == turn.side && self.point_of(figure).is_some();
            require!(plays, "{figure} is in `acted`, but not on the ice for {}", turn.side);
        }
        match puck {
            Puck::Carried(figure) => {
                let may_carry = !figure.is_goalie() || self.phase == Phase::Caught { goalie: figure };
                require!(
                    may_carry && self.point_of(figure).is_some(),
                    "the carrier {figure} is no skater on the ice"
                );
            }
            Puck::Loose(puck) => {
                require!(puck.at.goal().is_none(), "the puck on {} is in a goal", puck.at);
                require!(puck.speed < RUN_LENGTH, "the puck's speed must be 0 to {}", RUN_LENGTH - 1);
            }
        }
        let in_time = self.possession.is_none_or(|possession| possession.turns < POSSESSION_LIMIT);
        require!(in_time, "`possession` must be 0 to {} turns", POSSESSION_LIMIT - 1);
        Ok(())
    }

    fn validate_decision(&self, turn: Turn) -> Result<(), String> {
        let fits = match self.phase {
            Phase::Pickup { skater } => self.carrier() == Some(skater) && turn.acted.contains(skater),
            Phase::Caught { goalie } => self.carrier() == Some(goalie) && goalie.is_goalie(),
            Phase::Touch { skater, left } => {
                let touched = self.loose_puck().and_then(|puck| self.figure_at(puck.at));
                touched == Some(skater) && !skater.is_goalie() && left < RUN_LENGTH
            }
            Phase::Serve { dot } => {
                rink::DOTS.contains(&dot) && self.benched(turn.side).count() < BENCH_SEATS
            }
            Phase::Play | Phase::Faceoff(_) | Phase::Over(_) => true,
        };
        require!(fits, "`phase` does not agree with the puck and the figures");
        Ok(())
    }
}
