//! The computer in set positions and whole matches, and its goal search against brute force.

mod brute_force;
mod matches;
mod positions;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::ai::{Level, Strategy};
use crate::games::Game;
use crate::games::hockey::{Event, Hockey};

/// Lets the computer decide for both sides until the turn is over.
fn finish_turn(game: &mut Hockey, level: Level, seed: u64) -> Vec<Event> {
    let stage = game.stage();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut events = Vec::new();
    while let Some(figure) = game.decider().filter(|_| game.stage() == stage) {
        let action = Hockey::choose(game, figure.seat(), level, &mut rng);
        game.apply(action, &mut |event| events.push(event)).unwrap();
    }
    events
}
