//! The value of each step of a turn, given the values of the boards that the turn can end on.

use super::cards::Stakes;
use super::slots::TurnOrder;
use crate::games::Side;
use crate::games::capella::{Board, Cell, Fighters, Phase, Piece, View};

/// A result a turn later is worth this much, so that a side that is winning gets on with it.
pub const DISCOUNT: f32 = 0.999;

/// Knows the value, for the active side, of a board that awaits a move.
pub trait Evaluator {
    fn value(&self, board: &Board, order: TurnOrder) -> f32;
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
            (Phase::Battle(_), Some(fighters)) => self.stakes(&view.board, fighters).value(),
            (Phase::Push(loser), _) => self.best_push(&view.board, loser),
            (Phase::Retreat(piece), _) => self.best_retreat(&view.board, piece),
            _ => self.best_move(&view.board),
        }
    }

    /// The value if the awaited move, push or retreat goes to `cell`.
    pub fn value_of_going(&self, view: &View, cell: Cell) -> f32 {
        match view.phase {
            Phase::Push(loser) => self.end(&landed(&view.board, loser, cell)),
            Phase::Retreat(piece) => self.retreat(&view.board, piece, cell),
            _ => self.step(&view.board, cell),
        }
    }

    pub fn best_move(&self, board: &Board) -> f32 {
        board.moves(self.order.active()).map(|to| self.step(board, to)).fold(-1.0, f32::max)
    }

    /// The attacker's stakes.
    pub fn stakes(&self, board: &Board, fighters: Fighters) -> Stakes {
        Stakes {
            win: self.best_push(&defeated(board, fighters.defender), fighters.defender),
            tie: self.best_retreat(&tied(board, fighters), fighters.attacker),
            loss: self.best_push(&defeated(board, fighters.attacker), fighters.attacker),
        }
    }

    fn step(&self, board: &Board, to: Cell) -> f32 {
        let attacker = self.order.active();
        let after = landed(board, attacker, to);
        match after.rival(attacker) {
            _ if after.has_won(attacker) => 1.0,
            Some(defender) => self.stakes(&after, Fighters { attacker, defender }).value(),
            None => self.end(&after),
        }
    }

    fn best_push(&self, board: &Board, loser: Piece) -> f32 {
        let sign = self.sign(loser.side().opponent());
        let values = board.pushes(loser).into_iter().map(|to| sign * self.end(&landed(board, loser, to)));
        sign * values.fold(-1.0, f32::max)
    }

    fn best_retreat(&self, board: &Board, piece: Piece) -> f32 {
        let sign = self.sign(piece.side());
        let values = board.retreats(piece).into_iter().map(|to| sign * self.retreat(board, piece, to));
        sign * values.fold(-1.0, f32::max)
    }

    fn retreat(&self, board: &Board, piece: Piece, to: Cell) -> f32 {
        let after = landed(board, piece, to);
        match board.rival(piece) {
            Some(defender) => self.best_retreat(&after, defender),
            None => self.end(&after),
        }
    }

    fn end(&self, board: &Board) -> f32 {
        -self.evaluator.value(board, self.order.next())
    }
}

/// The board after the piece has come to `cell`.
pub fn landed(board: &Board, piece: Piece, cell: Cell) -> Board {
    let mut after = *board;
    after.land(piece, cell, &mut |_| {});
    after
}

/// The board after a lost battle, before the push.
pub fn defeated(board: &Board, loser: Piece) -> Board {
    let mut after = *board;
    after.defeat(loser, &mut |_| {});
    after
}

/// The board after a tie, before the retreats.
pub fn tied(board: &Board, fighters: Fighters) -> Board {
    let mut after = *board;
    after.tie(fighters, &mut |_| {});
    after
}
