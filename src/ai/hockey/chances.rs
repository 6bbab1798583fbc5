//! Winning chances, from the score, the prospects on the ice and the time that is left.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::appraisal::lead;
use super::planner::TurnPlanner;
use super::skill::Skill;
use crate::games::hockey::{Hockey, Length, PERIODS};
use crate::games::{Game, Outcome, Side};

/// About what computer players of middling strength take.
const TURNS_PER_GOAL: f32 = 20.0;
/// The engine does not know the clock, so a timed period is taken to last about this many turns.
const TURNS_ON_CLOCK: u32 = 20;
/// Only a finished match is certain.
const DOUBT: f32 = 0.005;

pub(super) fn of_red(game: &Hockey) -> f32 {
    match game.outcome() {
        Some(Outcome::Won(Side::Red)) => return 1.0,
        Some(Outcome::Won(Side::Blue)) => return 0.0,
        Some(Outcome::Draw) => return 0.5,
        None => {}
    }
    let glance = Skill { line_limit: 200, sweeps: 0, thorough: true, ..Skill::IMAGINED };
    let worth = TurnPlanner::new(Side::Red, glance, &mut ChaCha8Rng::seed_from_u64(0)).worth(game);
    let lead = lead(game, Side::Red);
    let prospects = (worth - lead).clamp(-1.0, 1.0);
    let periods_to_come = u32::from(PERIODS - game.period());
    let chances = match game.length() {
        Length::Goals(goals) => {
            let [red, blue] = Side::BOTH.map(|side| u32::from(goals) - game.score()[side]);
            let scores_next = (1.0 + prospects) / 2.0;
            scores_next * race(red - 1, blue) + (1.0 - scores_next) * race(red, blue - 1)
        }
        Length::Turns(turns) => {
            holding(lead + prospects, u32::from(turns) * (periods_to_come + 1) - game.turns())
        }
        Length::Clock => {
            let in_this_period = TURNS_ON_CLOCK.saturating_sub(game.turns()).max(TURNS_ON_CLOCK / 4);
            holding(lead + prospects, in_this_period + TURNS_ON_CLOCK * periods_to_come)
        }
    };
    chances.clamp(DOUBT, 1.0 - DOUBT)
}

/// The chance of scoring `ours` goals before an equal opponent scores `theirs`.
fn race(ours: u32, theirs: u32) -> f32 {
    // Of the next `ours + theirs - 1` goals, he must get fewer than `theirs`.
    let goals = ours + theirs - 1;
    let mut chance_of_exactly = 0.5_f64.powi(goals as i32);
    let mut chance = 0.0;
    for conceded in 0..theirs {
        chance += chance_of_exactly;
        chance_of_exactly *= f64::from(goals - conceded) / f64::from(conceded + 1);
    }
    chance as f32
}

/// The expected result of a lead with so many turns to play: a logistic curve standing in for the normal.
fn holding(lead: f32, turns: u32) -> f32 {
    let deviation = (turns as f32 / TURNS_PER_GOAL).sqrt();
    1.0 / (1.0 + (-1.7 * lead / deviation).exp())
}
