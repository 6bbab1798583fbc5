//! Stoppages, and the end of a period and of the match (H3, H23, H24).

use std::cmp::Ordering;

use super::{Event, Faceoff, Hockey, Length, PERIODS, Phase, Point, Refusal, Stoppage, rink};
use crate::games::{Outcome, Side};

impl Hockey {
    /// A stoppage at `point`.
    pub(super) fn stop_near(&mut self, point: Point, why: Stoppage, tell: &mut impl FnMut(Event)) {
        self.stop(Faceoff::at(point.zone().dot_nearest(point)), why, tell);
    }

    pub(super) fn stop(&mut self, faceoff: Faceoff, why: Stoppage, tell: &mut impl FnMut(Event)) {
        tell(Event::Stopped { why, dot: faceoff.dot });
        self.halt_play(faceoff, tell);
    }

    /// Ends the turn for a goal or another stoppage.
    pub(super) fn halt_play(&mut self, faceoff: Faceoff, tell: &mut impl FnMut(Event)) {
        self.count_turn(tell);
        self.clear_for(faceoff);
        if self.period_is_used_up() {
            self.end_period(tell);
        }
    }

    fn clear_for(&mut self, faceoff: Faceoff) {
        (self.puck, self.possession, self.turn) = (None, None, None);
        self.phase = Phase::Faceoff(faceoff);
    }

    pub(super) fn period_is_used_up(&self) -> bool {
        matches!(self.length, Length::Turns(turns) if self.turns >= turns.into())
    }

    pub(super) fn may_sound_horn(&self) -> Result<(), Refusal> {
        match (self.length, self.phase) {
            (Length::Clock, Phase::Play | Phase::Faceoff(_)) => Ok(()),
            (Length::Clock, _) => Err(self.not_now()),
            _ => Err(Refusal::NoClock),
        }
    }

    pub(super) fn end_period(&mut self, tell: &mut impl FnMut(Event)) {
        tell(Event::PeriodEnded { period: self.period });
        self.clear_for(Faceoff::at(rink::CENTRE));
        if self.period < PERIODS {
            self.period += 1;
            self.turns = 0;
        } else {
            self.end_match(self.outcome_on_score(), tell);
        }
    }

    pub(super) fn outcome_on_score(&self) -> Outcome {
        match self.score.red.cmp(&self.score.blue) {
            Ordering::Greater => Outcome::Won(Side::Red),
            Ordering::Less => Outcome::Won(Side::Blue),
            Ordering::Equal => Outcome::Draw,
        }
    }

    pub(super) fn end_match(&mut self, outcome: Outcome, tell: &mut impl FnMut(Event)) {
        self.phase = Phase::Over(outcome);
        tell(Event::MatchEnded { outcome });
    }
}
