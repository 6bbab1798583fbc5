//! Where pieces and flags are, where a piece can go, and what happens to flags when it does.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Cell, Event, Fighters, Map, Piece, Refusal, Shared};
use crate::games::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Flag {
    Home,
    Carried(Piece),
    Dropped(Cell),
}

/// A search copies millions of boards, so it only borrows their map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board<M = Shared<Map>> {
    pub map: M,
    /// In the order of [`Piece::ALL`].
    pub pieces: [Cell; 4],
    /// By owner.
    pub flags: BySide<Flag>,
}

impl<M: Deref<Target = Map>> Board<M> {
    /// C3.
    pub fn new(map: M) -> Board<M> {
        Board {
            pieces: Piece::ALL.map(|piece| map.start(piece)),
            flags: BySide::from_fn(|_| Flag::Home),
            map,
        }
    }

    pub fn borrowed(&self) -> Board<&Map> {
        Board { map: &self.map, pieces: self.pieces, flags: self.flags }
    }

    pub fn cell(&self, piece: Piece) -> Cell {
        self.pieces[piece as usize]
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        !self.pieces.contains(&cell)
    }

    pub fn piece_on(&self, cell: Cell, side: Side) -> Option<Piece> {
        Piece::of_side(side).into_iter().find(|&piece| self.cell(piece) == cell)
    }

    /// The enemy on the same cell.
    pub fn rival(&self, piece: Piece) -> Option<Piece> {
        self.piece_on(self.cell(piece), piece.side().opponent())
    }

    /// Whether the piece has the enemy's flag.
    pub fn carries(&self, piece: Piece) -> bool {
        self.flags[piece.side().opponent()] == Flag::Carried(piece)
    }

    /// Where the owner's flag is, be it home, carried or dropped.
    pub fn flag_cell(&self, owner: Side) -> Cell {
        match self.flags[owner] {
            Flag::Home => self.map.base(owner),
            Flag::Carried(piece) => self.cell(piece),
            Flag::Dropped(cell) => cell,
        }
    }

    /// Whether the piece carries the enemy's flag in its own territory (C19).
    pub fn has_won(&self, piece: Piece) -> bool {
        self.carries(piece) && self.map.territory(self.cell(piece)) == Some(piece.side())
    }

    /// Why the piece may not enter a neighbouring cell (C7).
    pub(super) fn obstacle(&self, piece: Piece, to: Cell) -> Option<Refusal> {
        if self.cell(piece.teammate()) == to {
            Some(Refusal::Teammate { teammate: piece.teammate(), cell: to })
        } else if !self.is_empty(to) && self.map.is_base(to) {
            Some(Refusal::OccupiedBase { cell: to })
        } else {
            None
        }
    }

    /// Where the piece may move (C6, C7).
    pub fn moves(&self, piece: Piece) -> impl Iterator<Item = Cell> {
        let neighbours = self.map.neighbours(self.cell(piece));
        neighbours.iter().copied().filter(move |&to| self.obstacle(piece, to).is_none())
    }

    /// Where the loser of a battle may be pushed (C15).
    pub fn pushes(&self, loser: Piece) -> Vec<Cell> {
        let from = self.cell(loser);
        let walks = self.map.neighbours(from).iter().flat_map(|&middle| self.map.neighbours(middle));
        self.empty_or_nearest(from, walks)
    }

    /// Where a fighter may retreat (C17).
    pub fn retreats(&self, fighter: Piece) -> Vec<Cell> {
        let from = self.cell(fighter);
        self.empty_or_nearest(from, self.map.neighbours(from).iter())
    }

    /// The empty cells among `wanted`, sorted, or failing those the nearest empty cells (C18).
    fn empty_or_nearest<'a>(&self, from: Cell, wanted: impl Iterator<Item = &'a Cell>) -> Vec<Cell> {
        let mut cells: Vec<Cell> = wanted.copied().filter(|&cell| self.is_empty(cell)).collect();
        cells.sort_unstable();
        cells.dedup();
        if cells.is_empty() {
            let empty = self.map.cells().filter(|&cell| self.is_empty(cell));
            let nearest = empty.clone().map(|cell| self.map.distance(from, cell)).min();
            cells.extend(empty.filter(|&cell| Some(self.map.distance(from, cell)) == nearest));
        }
        cells
    }

    /// Puts the piece on a cell, where it touches the flags (C8, C9). An enemy's cell holds none to touch.
    pub fn land(&mut self, piece: Piece, cell: Cell, tell: &mut impl FnMut(Event)) {
        self.pieces[piece as usize] = cell;
        let own = piece.side();
        let enemy = piece.side().opponent();
        if !matches!(self.flags[enemy], Flag::Carried(_)) && self.flag_cell(enemy) == cell {
            self.capture(piece, tell);
        }
        if self.flags[own] == Flag::Dropped(cell) {
            self.send_home(own, tell);
        }
    }

    /// The loser of a battle gives up the flag it carried (C14).
    pub fn defeat(&mut self, loser: Piece, tell: &mut impl FnMut(Event)) {
        if self.carries(loser) {
            self.send_home(loser.side().opponent(), tell);
        }
    }

    /// The fighters of a tied battle drop the flags they carried (C16).
    pub fn tie(&mut self, fighters: Fighters, tell: &mut impl FnMut(Event)) {
        for piece in [fighters.attacker, fighters.defender] {
            if self.carries(piece) {
                let owner = piece.side().opponent();
                let cell = self.cell(piece);
                self.flags[owner] = Flag::Dropped(cell);
                tell(Event::FlagDropped { owner, by: piece, cell });
            }
        }
    }

    /// An enemy waiting on the base takes the flag at once (C10).
    pub fn send_home(&mut self, owner: Side, tell: &mut impl FnMut(Event)) {
        self.flags[owner] = Flag::Home;
        tell(Event::FlagSentHome { owner });
        if let Some(waiting) = self.piece_on(self.map.base(owner), owner.opponent()) {
            self.capture(waiting, tell);
        }
    }

    fn capture(&mut self, piece: Piece, tell: &mut impl FnMut(Event)) {
        let owner = piece.side().opponent();
        self.flags[owner] = Flag::Carried(piece);
        tell(Event::FlagCaptured { owner, by: piece, cell: self.cell(piece) });
    }
}
