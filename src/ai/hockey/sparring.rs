//! Players that only the arena has: each does what some people do, to measure the rules and the levels.

use rand_chacha::ChaCha8Rng;

use super::finishing::scores;
use super::lines::goes_for_puck;
use super::skill::Skill;
use super::{after, choose_with, legal_actions};
use crate::games::hockey::{Action, Hockey, OnIce, Phase, Point, rink};
use crate::games::{Game, Seat};

/// `hard`, but with a penalty priced at 0.04 goals a turn.
pub fn fouler(game: &Hockey, seat: Seat, rng: &mut ChaCha8Rng) -> Action {
    choose_with(game, seat, Skill { turn_on_bench: 0.04, ..Skill::HARD }, rng)
}

/// `hard`, but with a lead and the puck it packs a corner.
pub fn packer(game: &Hockey, seat: Seat, rng: &mut ChaCha8Rng) -> Action {
    choose_with(game, seat, Skill { packs_a_corner: true, ..Skill::HARD }, rng)
}

/// Takes any button that says it scores. Otherwise the carrier heads for the goal, the other skaters chase
/// the puck, and the goalie stands. He never passes, and heeds no warning.
pub fn beginner(game: &Hockey, seat: Seat, _: &mut ChaCha8Rng) -> Action {
    let actions = legal_actions(game);
    let goal = actions.iter().copied().find(|&action| scores(game, seat.side, action));
    let chase = || {
        let skater = |actor: &OnIce| game.phase() == Phase::Play && !actor.figure.is_goalie();
        let OnIce { figure, at } = game.actor().filter(skater)?;
        let is_carrier = game.carrier() == Some(figure);
        let puck = game.puck_point()?;
        let distance = |to: Point| match is_carrier {
            true => to.depth(seat.side.opponent()).max((to.y() - rink::CENTRE.y()).abs()) as u8,
            false => to.steps_to(puck),
        };
        let allowed = actions.iter().copied().filter(|&action| {
            matches!(action, Action::Hold | Action::Skate(..) | Action::Poke | Action::SkateAndPoke(..))
                && !scores(game, seat.side.opponent(), action)
        });
        let ends = allowed.filter_map(|action| Some((action, after(game, action)?.point_of(figure)?)));
        // Its button would say "in their crease".
        let ends = ends.filter(|(_, to)| to.crease() != Some(seat.side.opponent()));
        ends.min_by_key(|&(action, to)| (!goes_for_puck(game, at, action), distance(to)))
            .map(|(action, _)| action)
    };
    goal.or_else(chase).or_else(|| game.default_action(seat)).unwrap_or(Action::Hold)
}
