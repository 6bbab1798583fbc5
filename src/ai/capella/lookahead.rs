//! The value of each step of a turn, given the values of the boards that the turn can end on.

use super::cards::{Battles, Stakes};
use super::turn_order::TurnOrder;
use crate::games::Side;
use crate::games::capella::{Board, Cell, Fighters, Map, Phase, Piece, View};

/// A result a turn later is worth this much, so that a side that is winning gets on with it.
pub const DISCOUNT: f32 = 0.999;

/// Knows the value, for the active side, of a board that awaits a move.
pub trait Evaluator {
    fn value(&self, board: &Board<&Map>, order: TurnOrder) -> f32;

    fn battles(&self) -> &Battles;
}

/// One turn. Every value here is the active side's.
pub struct Lookahead<'a, E> {
    pub evaluator: &'a E,
    pub order: TurnOrder,
}

impl<E: Evaluator> Lookahead<'_, E> {
    /// Turns the active side's value into `side`'s, and back.
    pub fn sign(&self, side: Side) -> f32 {
        if side == self.order.active().side() { 1.0 } else { -1.0 }
    }

    /// The value in any phase between the toss and the end, without a look at any hand.
    pub fn value(&self, view: &View) -> f32 {
        match (view.phase, view.fighters()) {
            (Phase::Battle(_), Some(fighters)) => self.battle(&view.board.borrowed(), fighters),
            (Phase::Push(loser), _) => self.best_push(&view.board.borrowed(), loser),
            (Phase::Retreat(piece), _) => self.best_retreat(&view.board.borrowed(), piece),
            _ => self.best_move(&view.board.borrowed()),
        }
    }

    /// The value if the awaited move, push or retreat goes to `cell`.
    pub fn value_of_going(&self, view: &View, cell: Cell) -> f32 {
        match view.phase {
            Phase::Push(loser) => self.end(&landed(&view.board.borrowed(), loser, cell)),
            Phase::Retreat(piece) => self.retreat(&view.board.borrowed(), piece, cell),
            _ => self.step(&view.board.borrowed(), cell),
        }
    }

    pub fn best_move(&self, board: &Board<&Map>) -> f32 {
        board.moves(self.order.active()).map(|to| self.step(board, to)).fold(-1.0, f32::max)
    }

    /// The attacker's stakes.
    pub fn stakes(&self, board: &Board<&Map>, fighters: Fighters) -> Stakes {
        Stakes {
            win: self.best_push(&defeated(board, fighters.defender), fighters.defender),
            tie: self.best_retreat(&tied(board, fighters), fighters.attacker),
            loss: self.best_push(&defeated(board, fighters.attacker), fighters.attacker),
        }
    }

    pub fn battle(&self, board: &Board<&Map>, fighters: Fighters) -> f32 {
        self.evaluator.battles().value(self.stakes(board, fighters))
    }

    pub fn step(&self, board: &Board<&Map>, to: Cell) -> f32 {
        let attacker = self.order.active();
        let after = landed(board, attacker, to);
        match after.rival(attacker) {
            _ if after.has_won(attacker) => 1.0,
            Some(defender) => self.battle(&after, Fighters { attacker, defender }),
            None => self.end(&after),
        }
    }

    fn best_push(&self, board: &Board<&Map>, loser: Piece) -> f32 {
        let sign = self.sign(loser.side().opponent());
        let values = board.pushes(loser).into_iter().map(|to| sign * self.end(&landed(board, loser, to)));
        sign * values.fold(-1.0, f32::max)
    }

    fn best_retreat(&self, board: &Board<&Map>, piece: Piece) -> f32 {
        let sign = self.sign(piece.side());
        let values = board.retreats(piece).into_iter().map(|to| sign * self.retreat(board, piece, to));
        sign * values.fold(-1.0, f32::max)
    }

    fn retreat(&self, board: &Board<&Map>, piece: Piece, to: Cell) -> f32 {
        let after = landed(board, piece, to);
        match board.rival(piece) {
            Some(defender) => self.best_retreat(&after, defender),
            None => self.end(&after),
        }
    }

    fn end(&self, board: &Board<&Map>) -> f32 {
        -self.evaluator.value(board, self.order.next())
    }
}

/// The board after the piece has come to `cell`.
pub fn landed<'m>(board: &Board<&'m Map>, piece: Piece, cell: Cell) -> Board<&'m Map> {
    let mut after = *board;
    after.land(piece, cell, &mut |_| {});
    after
}

/// The board after a lost battle, before the push.
pub fn defeated<'m>(board: &Board<&'m Map>, loser: Piece) -> Board<&'m Map> {
    let mut after = *board;
    after.defeat(loser, &mut |_| {});
    after
}

/// The board after a tie, before the retreats.
pub fn tied<'m>(board: &Board<&'m Map>, fighters: Fighters) -> Board<&'m Map> {
    let mut after = *board;
    after.tie(fighters, &mut |_| {});
    after
}
