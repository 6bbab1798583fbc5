//! "Win in three moves", whatever Blue does and however the cards fall.

use std::cmp::Ordering;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::reason::lines_to_goal;
use crate::ai::puzzle::{Puzzle, Puzzles, choices};
use crate::games::capella::{Action, BuiltInMap, Capella, Cell, Deck, Phase, Piece};
use crate::games::{Game, Side};

/// Red's three, and Blue's two between them.
const TURNS: u16 = 5;

impl Puzzles for Capella {
    fn candidate(rng: &mut ChaCha8Rng) -> Option<Capella> {
        let map = BuiltInMap::default();
        let mut cells: Vec<Cell> = map.map().cells().collect();
        cells.shuffle(rng);
        let mover = rng.random_range(0..2);
        let blue_flag = match rng.random_ratio(2, 3) {
            true => json!({ "carried": Piece::of_side(Side::Red)[mover] }),
            false => json!({ "dropped": cells[4] }),
        };
        let position = json!({
            "first": "red", "turns": 20 + 2 * mover, "phase": "move",
            "pieces": { "red1": cells[0], "red2": cells[1], "blue1": cells[2], "blue2": cells[3] },
            "flags": { "red": "home", "blue": blue_flag },
        });
        Capella::start(&json!({ "map": map }), Some(&position)).ok()
    }

    /// One first move is right, though another looks as good, and the teammate's move matters too.
    fn is_worth_posing(puzzle: &Puzzle<Capella>) -> bool {
        let board = &puzzle.start.board;
        let ([solution], Some(mover)) =
            (&puzzle.solutions(&puzzle.start).collect::<Vec<_>>()[..], puzzle.start.mover())
        else {
            return false;
        };
        let to_go = |action: &Action| action.cell().map(|cell| lines_to_goal(board, mover, cell));
        let moves = choices(&puzzle.start);
        let has_a_decoy = moves.iter().any(|other| other != solution && to_go(other) <= to_go(solution));
        let can_still_err = puzzle.after(puzzle.start.clone(), *solution).is_some_and(|next| {
            next.game.outcome().is_none() && puzzle.solutions(&next.game).count() < choices(&next.game).len()
        });
        moves.len() >= 3 && has_a_decoy && can_still_err
    }

    fn is_out_of_moves(&self, start: &Capella) -> bool {
        self.turns >= start.turns + TURNS
    }

    fn answers(&self) -> Vec<Vec<Action>> {
        match (self.phase, self.decider().map(Piece::side)) {
            (Phase::Battle(_), _) => [Ordering::Less, Ordering::Equal, Ordering::Greater]
                .into_iter()
                .filter_map(|result| battle(&self.deck, result))
                .collect(),
            (_, Some(Side::Blue)) => choices(self).into_iter().map(|action| vec![action]).collect(),
            _ => Vec::new(),
        }
    }
}

/// Cards with which Red's score compares so with Blue's. Nothing else about them outlasts the battle.
fn battle(deck: &Deck, result: Ordering) -> Option<Vec<Action>> {
    let mut pairs = deck.cards().iter().flat_map(|red| deck.cards().iter().map(move |blue| (red, blue)));
    let (red, blue) = pairs.find(|&(red, blue)| red.against(blue) == result)?;
    let played = [(Side::Red, red.id), (Side::Blue, blue.id)];
    let deals = played.map(|(side, card)| Action::Deal(side, [card; 3]));
    Some([deals, played.map(|(side, card)| Action::Play(side, card))].concat())
}
