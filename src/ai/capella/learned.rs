//! Values for a set that has no table, learnt by playing it.
//!
//! A board's value is the sum of a few weights, each of which looks at little: where two pieces are, or
//! three or four distances. Each step of play moves them towards the value of the best move.

use arrayvec::ArrayVec;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::cards::Battles;
use super::lookahead::{Evaluator, Lookahead, defeated, landed, tied};
use super::numbering::{UNDROPPED, flag_places, flag_state, is_settled};
use super::turn_order::TurnOrder;
use crate::games::capella::{Board, Cell, Fighters, Flag, MOST_NEIGHBOURS, Map, Piece};
use crate::games::{BySide, Side};

/// Places in the order of play.
const PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
/// The state of each flag, and whether a battle is to be fought.
const LAYERS: usize = 2 * (UNDROPPED + 1) * (UNDROPPED + 1);
/// Longer ways count as one less than this.
const FAR: usize = 9;
/// In each layer, the weights that go by distances. Both sides share them.
const BY_DISTANCES: usize = 12 * FAR.pow(3) + FAR.pow(4);
const FEATURES: usize = PAIRS.len() + 12 + 1;

// These were tuned against the solution of `classic`.
const FIRST_RATE: f32 = 0.07;
const LAST_RATE: f32 = 0.003;
/// Steeper than the solver's, or noise would outweigh the gain from getting on.
const DISCOUNT: f32 = 0.98;
/// How much of a step's target is what came of it, as against its best move's value.
const LAMBDA: f32 = 0.8;
/// Of one line of play.
const TURNS: usize = 14;
/// The shares of moves that are random, and of lines that begin as a match does.
const EXPLORING: f64 = 0.15;
const FROM_THE_START: f64 = 0.1;

pub struct Learned {
    battles: Battles,
    weights: Vec<f32>,
    cells: usize,
    /// By two cells' numbers.
    distances: Vec<u8>,
    /// By side and cell: the way into its territory.
    to_home: BySide<Vec<u8>>,
}

/// A board on the way, and the value of its best continuation.
struct Step<'m> {
    board: Board<&'m Map>,
    order: TurnOrder,
    value: f32,
    /// The next step is that continuation.
    leads_on: bool,
}

impl Learned {
    /// It takes time in proportion to `effort`, which counts the boards that it looks at.
    pub fn of(map: &Map, battles: Battles, effort: usize, mut progress: impl FnMut(usize)) -> Learned {
        let cells = map.cells().len();
        let capped = |distance: u8| distance.min(FAR as u8 - 1);
        let from = |from| map.cells().map(move |to| capped(map.distance(from, to)));
        let mut learned = Learned {
            battles,
            weights: vec![0.0; LAYERS * (BY_DISTANCES + 2 * PAIRS.len() * cells * cells)],
            cells,
            distances: map.cells().flat_map(from).collect(),
            to_home: BySide::from_fn(|side| {
                map.cells().map(|cell| capped(map.distance_home(cell, side))).collect()
            }),
        };
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let openings = Openings::of(map);
        let mut looks = 0;
        while looks < effort {
            progress(looks);
            let done = looks as f32 / effort as f32;
            let rate = FIRST_RATE * (1.0 - done) + LAST_RATE * done;
            let board =
                if rng.random_bool(FROM_THE_START) { Board::new(map) } else { openings.any(&mut rng) };
            let mut later = 0.0;
            for step in learned.play_on(board, &mut looks, &mut rng).iter().rev() {
                let value =
                    if step.leads_on { (1.0 - LAMBDA) * step.value - LAMBDA * later } else { step.value };
                later = DISCOUNT * value;
                learned.train(&step.board, step.order, later, rate);
            }
        }
        learned
    }

