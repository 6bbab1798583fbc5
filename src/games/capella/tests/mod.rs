//! Tests of the rules, and the shorthand they share. Positions are on the skirmish map:
//!
//! ```text
//! a1: b1 b2 b3        c1: b1 c2 d1        d1: c1 c2 d2 e1
//! b1: a1 b2 c1 c2     c2: b1 c1 c3 d1     d2: c3 d1 d3 e1
//! b2: a1 b1 b3 c3     c3: b2 c2 c4 d2     d3: c4 c5 d2 e1
//! b3: a1 b2 c4 c5     c4: b3 c3 c5 d3     e1: d1 d2 d3
//!     (red)           c5: b3 c4 d3            (blue)
//! ```

mod data;
mod play;
mod properties;
mod sets;
mod starts;

use serde_json::{Value, json};

pub use self::sets::random_set;
use super::{BuiltInMap, Capella, Card, CardId, Deck, Event, Refusal};
use crate::games::{Game, SetupError};

/// Red 1 is to move. `cells` places red 1, red 2, blue 1 and blue 2. A flag is `home`, its carrier or its cell.
pub fn position(cells: &str, red_flag: &str, blue_flag: &str) -> Value {
    let cells: Vec<&str> = cells.split(' ').collect();
    let flag = |place: &str| match place {
        "home" => json!("home"),
        cell if cell.len() == 2 => json!({ "dropped": cell }),
        piece => json!({ "carried": piece }),
    };
    json!({
        "first": "red",
        "turns": 0,
        "pieces": { "red1": cells[0], "red2": cells[1], "blue1": cells[2], "blue2": cells[3] },
        "flags": { "red": flag(red_flag), "blue": flag(blue_flag) },
        "phase": "move",
    })
}

fn with(mut position: Value, key: &str, value: Value) -> Value {
    position[key] = value;
    position
}

fn start(position: &Value) -> Result<Capella, SetupError> {
    Capella::start(&json!({ "map": "skirmish" }), Some(position))
}

pub fn game(cells: &str, red_flag: &str, blue_flag: &str) -> Capella {
    start(&position(cells, red_flag, blue_flag)).unwrap()
}

/// Plays actions separated by `; `.
pub fn play(game: &mut Capella, actions: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for action in actions.split("; ") {
        game.apply(action.parse().unwrap(), &mut |event| events.push(event)).unwrap();
    }
    events
}

fn refusal(mut game: Capella, action: &str) -> Refusal {
    game.apply(action.parse().unwrap(), &mut |_| {}).unwrap_err()
}

fn legal(game: &Capella) -> String {
    let mut actions = Vec::new();
    game.each_action(|action| actions.push(action.to_string()));
    actions.sort();
    actions.join("; ")
}

/// Every state of a seeded match of random actions, with the events that led to it.
pub fn random_match(map: BuiltInMap, seed: u64) -> Vec<(Capella, Vec<Event>)> {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    let mut game = Capella::start(&json!({ "map": map }), None).unwrap();
    let mut states = vec![(game.clone(), Vec::new())];
    while game.outcome().is_none() {
        let (mut actions, mut events) = (Vec::new(), Vec::new());
        game.each_action(|action| actions.push(action));
        let action =
            game.chance(&mut |n| rng.random_range(0..n)).or_else(|| actions.choose(&mut rng).copied());
        game.apply(action.unwrap(), &mut |event| events.push(event)).unwrap();
        states.push((game.clone(), events));
    }
    states
}

pub fn usual_cards() -> impl Iterator<Item = Card> {
    Deck::usual().cards().to_vec().into_iter()
}

pub fn usual_ids() -> impl Iterator<Item = CardId> {
    usual_cards().map(|card| card.id)
}
