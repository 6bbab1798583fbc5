//! What each level sees and how much it searches. Limits are counts, never time, so that results repeat.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::ai::Level;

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
    pub fouls: bool,
    /// Whether it searches exhaustively for goals, and tries each plan against the opponents' answer.
    pub thorough: bool,
}

impl Skill {
    const HARD: Skill = Skill {
        sight: Sight::Everything,
        sends: 3,
        line_limit: 4000,
        shortlist: 8,
        sweeps: 2,
        noise: 0.001,
        fouls: true,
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
    const EASY: Skill = Skill { sight: Sight::Shots, sends: 1, noise: 0.06, fouls: false, ..Skill::NORMAL };

    /// The skill for one decision. Like people, the lower levels now and then overlook a threat.
    pub fn of(level: Level, rng: &mut ChaCha8Rng) -> Skill {
        match level {
            Level::Easy if rng.random_ratio(1, 2) => Skill { sight: Sight::Nothing, ..Skill::EASY },
            Level::Easy => Skill::EASY,
            Level::Normal if rng.random_ratio(1, 3) => Skill { sight: Sight::Shots, ..Skill::NORMAL },
            Level::Normal => Skill::NORMAL,
            Level::Hard => Skill::HARD,
        }
    }
}
