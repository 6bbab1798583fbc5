//! "Score this turn", with three skaters left to act.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::{Map, json};

use super::finishing::{forced_goal, scores};
use crate::ai::puzzle::{Puzzle, Puzzles, choices};
use crate::games::hockey::{Action, Figure, Figures, Hockey, Point, RuleSet, rink};
use crate::games::{Game, Side};

impl Puzzles for Hockey {
    fn candidate(rng: &mut ChaCha8Rng) -> Option<Hockey> {
        let mut ice = Map::new();
        for figure in Figure::all() {
            let (columns, rows) = match (figure.side(), figure.number()) {
                (Side::Red, None) => (1..2, 6..7),
                (Side::Blue, None) => (22..24, 5..8),
                (Side::Red, Some(1 | 2)) => (6..13, 1..12),
                (Side::Red, Some(_)) => (13..22, 0..rink::ROWS),
                (Side::Blue, Some(_)) => (15..23, 1..12),
            };
            let at = Point::new(rng.random_range(columns), rng.random_range(rows))?;
            ice.insert(figure.to_string(), json!({ "at": at, "speed": rng.random_range(0..3) }));
        }
        let acted: Figures = Figure::skaters(Side::Red).take(2).chain([Figure::goalie(Side::Red)]).collect();
        let position = json!({
            "score": { "red": 0, "blue": 0 }, "period": 1, "turns": 8, "ice": ice, "bench": {},
            "puck": { "carried": "red5" }, "possession": null, "phase": "play",
            "turn": { "side": "red", "acted": acted, "opening": false },
        });
        Some(Hockey::start(&json!({ "goals": 1 }), Some(&position)).ok()?.under(RuleSet::League.rules()))
    }

    /// One first move is right, and neither it nor the next scores.
    fn is_worth_posing(puzzle: &Puzzle<Hockey>) -> bool {
        let [solution] = puzzle.solutions(&puzzle.start).take(2).collect::<Vec<_>>()[..] else {
            return false;
        };
        puzzle.after(puzzle.start, solution).is_some_and(|next| {
            let scores_next = |action| scores(&next.game, Side::Red, action);
            next.game.outcome().is_none() && !choices(&next.game).into_iter().any(scores_next)
        })
    }

    fn is_out_of_moves(&self, start: &Hockey) -> bool {
        self.stage() != start.stage()
    }

    fn answers(&self) -> Vec<Vec<Action>> {
        match self.decider().map(Figure::side) {
            Some(Side::Blue) => choices(self).into_iter().map(|action| vec![action]).collect(),
            _ => Vec::new(),
        }
    }

    fn can_force(_: &Puzzle<Hockey>, game: &Hockey) -> bool {
        forced_goal(game).is_some()
    }
}
