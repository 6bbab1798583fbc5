//! Which boards lead to which, worked out once because the rules cost far more than a sweep.

use super::cards::{Battles, Stakes};
use super::lookahead::{defeated, landed, tied};
use super::numbering::Numbering;
use super::turn_order::TurnOrder;
use crate::games::capella::{Board, Cell, Fighters, Map, Piece};

/// A battle has the slot that its board would have if the turn were over, which no settled board
/// needs, and holds the defender's value. So every move leads to a value of the opponent's.
#[derive(Default)]
pub struct Graph {
    /// For each board its slot, then where its moves lead.
    pub moves: Lists,
    /// For each battle its slot, and how many retreats the attacker has.
    pub battles: Vec<(u32, u8)>,
    /// For each battle: the attacker's pushes, the defender's, then the defender's retreats after each
    /// of the attacker's.
    aftermaths: Lists,
}

impl Graph {
    /// `None` as soon as it takes more than `most_bytes`. `progress` hears how many boards are listed.
    pub fn new(slots: &impl Numbering, most_bytes: usize, mut progress: impl FnMut(usize)) -> Option<Graph> {
        let mut graph = Graph::default();
        let mut battle_listed = vec![false; slots.count()];
        let mut list = Vec::new();
        for (board, order) in slots.boards() {
            let attacker = order.active();
            list.clear();
            list.push(slots.slot(&board, order));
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
                    graph.add_battle(slots, &after, order.next(), Fighters { attacker, defender });
                }
            }
            graph.moves.push(list.iter().copied());
            if graph.boards().is_multiple_of(10_000) {
                progress(graph.boards());
                if graph.bytes() > most_bytes {
                    return None;
                }
            }
        }
        Some(graph)
    }

    /// A value for each slot, and one more for the side whose opponent has just won.
    pub fn first_values(slots: &impl Numbering) -> Vec<f32> {
        let mut values = vec![0.0; slots.count() + 1];
        values[slots.count()] = -1.0;
        values
    }

    pub fn boards(&self) -> usize {
        self.moves.lengths.len()
    }

    /// A sweep takes time in proportion.
    pub fn bytes(&self) -> usize {
        self.moves.bytes() + self.aftermaths.bytes() + size_of_val(self.battles.as_slice())
    }

    /// Brings the value of each battle in line with those of the boards that can follow it.
    pub fn value_battles(&self, battles: &Battles, values: &mut [f32]) {
        let mut aftermaths = self.aftermaths.iter();
        for &(slot, retreats) in &self.battles {
            let mut next = || aftermaths.next().unwrap_or_default();
            let loss = least(values, next());
            let win = most(values, next());
            let tie = (0..retreats).map(|_| most(values, next())).fold(1.0, f32::min);
            values[slot as usize] = battles.value(Stakes { win, tie, loss });
        }
    }

    fn add_battle(
        &mut self,
        slots: &impl Numbering,
        board: &Board<&Map>,
        next: TurnOrder,
        fighters: Fighters,
    ) {
        let mut add = |board: &Board<&Map>, piece: Piece, cells: Vec<Cell>| {
            self.aftermaths.push(cells.into_iter().map(|to| slots.slot(&landed(board, piece, to), next)));
        };
        for loser in [fighters.defender, fighters.attacker] {
            add(&defeated(board, loser), loser, board.pushes(loser));
        }
        let retreats = board.retreats(fighters.attacker);
        let tied = tied(board, fighters);
        for after in retreats.iter().map(|&to| landed(&tied, fighters.attacker, to)) {
            add(&after, fighters.defender, after.retreats(fighters.defender));
        }
        self.battles.push((slots.slot(board, next) as u32, retreats.len() as u8));
    }
}

#[inline]
pub fn least(values: &[f32], slots: &[u32]) -> f32 {
    slots.iter().map(|&slot| values[slot as usize]).fold(1.0, f32::min)
}

#[inline]
fn most(values: &[f32], slots: &[u32]) -> f32 {
    slots.iter().map(|&slot| values[slot as usize]).fold(-1.0, f32::max)
}

/// Millions of short lists of slots, end to end.
#[derive(Default)]
pub struct Lists {
    slots: Vec<u32>,
    lengths: Vec<u8>,
}

impl Lists {
    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = &self.slots[..];
        self.lengths.iter().map_while(move |&length| rest.split_off(..usize::from(length)))
    }

    fn push(&mut self, slots: impl ExactSizeIterator<Item = usize>) {
        self.lengths.push(slots.len() as u8);
        self.slots.extend(slots.map(|slot| slot as u32));
    }

    fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice()) + self.lengths.len()
    }
}
