//! Goals, and those that do not count (H15).

use super::run::Run;
use super::{Action, Disallowance, Event, Faceoff, Figure, Hockey, Length, LoosePuck, Phase, Stoppage, rink};
use crate::games::{Game, Outcome, Side};

impl Hockey {
    /// A figure of `side` in the opponents' crease, who would spoil a goal.
    pub fn crease_intruder(&self, side: Side) -> Option<Figure> {
        self.on_ice(side).find(|(_, at)| at.crease() == Some(side.opponent())).map(|(figure, _)| figure)
    }

    /// Whether the pass that waits on a skater's point would score for his side, if his side left it alone.
    pub fn scores_if_let_through(&self) -> bool {
        let Phase::Touch { skater, .. } = self.phase else { return false };
        let side = skater.side();
        let mut next = *self;
        self.rules.passes_score
            && next.apply(Action::Let, &mut |_| {}).is_ok()
            && (next.score[side] > self.score[side]
                || next.decider().is_some_and(|other| other.side() == side) && next.scores_if_let_through())
    }

    /// The puck has entered the goal that `side` attacks.
    pub(super) fn judge_goal(&mut self, side: Side, puck: LoosePuck, run: Run, tell: &mut impl FnMut(Event)) {
        let LoosePuck { at, by, .. } = puck;
        let flaw = match run {
            Run::Pass if !self.rules.passes_score => Some(Disallowance::Pass),
            Run::Pass | Run::Free => {
                self.crease_intruder(side).map(|attacker| Disallowance::InCrease { attacker })
            }
        };
        if let Some(why) = flaw {
            tell(Event::Disallowed { side, by, at, why });
            return self.stop_near(at, Stoppage::DisallowedGoal, tell);
        }
        self.score[side] = self.score[side].saturating_add(1);
        tell(Event::Goal { side, by, at, score: self.score });
        self.halt_play(Faceoff::at(rink::CENTRE), tell);
        if self.has_enough_goals(side) {
            self.end_match(Outcome::Won(side), tell);
        }
    }

    pub(super) fn has_enough_goals(&self, side: Side) -> bool {
        matches!(self.length, Length::Goals(goals) if self.score[side] >= goals.into())
    }
}
