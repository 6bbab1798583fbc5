//! Solves a map by value iteration over every board, without the turn counter.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rand_chacha::ChaCha8Rng;

use super::cards::Stakes;
use super::lookahead::{DISCOUNT, Evaluator, defeated, landed, tied};
use super::slots::{Slots, TurnOrder};
use super::{player, table};
use crate::ai::arena::progress_bar;
use crate::games::Seat;
use crate::games::capella::{Action, Board, Fighters, Map, Piece, View};

/// Iteration ends when a sweep changes no value by more than this.
const TOLERANCE: f32 = 5e-5;
/// A value goes this share of the way to its new estimate. At 1, errors would run round a stand-off
/// for thousands of sweeps.
const DAMPING: f32 = 0.9;
/// Stand-offs settle last. Once fewer boards than this are changing, they get extra rounds.
const FEW_BOARDS: usize = 20_000;
const EXTRA_ROUNDS: usize = 100;

#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    #[error("the {0} map must look the same from both bases, and in a mirror held between them")]
    Asymmetric(&'static str),
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
}

/// Solves every map and writes its table into `folder`, telling `report` a line about each.
pub fn solve(folder: &Path, mut report: impl FnMut(String)) -> Result<(), SolveError> {
    for map in Map::ALL {
        let path = folder.join(format!("{}.table", map.id()));
        let unwritable = |cause| SolveError::Unwritable { path: path.clone(), cause };
        // Find out about a bad folder before the long wait, without harming a table that is there.
        fs::create_dir_all(folder).map_err(unwritable)?;
        let mut file =
            fs::File::options().create(true).write(true).truncate(false).open(&path).map_err(unwritable)?;

        let solution = Solution::of(map)?;
        let bytes =
            table::pack(map, &solution.values[..solution.slots.undropped_count()]).map_err(unwritable)?;
        file.set_len(0).and_then(|()| file.write_all(&bytes)).map_err(unwritable)?;
        let first_score = 50.0 + 50.0 * solution.value(&Board::new(map), TurnOrder::RED_FIRST);
        report(format!(
            "{}: {} boards in {} sweeps; the first mover scores {first_score:.1}%; {} bytes in {}",
            map.id(),
            solution.boards,
            solution.sweeps,
            bytes.len(),
            path.display(),
        ));
    }
    Ok(())
}

/// The value of every board of a map.
pub struct Solution {
    slots: Slots,
    values: Vec<f32>,
    /// Counting a board and its mirror image as one.
    boards: usize,
    sweeps: u32,
}

impl Solution {
    /// Shows its progress on a terminal.
    pub fn of(map: Map) -> Result<Solution, SolveError> {
        let slots = Slots::new(map);
        if !slots.fit_the_map() {
            return Err(SolveError::Asymmetric(map.id()));
        }
        let graph = Graph::new(&slots, map);
        // One slot more, for the side whose opponent has just won.
        let mut values = vec![0.0; slots.count() + 1];
        values[slots.count()] = -1.0;

        let boards = graph.moves.lengths.len();
        let progress = progress_bar(boards as u64, format!("{}: settling boards", map.id()));
        let mut sweeps = 0;
        let mut changing = boards;
        while changing > 0 {
            changing = graph.sweep(&mut values);
            sweeps += 1;
            progress.set_position((boards - changing) as u64);
            progress.set_message(format!("sweep {sweeps}"));
        }
        progress.finish_and_clear();
        // Battles follow from their aftermaths, so they would only swell the table.
        graph.battles.iter().for_each(|&(slot, _)| values[slot as usize] = 0.0);
        Ok(Solution { slots, values, boards, sweeps })
    }

    /// Best play, as a yardstick for the levels. `view` must be of the solved map.
    pub fn choose(&self, view: &View, seat: Seat, rng: &mut ChaCha8Rng) -> Action {
        player::best_action(self, view, seat, rng)
    }
}

impl Evaluator for Solution {
    fn value(&self, board: &Board, order: TurnOrder) -> f32 {
        self.values[self.slots.slot(board, order)]
    }
}

/// Which slots lead to which, worked out once because the rules cost far more than a sweep.
///
/// A battle has the slot that its board would have if the turn were over, which no settled board
/// needs, and holds the defender's value. So every move leads to a value of the opponent's.
#[derive(Default)]
struct Graph {
    /// For each board its slot, then where its moves lead.
    moves: Lists,
    /// For each battle its slot, and how many retreats the attacker has.
    battles: Vec<(u32, u8)>,
    /// For each battle: the attacker's pushes, the defender's, then the defender's retreats after each
    /// of the attacker's.
    aftermaths: Lists,
}

