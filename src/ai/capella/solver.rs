//! Solves a map by value iteration over every board, without the turn counter.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rand_chacha::ChaCha8Rng;

use super::cards::Battles;
use super::graph::{Graph, least};
use super::lookahead::{DISCOUNT, Evaluator};
use super::numbering::Numbering;
use super::slots::Slots;
use super::turn_order::TurnOrder;
use super::{player, table};
use crate::ai::arena::progress_bar;
use crate::games::Seat;
use crate::games::capella::{Action, Board, BuiltInMap, Deck, Map, Shared, View};

/// A little more than `classic` needs.
const MOST_CELLS: usize = 21;
const MOST_BYTES: usize = 1 << 30;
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
    #[error("the map must look the same from both bases, and in a mirror held between them")]
    Asymmetric,
    #[error("the map is too large to solve")]
    TooLarge,
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
}

/// Solves every map and writes its table into `folder`, telling `report` a line about each.
pub fn solve(folder: &Path, mut report: impl FnMut(String)) -> Result<(), SolveError> {
    for name in BuiltInMap::ALL {
        let map = name.map();
        let path = folder.join(format!("{}.table", name.id()));
        let unwritable = |cause| SolveError::Unwritable { path: path.clone(), cause };
        // Find out about a bad folder before the long wait, without harming a table that is there.
        fs::create_dir_all(folder).map_err(unwritable)?;
        let mut file =
            fs::File::options().create(true).write(true).truncate(false).open(&path).map_err(unwritable)?;

        let solution = Solution::of(map, Deck::usual())?;
        let bytes =
            table::pack(map, &solution.values[..solution.slots.undropped_count()]).map_err(unwritable)?;
        file.set_len(0).and_then(|()| file.write_all(&bytes)).map_err(unwritable)?;
        let first_score = 50.0 + 50.0 * solution.value(&Board::new(map), TurnOrder::RED_FIRST);
        report(format!(
            "{}: {} boards in {} sweeps; the first mover scores {first_score:.1}%; {} bytes in {}",
            name.id(),
            solution.boards,
            solution.sweeps,
            bytes.len(),
            path.display(),
        ));
    }
    Ok(())
}

/// The value of every board of a symmetric map.
pub struct Solution<'m> {
    slots: Slots<'m>,
    battles: Battles,
    values: Vec<f32>,
    /// Counting a board and its mirror image as one.
    boards: usize,
    sweeps: u32,
}

impl<'m> Solution<'m> {
    /// Shows its progress on a terminal.
    pub fn of(map: &'m Map, deck: Shared<Deck>) -> Result<Solution<'m>, SolveError> {
        let slots = Slots::new(map);
        if !slots.fit_the_map() {
            return Err(SolveError::Asymmetric);
        }
        if map.cells().len() > MOST_CELLS {
            return Err(SolveError::TooLarge);
        }
        let progress = progress_bar(slots.boards().count() as u64, "listing moves".into());
        let graph = Graph::new(&slots, MOST_BYTES, |listed| progress.set_position(listed as u64));
        let graph = graph.ok_or(SolveError::TooLarge)?;
        let battles = Battles::new(deck, usize::MAX);
        let mut values = Graph::first_values(&slots);
        let boards = graph.boards();
        progress.set_prefix("settling boards");
        let mut sweeps = 0;
        let mut changing = boards;
        while changing > 0 {
            changing = sweep(&graph, &battles, &mut values);
            sweeps += 1;
            progress.set_position((boards - changing) as u64);
            progress.set_message(format!("sweep {sweeps}"));
        }
        progress.finish_and_clear();
        // Battles follow from their aftermaths, so they would only swell the table.
        graph.battles.iter().for_each(|&(slot, _)| values[slot as usize] = 0.0);
        Ok(Solution { slots, battles, values, boards, sweeps })
    }

    /// Best play, as a yardstick for the levels. `view` must be of the solved map.
    pub fn choose(&self, view: &View, seat: Seat, rng: &mut ChaCha8Rng) -> Action {
        player::best_action(self, view, seat, rng)
    }
}

impl Evaluator for Solution<'_> {
    fn value(&self, board: &Board<&Map>, order: TurnOrder) -> f32 {
        self.values[self.slots.slot(board, order)]
    }

    fn battles(&self) -> &Battles {
        &self.battles
    }
}

/// Updates every value in place, and counts the boards that are still changing.
fn sweep(graph: &Graph, battles: &Battles, values: &mut [f32]) -> usize {
    graph.value_battles(battles, values);
    let mut changing = 0;
    let mut slow = Vec::new();
    for list in graph.moves.iter() {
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

/// Moves a board's value towards that of its best move, and returns by how much.
fn update(values: &mut [f32], list: &[u32]) -> f32 {
    let slot = list[0] as usize;
    let change = DAMPING * (-DISCOUNT * least(values, &list[1..]) - values[slot]);
    values[slot] += change;
    change.abs()
}
