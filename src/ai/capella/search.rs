//! Looking several turns ahead of values that are only roughly right.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::cards::Battles;
use super::lookahead::{DISCOUNT, Evaluator, Lookahead};
use super::turn_order::TurnOrder;
use crate::games::BySide;
use crate::games::capella::{self, Board, Flag, Map, View};

/// Past this, values hardly change.
const MOST_TURNS: u8 = 12;

type Key = ([capella::Cell; 4], BySide<Flag>, capella::Piece, u8);

pub struct Search<E> {
    values: E,
    /// How many turns are still to be searched, here and now.
    turns: Cell<u8>,
    known: RefCell<HashMap<Key, f32>>,
    looks: Cell<usize>,
}

impl<E: std::ops::Deref<Target: Evaluator>> Search<E> {
    pub fn new(values: E, turns: u8) -> Search<E> {
        Search { values, turns: turns.into(), known: RefCell::default(), looks: 0.into() }
    }

    /// How many boards it has looked at.
    pub fn looks(&self) -> usize {
        self.looks.get()
    }

    /// Goes a turn deeper for as long as it expects the decision in `view` to look at no more than `effort` boards in all.
    /// It counts boards and not time, so that a seed always gives the same choice.
    pub fn deepened(values: E, effort: usize, view: &View) -> Search<E> {
        let search = Search::new(values, 0);
        let Some(order) = TurnOrder::of(view) else { return search };
        let mut earlier = 1;
        loop {
            let before = search.looks.get();
            Lookahead { evaluator: &search, order }.value(view);
            let spent = search.looks.get() - before;
            let growth = (spent / earlier).max(3);
            if search.looks.get() + spent * growth > effort || search.turns.get() == MOST_TURNS {
                return search;
            }
            earlier = spent.max(1);
            search.turns.update(|turns| turns + 1);
        }
    }
}

impl<E: std::ops::Deref<Target: Evaluator>> Evaluator for Search<E> {
    fn value(&self, board: &Board<&Map>, order: TurnOrder) -> f32 {
        self.looks.update(|looks| looks + 1);
        let turns = self.turns.get();
        if turns == 0 {
            return self.values.value(board, order);
        }
        let key = (board.pieces, board.flags, order.active(), turns);
        if let Some(&value) = self.known.borrow().get(&key) {
            return value;
        }
        self.turns.set(turns - 1);
        let value = DISCOUNT * Lookahead { evaluator: self, order }.best_move(board);
        self.turns.set(turns);
        self.known.borrow_mut().insert(key, value);
        value
    }

    fn battles(&self) -> &Battles {
        self.values.battles()
    }
}
