//! Numbers for the boards of any map, lopsided or not.

use super::turn_order::TurnOrder;
use crate::games::capella::{Board, Cell, Flag, Map, Piece};
use crate::games::{BySide, Side};

/// Gives each board that awaits a move a *slot*. Boards that must have one value may share it.
pub trait Numbering {
    fn count(&self) -> usize;

    fn slot(&self, board: &Board<&Map>, order: TurnOrder) -> usize;

    /// Every board that can await a move, once for each slot.
    fn boards(&self) -> impl Iterator<Item = (Board<&Map>, TurnOrder)>;
}

/// A flag is home or with one of two enemies, unless it is dropped.
pub const UNDROPPED: usize = 3;

/// It uses no symmetry. A slot's digits are the active side, the two flags, and the cells in the order of play.
pub struct AllBoards<'m> {
    map: &'m Map,
    cells: Vec<Cell>,
    flags: BySide<Vec<Flag>>,
    /// By owner and cell: the place among `flags` of a flag that is dropped there.
    dropped: BySide<Vec<usize>>,
}

impl<'m> AllBoards<'m> {
    pub fn new(map: &'m Map) -> AllBoards<'m> {
        let flags = BySide::from_fn(|owner| flag_places(map, owner).collect::<Vec<_>>());
        let place = |owner: Side, cell| {
            flags[owner].iter().position(|&flag| flag == Flag::Dropped(cell)).unwrap_or(0)
        };
        let dropped = BySide::from_fn(|owner| map.cells().map(|cell| place(owner, cell)).collect());
        AllBoards { map, cells: map.cells().collect(), flags, dropped }
    }

    /// `None` if no board that awaits a move has this slot.
    pub fn board(&self, mut slot: usize) -> Option<(Board<&'m Map>, TurnOrder)> {
        let mut digit = |base: usize| {
            let digit = slot % base;
            slot /= base;
            digit
        };
        let mut cells: [Cell; 4] = std::array::from_fn(|_| self.cells[digit(self.cells.len())]);
        cells.reverse();
        let [blue, red] =
            [Side::Blue, Side::Red].map(|owner| self.flags[owner][digit(self.flags[owner].len())]);
        let order = TurnOrder::opened_by(Side::BOTH[digit(2)]);
        let mut board = Board { map: self.map, pieces: cells, flags: BySide { red, blue } };
        order.0.into_iter().zip(cells).for_each(|(piece, cell)| board.pieces[piece as usize] = cell);
        is_settled(&board).then_some((board, order))
    }
}

impl Numbering for AllBoards<'_> {
    fn count(&self) -> usize {
        2 * self.flags.red.len() * self.flags.blue.len() * self.cells.len().pow(4)
    }

    fn slot(&self, board: &Board<&Map>, order: TurnOrder) -> usize {
        let flags = Side::BOTH.into_iter().fold(order.active().side() as usize, |slot, owner| {
            let place = match board.flags[owner] {
                Flag::Dropped(cell) => self.dropped[owner][self.map.number(cell)],
                flag => flag_state(flag, order),
            };
            slot * self.flags[owner].len() + place
        });
        order
            .0
            .iter()
            .fold(flags, |slot, &piece| slot * self.cells.len() + self.map.number(board.cell(piece)))
    }

    fn boards(&self) -> impl Iterator<Item = (Board<&Map>, TurnOrder)> {
        (0..self.count()).filter_map(|slot| self.board(slot))
    }
}

/// Home, with the enemy who moves sooner, with the other one, or else [`UNDROPPED`].
#[inline]
pub fn flag_state(flag: Flag, order: TurnOrder) -> usize {
    match flag {
        Flag::Home => 0,
        Flag::Carried(piece) if order.0[..2].contains(&piece) => 1,
        Flag::Carried(_) => 2,
        Flag::Dropped(_) => UNDROPPED,
    }
}

/// Wherever the owner's flag can be (C25).
pub fn flag_places(map: &Map, owner: Side) -> impl Iterator<Item = Flag> {
    let ground =
        map.cells().filter(move |&cell| !map.is_base(cell) && map.territory(cell) != Some(owner.opponent()));
    let carriers = Piece::of_side(owner.opponent()).map(Flag::Carried);
    [Flag::Home].into_iter().chain(carriers).chain(ground.map(Flag::Dropped))
}

/// No battle is on, nobody has won, and no flag waits to be picked up by a piece on its cell.
pub fn is_settled(board: &Board<&Map>) -> bool {
    let apart = (1..4).all(|index| !board.pieces[..index].contains(&board.pieces[index]));
    apart
        && Side::BOTH.into_iter().all(|owner| match board.flags[owner] {
            Flag::Home => board.piece_on(board.map.base(owner), owner.opponent()).is_none(),
            Flag::Carried(piece) => !board.has_won(piece),
            Flag::Dropped(cell) => board.is_empty(cell),
        })
}
