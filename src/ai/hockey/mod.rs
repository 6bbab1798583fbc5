//! The computer's hockey. `docs/computer-hockey.md` explains how the parts work together.

mod appraisal;
pub mod census;
mod chances;
mod danger;
mod finishing;
mod lines;
mod planner;
mod puzzles;
mod reason;
mod shape;
mod shots;
mod skill;
pub mod sparring;
#[cfg(test)]
mod tests;
mod threats;

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{Level, Strategy};
use crate::games::hockey::{Action, Faceoff, Formation, Hockey, Zone, formations};
use crate::games::{Game, Seat, Side};
pub use danger::{Danger, Means};
use planner::TurnPlanner;
pub use reason::Reason;
use skill::{Sight, Skill};
pub use threats::Approach;

impl Strategy for Hockey {
    type Reason = Reason;

    fn choose(game: &Hockey, seat: Seat, level: Level, rng: &mut ChaCha8Rng) -> Action {
        choose_with(game, seat, Skill::of(level, rng), rng)
    }

    fn hint(game: &Hockey, seat: Seat, rng: &mut ChaCha8Rng) -> (Action, Reason) {
        let action = Hockey::choose(game, seat, Level::Hard, rng);
        (action, Reason::of(game, seat.side, action))
    }

    fn why_better(game: &Hockey, seat: Seat, better: Action, played: Action) -> Reason {
        match Reason::of(game, seat.side, better) {
            decisive @ (Reason::Scores | Reason::ForcesGoal) => decisive,
            _ if Danger::follows(game, played) && !Danger::follows(game, better) => Reason::AvoidsGoal,
            _ if Danger::remains(game, played) && !Danger::remains(game, better) => Reason::AvoidsTheft,
            reason => reason,
        }
    }

    fn red_chances(game: &Hockey) -> f32 {
        chances::of_red(game)
    }
}

fn choose_with(game: &Hockey, seat: Seat, skill: Skill, rng: &mut ChaCha8Rng) -> Action {
    let choice = match game.faceoff() {
        Some(faceoff) => placement(game, faceoff, seat.side, skill, rng),
        None => TurnPlanner::new(seat.side, skill, rng).decide(game),
    };
    choice.or_else(|| game.default_action(seat)).unwrap_or(Action::Hold)
}

fn placement(
    game: &Hockey,
    faceoff: Faceoff,
    side: Side,
    skill: Skill,
    rng: &mut ChaCha8Rng,
) -> Option<Action> {
    let lead = appraisal::lead(game, side);
    let wanted = match faceoff.awarded {
        _ if skill.sight == Sight::Nothing => *Formation::ALL.choose(rng)?,
        Some(winner) if winner == side => Formation::Attacking,
        Some(_) => Formation::Defensive,
        None if lead > 0.0 && faceoff.dot.zone() == Zone::Of(side) => Formation::Defensive,
        None if lead < 0.0 || faceoff.dot.zone() == Zone::Of(side.opponent()) => Formation::Attacking,
        None => Formation::Balanced,
    };
    formations(game).into_iter().find(|&(formation, _)| formation == wanted).map(|(_, placement)| placement)
}

/// The position after an action, unless it is illegal.
fn after(game: &Hockey, action: Action) -> Option<Hockey> {
    let mut next = *game;
    next.apply(action, &mut |_| {}).ok().map(|()| next)
}

/// A figure has at most 64 skates, and fewer than as many other actions.
type Actions = arrayvec::ArrayVec<Action, 128>;

fn legal_actions(game: &Hockey) -> Actions {
    let mut actions = Actions::new();
    game.each_action(|action| actions.push(action));
    actions
}