    /// A battle is valued like any other board, and only the one that is fought is looked into.
    fn play_on<'m>(
        &self,
        mut board: Board<&'m Map>,
        looks: &mut usize,
        rng: &mut ChaCha8Rng,
    ) -> Vec<Step<'m>> {
        let mut order = TurnOrder::opened_by(Side::BOTH[rng.random_range(0..2)]);
        let mut line = Vec::with_capacity(2 * TURNS);
        for turn in 1..=TURNS {
            let piece = order.active();
            let worth = |after: &Board<&Map>| {
                if after.has_won(piece) { 1.0 } else { -self.value(after, order.next()) }
            };
            let moves: ArrayVec<_, MOST_NEIGHBOURS> = board
                .moves(piece)
                .map(|to| landed(&board, piece, to))
                .map(|after| (after, worth(&after)))
                .collect();
            *looks += moves.len() + 2;
            let Some(&(best, value)) = moves.iter().max_by(|one, other| one.1.total_cmp(&other.1)) else {
                break;
            };
            let after =
                if rng.random_bool(EXPLORING) { moves.choose(rng).map_or(best, |it| it.0) } else { best };
            let has_won = after.has_won(piece);
            let rival = after.rival(piece).filter(|_| !has_won);
            let leads_on = after.pieces == best.pieces && !has_won && (turn < TURNS || rival.is_some());
            line.push(Step { board, order, value, leads_on });
            if has_won {
                break;
            }
            board = after;
            if let Some(defender) = rival {
                let fighters = Fighters { attacker: piece, defender };
                let value = -Lookahead { evaluator: self, order }.battle(&board, fighters);
                line.push(Step { board, order: order.next(), value, leads_on: false });
                let ways = board.map.neighbours(board.cell(piece)).len();
                *looks += ways * (ways + 4);
                board = aftermath(board, fighters, rng);
            }
            order = order.next();
        }
        line
    }

    fn train(&mut self, board: &Board<&Map>, order: TurnOrder, target: f32, rate: f32) {
        let features = self.features(board, order);
        let error = target - squash(features.iter().map(|&at| self.weights[at]).sum());
        features.iter().for_each(|&at| self.weights[at] += rate * error);
    }

    /// Where the board's weights are.
    #[inline]
    fn features(&self, board: &Board<&Map>, order: TurnOrder) -> [usize; FEATURES] {
        let (map, cells, side) = (board.map, self.cells, order.active().side());
        let at = order.0.map(|piece| map.number(board.cell(piece)));
        let is_battle = at[3] == at[0] || at[3] == at[2];
        let layer = [side, side.opponent()].into_iter().fold(usize::from(is_battle), |layer, owner| {
            layer * (UNDROPPED + 1) + flag_state(board.flags[owner], order)
        });
        let flags = BySide::from_fn(|owner| map.number(board.flag_cell(owner)));
        let way = |from: usize, to: usize| usize::from(self.distances[from * cells + to]);
        // To the enemy's flag, or home with it.
        let to_goal: [usize; 4] = std::array::from_fn(|place| {
            let piece = order.0[place];
            match board.carries(piece) {
                true => usize::from(self.to_home[piece.side()][at[place]]),
                false => way(at[place], flags[piece.side().opponent()]),
            }
        });
        let to_own: [usize; 4] = std::array::from_fn(|place| way(at[place], flags[order.0[place].side()]));

        let mut features = [0; FEATURES];
        let start = layer * BY_DISTANCES;
        for one in 0..4 {
            let (next, last) = ((one + 1) % 4, (one + 3) % 4);
            let apart = |other: usize| way(at[one], at[other]);
            let others =
                [(apart(next), apart(last)), (to_own[next], to_own[last]), (to_goal[next], apart(next))];
            for (nth, (second, third)) in (3 * one..).zip(others) {
                features[nth] = start + ((nth * FAR + to_goal[one]) * FAR + second) * FAR + third;
            }
        }
        features[12] = start + 12 * FAR.pow(3) + to_goal.iter().fold(0, |all, one| all * FAR + one);
        let start = LAYERS * BY_DISTANCES + (2 * layer + side as usize) * PAIRS.len() * cells * cells;
        for (nth, (one, other)) in PAIRS.into_iter().enumerate() {
            features[13 + nth] = start + (nth * cells + at[one]) * cells + at[other];
        }
        features
    }
}

impl Evaluator for Learned {
    fn value(&self, board: &Board<&Map>, order: TurnOrder) -> f32 {
        squash(self.features(board, order).iter().map(|&at| self.weights[at]).sum())
    }

    fn battles(&self) -> &Battles {
        &self.battles
    }
}

/// Into −1 to 1.
#[inline]
fn squash(sum: f32) -> f32 {
    sum / (1.0 + sum * sum).sqrt()
}

/// Boards to play on from. Matches from the start would see too few of those that a search comes to.
struct Openings<'m> {
    map: &'m Map,
    cells: Vec<Cell>,
    flags: BySide<Vec<Flag>>,
}

impl<'m> Openings<'m> {
    fn of(map: &'m Map) -> Openings<'m> {
        let flags = BySide::from_fn(|owner| flag_places(map, owner).collect());
        Openings { map, cells: map.cells().collect(), flags }
    }

    fn any(&self, rng: &mut ChaCha8Rng) -> Board<&'m Map> {
        loop {
            let pieces = std::array::from_fn(|_| self.cells[rng.random_range(0..self.cells.len())]);
            let flags = BySide::from_fn(|owner| match rng.random_range(0..10) {
                0..6 => Flag::Home,
                6..9 => self.flags[owner][rng.random_range(1..UNDROPPED)],
                _ => self.flags[owner][rng.random_range(0..self.flags[owner].len())],
            });
            let board = Board { map: self.map, pieces, flags };
            if is_settled(&board) {
                return board;
            }
        }
    }
}

/// Any result of the battle, and any push or retreats.
fn aftermath<'m>(board: Board<&'m Map>, fighters: Fighters, rng: &mut ChaCha8Rng) -> Board<&'m Map> {
    let loser = [Some(fighters.attacker), Some(fighters.defender), None][rng.random_range(0..5) / 2];
    let mut go = |board: Board<&'m Map>, piece: Piece, cells: Vec<Cell>| {
        cells.choose(rng).map_or(board, |&to| landed(&board, piece, to))
    };
    match loser {
        Some(loser) => go(defeated(&board, loser), loser, board.pushes(loser)),
        None => [fighters.attacker, fighters.defender]
            .into_iter()
            .fold(tied(&board, fighters), |board, piece| go(board, piece, board.retreats(piece))),
    }
}
