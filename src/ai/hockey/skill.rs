//! What each level sees and how much it searches. Limits are counts, never time, so that results repeat.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::finishing::scores;
use super::{Actions, legal_actions};
use crate::ai::Level;
use crate::games::Side;
use crate::games::hockey::{Action, Hockey};

/// The longest skate of a gentle player.
const GENTLE_SPEED: u8 = 3;

/// Which ways to score in the next turn a player notices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sight {
    /// Not even that the carrier can be poked.
    Nothing,
    /// A shot or a poke straight into the goal.
    Shots,
    /// Also those that take passes and pick-ups.
    Passes,
    /// Also those that begin with a shot for a teammate to fetch.
    Everything,
}

#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub sight: Sight,
    /// Passes, shots and pokes that it plans ahead in one turn.
    pub sends: u8,
    /// The most lines of play that it lists for one decision.
    pub line_limit: u32,
    /// How many of the best lines get moves for the figures away from the puck.
    pub shortlist: usize,
    /// How often it goes over those moves.
    pub sweeps: u8,
    /// The largest error in its judgement of a position, in goals.
    pub noise: f32,
    /// It never checks or fouls, pokes the puck into a goal, or skates fast.
    pub is_gentle: bool,
    /// What it reckons each turn to cost that a skater will miss, in goals.
    pub turn_on_bench: f32,
    /// With a lead and the puck, it heads for a corner.
    pub packs_a_corner: bool,
    /// Whether it searches exhaustively for goals, and tries each plan against the opponents' answer.
    pub thorough: bool,
}

impl Skill {
    pub const HARD: Skill = Skill {
        sight: Sight::Everything,
        sends: 3,
        line_limit: 4000,
        shortlist: 8,
        sweeps: 2,
        noise: 0.001,
        is_gentle: false,
        turn_on_bench: 0.14,
        packs_a_corner: false,
        thorough: true,
    };
    /// How one side expects the other to play.
    pub const IMAGINED: Skill = Skill {
        sends: 2,
        line_limit: 600,
        shortlist: 1,
        sweeps: 1,
        noise: 0.0,
        thorough: false,
        ..Skill::HARD
    };
    const NORMAL: Skill = Skill { sight: Sight::Passes, noise: 0.02, ..Skill::IMAGINED };
    const EASY: Skill =
        Skill { sight: Sight::Nothing, sends: 1, noise: 0.06, is_gentle: true, ..Skill::NORMAL };

    /// The legal actions that it would consider.
    pub fn actions(&self, game: &Hockey, side: Side) -> Actions {
        let mut actions = legal_actions(game);
        if self.is_gentle {
            actions.retain(|&mut action| match action {
                Action::Check(..) | Action::Foul(..) => false,
                Action::Poke | Action::SkateAndPoke(..) if scores(game, side, action) => false,
                _ => action.skating().is_none_or(|(_, distance)| distance <= GENTLE_SPEED),
            });
        }
        actions
    }

    /// The skill for one decision. Like people, the lower levels now and then overlook a chance or a threat.
    pub fn of(level: Level, rng: &mut ChaCha8Rng) -> Skill {
        match level {
            Level::Easy if rng.random_ratio(2, 3) => Skill { sends: 0, ..Skill::EASY },
            Level::Easy => Skill::EASY,
            Level::Normal if rng.random_ratio(1, 3) => Skill { sight: Sight::Shots, ..Skill::NORMAL },
            Level::Normal => Skill::NORMAL,
            Level::Hard => Skill::HARD,
        }
    }
}
