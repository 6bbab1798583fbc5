//! Planning the rest of a turn: first the play of the puck, then where everyone else goes.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::appraisal::{SURE_GOAL, appraise, lead};
use super::finishing::forced_goal;
use super::lines::{Line, Step, each_line};
use super::shots::Posts;
use super::skill::Skill;
use super::{after, legal_actions};
use crate::games::hockey::{Action, Figure, Hockey, Phase};
use crate::games::{Game, Side};

/// How far a plan is judged by the opponents' imagined answer, and not by its looks.
const TRUST_IN_ANSWER: f32 = 0.5;
// What a flourish must gain, in goals, before it is preferred to plain play that a teammate can follow.
const PASS_COST: f32 = 0.012;
const SHOT_COST: f32 = 0.03;
const LET_COST: f32 = 0.05;
const BACK_PASS_COST: f32 = 0.05;

#[derive(Clone)]
struct Plan {
    line: Line,
    /// The position after the line.
    end: Hockey,
    worth: f32,
}

/// Thinks for one side. Every worth is that side's, in goals.
pub(super) struct Planner<'a> {
    side: Side,
    skill: Skill,
    rng: &'a mut ChaCha8Rng,
}

impl<'a> Planner<'a> {
    pub fn new(side: Side, skill: Skill, rng: &'a mut ChaCha8Rng) -> Planner<'a> {
        Planner { side, skill, rng }
    }

    pub fn decide(&mut self, game: &Hockey) -> Option<Action> {
        if game.turn()?.side != self.side {
            return self.best_action(game, Planner::worth).map(|(action, _)| action);
        }
        if self.skill.thorough
            && let Some(action) = forced_goal(game)
        {
            return Some(action);
        }
        if self.only_goalie_is_left(game) {
            return self.goalie_action(game);
        }
        let mut plans = self.plans(game);
        if self.skill.thorough && plans.len() > 1 {
            for plan in &mut plans {
                let answered = self.worth_after_answer(plan.end) - flourishes(&plan.line);
                plan.worth += TRUST_IN_ANSWER * (answered - plan.worth);
            }
        }
        let best = plans.iter().max_by(|one, other| one.worth.total_cmp(&other.worth))?;
        best.line.first().map(|step| step.action)
    }

    /// The worth of any position, if the side whose turn it is finishes it well.
    pub fn worth(&mut self, game: &Hockey) -> f32 {
        let (Some(turn), Some(decider)) = (game.turn(), game.decider()) else { return self.looks(game) };
        if decider.side() != self.side {
            let skill =
                Skill { thorough: self.skill.thorough, sweeps: self.skill.sweeps.min(1), ..Skill::IMAGINED };
            -Planner::new(decider.side(), skill, self.rng).worth(game)
        } else if turn.side != self.side {
            self.best_action(game, Planner::worth).map_or(0.0, |(_, worth)| worth)
        } else if self.skill.thorough && forced_goal(game).is_some() {
            lead(game, self.side) + SURE_GOAL
        } else {
            self.plans(game).iter().map(|plan| plan.worth).fold(f32::MIN, f32::max)
        }
    }

    fn best_action(
        &mut self,
        game: &Hockey,
        mut judge: impl FnMut(&mut Self, &Hockey) -> f32,
    ) -> Option<(Action, f32)> {
        let judged = legal_actions(game).into_iter().filter_map(|action| {
            let allowed = self.skill.fouls || !matches!(action, Action::Foul(..));
            let next = after(game, action).filter(|_| allowed)?;
            Some((action, judge(self, &next) + self.error()))
        });
        judged.max_by(|one, other| one.1.total_cmp(&other.1))
    }

    fn only_goalie_is_left(&self, game: &Hockey) -> bool {
        game.phase() == Phase::Play && game.active() == Some(Figure::goalie(self.side))
    }

    fn goalie_action(&mut self, game: &Hockey) -> Option<Action> {
        let judge = |planner: &mut Self, next: &Hockey| match next.turn() {
            Some(turn) if turn.side == planner.side => planner.worth(next),
            Some(_) if planner.skill.thorough && forced_goal(next).is_some() => {
                planner.looks(next) - SURE_GOAL
            }
            _ => planner.looks(next),
        };
        self.best_action(game, judge).map(|(action, _)| action)
    }

    /// The shortlist of lines, each with moves for its free figures.
    fn plans(&mut self, game: &Hockey) -> Vec<Plan> {
        let mut plans: Vec<Plan> = Vec::with_capacity(self.skill.shortlist + 1);
        each_line(game, self.side, self.skill, &mut |line, end| {
            let worth = self.looks(end) - flourishes(line) + self.error();
            let rank = plans.partition_point(|plan| plan.worth >= worth);
            if rank < self.skill.shortlist {
                plans.insert(rank, Plan { line: line.clone(), end: *end, worth });
                plans.truncate(self.skill.shortlist);
            }
        });
        for plan in &mut plans {
            for _ in 0..self.skill.sweeps {
                self.sweep(game, plan);
            }
        }
        plans
    }

    /// Gives each free figure in turn his best move, with the rest of the plan as it stands.
    fn sweep(&mut self, game: &Hockey, plan: &mut Plan) {
        let (mut before, cost) = (*game, flourishes(&plan.line));
        for index in 0..plan.line.len() {
            let choices = if plan.line[index].free { legal_actions(&before) } else { Default::default() };
            for action in choices {
                let off_the_puck = matches!(action, Action::Hold | Action::Skate(..) | Action::Check(..));
                let next = off_the_puck.then(|| after(&before, action)).flatten();
                let Some(end) = next.and_then(|next| replay(next, &plan.line[index + 1..])) else { continue };
                let worth = self.looks(&end) - cost + self.error();
                if worth > plan.worth {
                    (plan.line[index].action, plan.end, plan.worth) = (action, end, worth);
                }
            }
            let Some(next) = after(&before, plan.line[index].action) else { return };
            before = next;
        }
    }

    fn worth_after_answer(&mut self, end: Hockey) -> f32 {
        let goalie_action = self.only_goalie_is_left(&end).then(|| self.goalie_action(&end)).flatten();
        self.worth(&goalie_action.and_then(|action| after(&end, action)).unwrap_or(end))
    }

    /// The worth of the end of a line, at a glance. A goalie who has yet to move will cover what he can.
    fn looks(&self, end: &Hockey) -> f32 {
        let glance = |game: &Hockey, posts| appraise(game, self.side, posts, self.skill.sight);
        if !self.only_goalie_is_left(end) {
            return glance(end, Posts::held(end, self.side));
        }
        match after(end, Action::Hold) {
            Some(next) if next.score() == end.score() => glance(&next, Posts::within_reach(end, self.side)),
            // A slide would beat him where he stands.
            _ => (legal_actions(end).into_iter().filter_map(|action| after(end, action)))
                .map(|next| glance(&next, Posts::held(&next, self.side)))
                .fold(f32::MIN, f32::max),
        }
    }

    fn error(&mut self) -> f32 {
        if self.skill.noise > 0.0 { self.skill.noise * self.rng.random::<f32>() } else { 0.0 }
    }
}

fn flourishes(line: &Line) -> f32 {
    let cost = |(index, step): (usize, &Step)| match step.action {
        Action::Pass(_) | Action::Shoot(_) | Action::Freeze if step.figure.is_goalie() => {
            if index == 0 {
                0.0
            } else {
                BACK_PASS_COST
            }
        }
        Action::Pass(_) => PASS_COST,
        Action::Shoot(_) => SHOT_COST,
        Action::Let => LET_COST,
        _ => 0.0,
    };
    line.iter().enumerate().map(cost).sum()
}

/// The position after the steps, if each still falls to its figure and is legal.
fn replay(mut game: Hockey, steps: &[Step]) -> Option<Hockey> {
    for step in steps {
        game.decider().filter(|&figure| figure == step.figure)?;
        game.apply(step.action, &mut |_| {}).ok()?;
    }
    Some(game)
}
