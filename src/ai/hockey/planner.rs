//! Planning the rest of a turn: first the play of the puck, then where everyone else goes.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::appraisal::{SURE_GOAL, appraise, lead};
use super::finishing::{forced_goal, foresees_goal, scores};
use super::lines::{Line, PlannedAction, each_line};
use super::shots::Spots;
use super::skill::Skill;
use super::{after, legal_actions};
use crate::games::hockey::{Action, Figure, Hockey, Phase};
use crate::games::{Game, Side};

/// How far a plan is judged by the opponents' imagined answer, and not by its estimate.
const TRUST_IN_ANSWER: f32 = 0.5;
// What fancy play must gain, in goals, before it is preferred to plain play that a teammate can follow.
const PASS_COST: f32 = 0.03;
const SHOT_COST: f32 = 0.04;
const LET_COST: f32 = 0.05;
const BACK_PASS_COST: f32 = 0.05;

#[derive(Clone)]
struct TurnPlan {
    line: Line,
    /// The position after the line.
    end: Hockey,
    worth: f32,
}

/// Thinks for one side. Every worth is that side's, in goals.
pub(super) struct TurnPlanner<'a> {
    side: Side,
    skill: Skill,
    rng: &'a mut ChaCha8Rng,
}

impl<'a> TurnPlanner<'a> {
    pub fn new(side: Side, skill: Skill, rng: &'a mut ChaCha8Rng) -> TurnPlanner<'a> {
        TurnPlanner { side, skill, rng }
    }

    /// `None` unless a figure is awaited.
    pub fn decide(&mut self, game: &Hockey) -> Option<Action> {
        if game.turn()?.side != self.side {
            return self.ranked(game, TurnPlanner::worth).first().map(|&(action, _)| action);
        }
        if self.skill.thorough
            && let Some(action) = forced_goal(game)
        {
            return Some(action);
        }
        if self.only_goalie_is_left(game) {
            return self.goalie_move(game);
        }
        let mut plans = self.plans(game);
        if self.skill.thorough && plans.len() > 1 {
            for plan in &mut plans {
                let answered = self.worth_after_answer(plan.end) - style_cost(&plan.line);
                plan.worth += TRUST_IN_ANSWER * (answered - plan.worth);
            }
        }
        let best = plans.iter().max_by(|one, other| one.worth.total_cmp(&other.worth))?;
        best.line.first().map(|step| step.action)
    }

    /// The worth of any position, if the side whose turn it is finishes it well.
    pub fn worth(&mut self, game: &Hockey) -> f32 {
        let (Some(turn), Some(decider)) = (game.turn(), game.decider()) else { return self.estimate(game) };
        if decider.side() != self.side {
            let Skill { thorough, sweeps, turn_on_bench, .. } = self.skill;
            let skill = Skill { thorough, sweeps: sweeps.min(1), turn_on_bench, ..Skill::IMAGINED };
            -TurnPlanner::new(decider.side(), skill, self.rng).worth(game)
        } else if turn.side != self.side {
            self.ranked(game, TurnPlanner::worth).first().map_or(0.0, |&(_, worth)| worth)
        } else if self.skill.thorough && foresees_goal(game) {
            lead(game, self.side) + SURE_GOAL
        } else {
            self.plans(game).iter().map(|plan| plan.worth).fold(f32::MIN, f32::max)
        }
    }

    /// The allowed actions with their worth, the best first.
    fn ranked(
        &mut self,
        game: &Hockey,
        mut judge: impl FnMut(&mut Self, &Hockey) -> f32,
    ) -> Vec<(Action, f32)> {
        let judged = self.skill.actions(game, self.side).into_iter().filter_map(|action| {
            let allowed = !scores(game, self.side.opponent(), action);
            let next = after(game, action).filter(|_| allowed)?;
            Some((action, judge(self, &next) + self.error()))
        });
        let mut judged: Vec<_> = judged.collect();
        judged.sort_by(|one, other| other.1.total_cmp(&one.1));
        judged
    }

    fn only_goalie_is_left(&self, game: &Hockey) -> bool {
        game.phase() == Phase::Play && game.active() == Some(Figure::goalie(self.side))
    }

    fn goalie_move(&mut self, game: &Hockey) -> Option<Action> {
        let mut actions = self.goalie_actions(game, self.skill.shortlist);
        if self.skill.thorough {
            for (action, worth) in &mut actions {
                *worth += TRUST_IN_ANSWER * (self.worth(&after(game, *action)?) - *worth);
            }
        }
        actions.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(action, _)| action)
    }

    /// The goalie's `wanted` best actions. Only as many are searched for a goal against as it takes.
    fn goalie_actions(&mut self, game: &Hockey, wanted: usize) -> Vec<(Action, f32)> {
        let our_turn =
            |planner: &Self, next: &Hockey| next.turn().is_some_and(|turn| turn.side == planner.side);
        let mut actions = self.ranked(game, |planner, next| match our_turn(planner, next) {
            true => planner.worth(next),
            false => planner.estimate(next),
        });
        let mut safe = 0;
        for (action, worth) in &mut actions {
            match after(game, *action).filter(|next| self.skill.thorough && !our_turn(self, next)) {
                _ if safe == wanted => *worth = f32::MIN,
                Some(next) if foresees_goal(&next) => *worth = worth.min(lead(&next, self.side) - SURE_GOAL),
                _ => safe += 1,
            }
        }
        actions.sort_by(|one, other| other.1.total_cmp(&one.1));
        actions.truncate(wanted);
        actions
    }

