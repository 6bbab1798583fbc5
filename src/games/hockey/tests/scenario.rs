//! Set positions for tests, written in a line or two.

use serde_json::{Value, json};

use crate::games::hockey::{Event, Figure, Hockey, Point, Refusal};
use crate::games::{Game, SetupError};

/// Out of the way of most scenarios.
const PARKED: &str = "red1 m2, red2 m3, red3 m4, red4 m5, red5 m6, redg g2, \
                      blue1 a20, blue2 a21, blue3 a22, blue4 a23, blue5 a24, blueg g24";

pub fn figure(id: &str) -> Figure {
    id.parse().unwrap()
}

/// Red's turn in a match to two goals, with red5 carrying the puck, unless told otherwise.
#[derive(Clone)]
pub struct Scenario {
    pub options: Value,
    pub position: Value,
}

impl Scenario {
    /// `figures` is like `red5 g16, blue1 g20 4`, where 4 is a speed.
    pub fn new(figures: &str) -> Scenario {
        let mut position = json!({
            "score": { "red": 0, "blue": 0 }, "period": 1, "turns": 0, "ice": {}, "bench": {},
            "puck": { "carried": "red5" }, "possession": null, "phase": "play",
            "turn": { "side": "red", "acted": [], "opening": false },
        });
        for entry in PARKED.split(',').chain(figures.split(',')).filter(|entry| !entry.is_empty()) {
            let words: Vec<&str> = entry.split_whitespace().collect();
            let speed: u8 = words.get(2).map_or(0, |speed| speed.parse().unwrap());
            position["ice"][words[0]] = json!({ "at": words[1], "speed": speed });
        }
        Scenario { options: Value::Null, position }
    }

    /// Replaces the value at a JSON pointer.
    pub fn with(mut self, pointer: &str, value: Value) -> Scenario {
        *self.position.pointer_mut(pointer).unwrap() = value;
        self
    }

    pub fn options(self, options: Value) -> Scenario {
        Scenario { options, ..self }
    }

    pub fn carried_by(self, carrier: &str) -> Scenario {
        self.with("/puck", json!({ "carried": carrier }))
    }

    pub fn loose(self, at: &str, dir: &str, speed: u8, by: &str) -> Scenario {
        self.with("/puck", json!({ "at": at, "dir": dir, "speed": speed, "by": by, "icing": false }))
    }

    pub fn possession(self, side: &str, turns: u8) -> Scenario {
        self.with("/possession", json!({ "side": side, "turns": turns }))
    }

    pub fn acted(self, figures: &str) -> Scenario {
        self.with("/turn/acted", figures.split_whitespace().collect())
    }

    /// All of red's skaters have acted.
    pub fn goalie_to_move(self) -> Scenario {
        self.acted("red1 red2 red3 red4 red5")
    }

    pub fn benched(mut self, skater: &str, count: u8) -> Scenario {
        self.position["ice"].as_object_mut().unwrap().remove(skater);
        self.position["bench"][skater] = json!(count);
        self
    }

    pub fn try_start(&self) -> Result<Hockey, SetupError> {
        Hockey::start(&self.options, Some(&self.position))
    }

    pub fn start(&self) -> Hockey {
        self.try_start().unwrap()
    }

    /// The match after actions separated by `; `.
    pub fn after(&self, actions: &str) -> Hockey {
        let mut game = self.start();
        game.play(actions);
        game
    }
}

impl Hockey {
    /// Plays actions separated by `; `, and checks that each position can be stored.
    pub fn play(&mut self, actions: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for action in actions.split("; ") {
            let played = self.apply(action.parse().unwrap(), &mut |event| events.push(event));
            assert_eq!(played, Ok(()), "{action}");
            assert_eq!(Hockey::restore(&self.options(), &self.position()), Ok(*self), "after {action}");
        }
        events
    }

    pub fn refuses(mut self, action: &str) -> Refusal {
        self.apply(action.parse().unwrap(), &mut |_| {}).unwrap_err()
    }

    pub fn next_dot(&self) -> Option<Point> {
        self.faceoff().map(|faceoff| faceoff.dot)
    }
}