impl Graph {
    fn new(slots: &Slots, map: Map) -> Graph {
        let order = TurnOrder::RED_FIRST;
        let attacker = order.active();
        let progress = progress_bar(slots.boards().count() as u64, format!("{}: listing moves", map.id()));
        let mut graph = Graph::default();
        let mut battle_listed = vec![false; slots.count()];
        for board in slots.boards() {
            let mut list = vec![slots.slot(&board, order)];
            for after in board.moves(attacker).map(|to| landed(&board, attacker, to)) {
                if after.has_won(attacker) {
                    list.push(slots.count());
                    continue;
                }
                let slot = slots.slot(&after, order.next());
                list.push(slot);
                if let Some(defender) = after.rival(attacker)
                    && !std::mem::replace(&mut battle_listed[slot], true)
                {
                    graph.add_battle(slots, slot, &after, Fighters { attacker, defender });
                }
            }
            graph.moves.push(list.into_iter());
            if graph.moves.lengths.len().is_multiple_of(10_000) {
                progress.inc(10_000);
            }
        }
        progress.finish_and_clear();
        graph
    }

    fn add_battle(&mut self, slots: &Slots, slot: usize, board: &Board, fighters: Fighters) {
        let mut add = |board: &Board, piece: Piece, cells: Vec<_>| {
            let ends = cells
                .into_iter()
                .map(|to| slots.slot(&landed(board, piece, to), TurnOrder::RED_FIRST.next()));
            self.aftermaths.push(ends);
        };
        for loser in [fighters.defender, fighters.attacker] {
            add(&defeated(board, loser), loser, board.pushes(loser));
        }
        let retreats = board.retreats(fighters.attacker);
        let board = tied(board, fighters);
        for after in retreats.iter().map(|&to| landed(&board, fighters.attacker, to)) {
            add(&after, fighters.defender, after.retreats(fighters.defender));
        }
        self.battles.push((slot as u32, retreats.len() as u8));
    }

    /// Updates every value in place, and counts the boards that are still changing.
    fn sweep(&self, values: &mut [f32]) -> usize {
        let mut aftermaths = self.aftermaths.iter();
        for &(slot, retreats) in &self.battles {
            let mut next = || aftermaths.next().unwrap_or_default();
            let loss = least(values, next());
            let win = most(values, next());
            let tie = (0..retreats).map(|_| most(values, next())).fold(1.0, f32::min);
            values[slot as usize] = Stakes { win, tie, loss }.value();
        }
        let mut changing = 0;
        let mut slow = Vec::new();
        for list in self.moves.iter() {
            let change = update(values, list);
            changing += usize::from(change > TOLERANCE);
            // A lower bar, since extra rounds help a stand-off only if all of its boards take part.
            if change > TOLERANCE / 20.0 && slow.len() < FEW_BOARDS {
                slow.push(list);
            }
        }
        if slow.len() < FEW_BOARDS {
            for list in std::iter::repeat_n(&slow, EXTRA_ROUNDS).flatten() {
                update(values, list);
            }
        }
        changing
    }
}

/// Moves a board's value towards that of its best move, and returns by how much.
fn update(values: &mut [f32], list: &[u32]) -> f32 {
    let slot = list[0] as usize;
    let change = DAMPING * (-DISCOUNT * least(values, &list[1..]) - values[slot]);
    values[slot] += change;
    change.abs()
}

fn least(values: &[f32], slots: &[u32]) -> f32 {
    slots.iter().map(|&slot| values[slot as usize]).fold(1.0, f32::min)
}

fn most(values: &[f32], slots: &[u32]) -> f32 {
    slots.iter().map(|&slot| values[slot as usize]).fold(-1.0, f32::max)
}

/// Millions of short lists of slots, end to end.
#[derive(Default)]
struct Lists {
    slots: Vec<u32>,
    lengths: Vec<u8>,
}

impl Lists {
    fn push(&mut self, slots: impl ExactSizeIterator<Item = usize>) {
        self.lengths.push(slots.len() as u8);
        self.slots.extend(slots.map(|slot| slot as u32));
    }

    fn iter(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = &self.slots[..];
        self.lengths.iter().map_while(move |&length| rest.split_off(..usize::from(length)))
    }
}
