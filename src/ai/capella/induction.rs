//! Solves a small map of any shape, backwards from its last turn.

use super::cards::Battles;
use super::graph::{Graph, least};
use super::lookahead::Evaluator;
use super::numbering::{AllBoards, Numbering};
use super::turn_order::TurnOrder;
use crate::games::Side;
use crate::games::capella::{Board, Map};

/// For the graph and two values a slot. A map of 13 cells usually fits.
const MOST_BYTES: usize = 160 << 20;
/// Bytes of the graph that are read in all turns together.
const MOST_WORK: usize = 14_000_000_000;
/// Where the turn limit is too far away, a value that moves less than this in two rounds has settled.
const SETTLED: f32 = 5e-4;
/// Too slight to move a score, and enough for a side that is winning to get on with it.
const DISCOUNT: f32 = 0.9999;

/// The value of each board when a whole match's turns are left.
pub struct Induction<'a> {
    slots: AllBoards<'a>,
    battles: &'a Battles,
    values: Vec<f32>,
}

impl<'a> Induction<'a> {
    /// `None` if it would take too much memory or time. `progress` hears shares from 0 to 1.
    pub fn of(map: &'a Map, battles: &'a Battles, progress: &mut dyn FnMut(f32)) -> Option<Induction<'a>> {
        let slots = AllBoards::new(map);
        let room = MOST_BYTES.checked_sub(slots.count() * (2 * size_of::<f32>() + 1))?;
        // About a third of the slots are boards.
        let graph = Graph::new(&slots, room, |listed| progress(0.6 * listed as f32 / slots.count() as f32))?;
        let limit = usize::from(map.turn_limit());
        let turns = limit.min(MOST_WORK / graph.bytes());
        let starts = Side::BOTH.map(|first| slots.slot(&Board::new(map), TurnOrder::opened_by(first)));
        let mut values = Graph::first_values(&slots);
        let mut earlier = values.clone();
        let mut history = Vec::new();
        for turn in 0..turns {
            progress(0.2 + 0.8 * turn as f32 / turns as f32);
            graph.value_battles(battles, &mut values);
            for list in graph.moves.iter() {
                earlier[list[0] as usize] = -DISCOUNT * least(&values, &list[1..]);
            }
            std::mem::swap(&mut values, &mut earlier);
            history.push(starts.map(|start| values[start]));
        }
        let stays = |then: &[f32; 2]| {
            starts.iter().zip(then).all(|(&start, then)| (values[start] - then).abs() < SETTLED)
        };
        (turns == limit || history.iter().rev().take(8).all(stays)).then_some(Induction {
            slots,
            battles,
            values,
        })
    }
}

impl Evaluator for Induction<'_> {
    fn value(&self, board: &Board<&Map>, order: TurnOrder) -> f32 {
        self.values[self.slots.slot(board, order)]
    }

    fn battles(&self) -> &Battles {
        self.battles
    }
}