    /// The shortlist of lines, each with moves for its free figures.
    fn plans(&mut self, game: &Hockey) -> Vec<TurnPlan> {
        let mut plans: Vec<TurnPlan> = Vec::new();
        each_line(game, self.side, self.skill, &mut |line, end| {
            let worth = self.estimate(end) - style_cost(line) + self.error();
            let plan = || TurnPlan { line: line.clone(), end: *end, worth };
            match plans.iter_mut().find(|rival| first_play(&rival.line) == first_play(line)) {
                Some(rival) if rival.worth < worth => *rival = plan(),
                Some(_) => {}
                None => plans.push(plan()),
            }
        });
        // Leaving the puck alone looks poor until the figures have moved, so that line always stays.
        let passive =
            plans.iter().position(|plan| first_play(&plan.line).is_none()).map(|index| plans.remove(index));
        plans.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        plans.truncate(self.skill.shortlist);
        plans.extend(passive);
        for plan in &mut plans {
            for _ in 0..self.skill.sweeps {
                self.sweep(game, plan);
            }
        }
        plans
    }

    /// Gives each free figure in turn his best move, with the rest of the plan as it stands.
    fn sweep(&mut self, game: &Hockey, plan: &mut TurnPlan) {
        let mut before = *game;
        let cost = style_cost(&plan.line);
        for index in 0..plan.line.len() {
            let choices = if plan.line[index].free {
                self.skill.actions(&before, self.side)
            } else {
                Default::default()
            };
            for action in choices {
                let off_the_puck = matches!(action, Action::Hold | Action::Skate(..) | Action::Check(..));
                let next = off_the_puck.then(|| after(&before, action)).flatten();
                let Some(end) = next.and_then(|next| replay(next, &plan.line[index + 1..])) else { continue };
                let worth = self.estimate(&end) - cost + self.error();
                if worth > plan.worth {
                    plan.line[index].action = action;
                    plan.end = end;
                    plan.worth = worth;
                }
            }
            let Some(next) = after(&before, plan.line[index].action) else { return };
            before = next;
        }
    }

    fn worth_after_answer(&mut self, end: Hockey) -> f32 {
        let actions = if self.only_goalie_is_left(&end) { self.goalie_actions(&end, 1) } else { Vec::new() };
        self.worth(&actions.first().and_then(|&(action, _)| after(&end, action)).unwrap_or(end))
    }

    /// The worth of the end of a line, at a glance. A goalie who has yet to move will cover what he can.
    fn estimate(&self, end: &Hockey) -> f32 {
        let glance = |game: &Hockey, spots| appraise(game, self.side, spots, &self.skill);
        if !self.only_goalie_is_left(end) {
            return glance(end, Spots::held(end, self.side));
        }
        match after(end, Action::Hold) {
            Some(next) if next.score() == end.score() => glance(&next, Spots::within_reach(end, self.side)),
            // A slide would beat him where he stands.
            _ => (legal_actions(end).into_iter().filter_map(|action| after(end, action)))
                .map(|next| glance(&next, Spots::held(&next, self.side)))
                .fold(f32::MIN, f32::max),
        }
    }

    fn error(&mut self) -> f32 {
        if self.skill.noise > 0.0 { self.skill.noise * self.rng.random::<f32>() } else { 0.0 }
    }
}

/// How a line begins with the puck. Only the best line of each kind is kept, to vary the shortlist.
fn first_play(line: &Line) -> Option<(Figure, Action)> {
    let step = line.iter().find(|step| !step.free)?;
    let action = match step.action {
        Action::Skate(dir, _) => Action::Skate(dir, 1),
        action => action,
    };
    Some((step.figure, action))
}

/// What a line costs for being fancy.
fn style_cost(line: &Line) -> f32 {
    let cost = |(index, step): (usize, &PlannedAction)| match step.action {
        // A goalie who has the puck already was not given it by this line.
        _ if step.figure.is_goalie() && index == 0 => 0.0,
        Action::Pass(_) | Action::Shoot(_) | Action::Freeze if step.figure.is_goalie() => BACK_PASS_COST,
        Action::Pass(_) => PASS_COST,
        Action::Shoot(_) => SHOT_COST,
        Action::Let => LET_COST,
        _ => 0.0,
    };
    line.iter().enumerate().map(cost).sum()
}

/// The position after the steps, if each still falls to its figure and is legal.
fn replay(mut game: Hockey, steps: &[PlannedAction]) -> Option<Hockey> {
    for step in steps {
        game.decider().filter(|&figure| figure == step.figure)?;
        game.apply(step.action, &mut |_| {}).ok()?;
    }
    Some(game)
}
