//! Numbers the boards of a map, so that boards alike but for colour or a mirror share a number.

use crate::games::capella::{Board, Cell, Flag, Map, Piece, View};
use crate::games::{BySide, Side};

/// The pieces in the order they will move, the active one first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnOrder(pub [Piece; 4]);

impl TurnOrder {
    /// The order of the boards that [`Slots::boards`] lists.
    pub const RED_FIRST: TurnOrder = TurnOrder([Piece::Red1, Piece::Blue1, Piece::Red2, Piece::Blue2]);

    /// `None` before the toss.
    pub fn of(view: &View) -> Option<TurnOrder> {
        let active = view.active_in(view.turns)?;
        let next = view.active_in(view.turns + 1)?;
        Some(TurnOrder([active, next, active.teammate(), next.teammate()]))
    }

    pub fn active(self) -> Piece {
        self.0[0]
    }

    /// The order one turn later.
    pub fn next(self) -> TurnOrder {
        let TurnOrder([one, two, three, four]) = self;
        TurnOrder([two, three, four, one])
    }
}

/// A flag is home or with one of two enemies, unless it is dropped.
const UNDROPPED: usize = 3;

/// A slot's digits are the state of the two flags, then the four cells in the order of play, all as
/// if red were active. The boards without a dropped flag come first.
pub struct Slots {
    map: Map,
    cells: Vec<Cell>,
    /// Each cell's number as the active side sees it: plain, and mirrored left to right.
    seen: BySide<[Vec<usize>; 2]>,
}

impl Slots {
    pub fn new(map: Map) -> Slots {
        let cells: Vec<Cell> = map.cells().collect();
        let last_rank = cells.iter().map(|cell| cell.rank()).max().unwrap_or(0);
        let image = |cell: Cell, side: Side, mirrored: bool| {
            let rank = if side == Side::Red { cell.rank() } else { last_rank - cell.rank() };
            let mut row: Vec<Cell> = cells.iter().copied().filter(|other| other.rank() == rank).collect();
            if mirrored {
                row.reverse();
            }
            map.number(row.get(usize::from(cell.file())).copied().unwrap_or(cell))
        };
        let seen = BySide::from_fn(|side| {
            [false, true].map(|mirrored| cells.iter().map(|&cell| image(cell, side, mirrored)).collect())
        });
        Slots { map, cells, seen }
    }

    /// Whether the map has the symmetries that the numbering takes for granted.
    pub fn fit_the_map(&self) -> bool {
        let map = self.map;
        Side::BOTH.into_iter().all(|side| {
            self.seen[side].iter().all(|numbers| {
                let image = |cell| self.cells[numbers[map.number(cell)]];
                let owner = |owner: Side| if side == Side::Red { owner } else { owner.opponent() };
                map.lines().iter().all(|&[one, other]| map.distance(image(one), image(other)) == 1)
                    && map.cells().all(|cell| map.territory(image(cell)) == map.territory(cell).map(owner))
                    && Side::BOTH.into_iter().all(|base| image(map.base(base)) == map.base(owner(base)))
            })
        })
    }

    pub fn count(&self) -> usize {
        self.undropped_count() + self.flag_states().pow(2) * self.placements()
    }

    pub fn undropped_count(&self) -> usize {
        UNDROPPED * UNDROPPED * self.placements()
    }

    /// The board's number, below [`Slots::count`].
    pub fn slot(&self, board: &Board, order: TurnOrder) -> usize {
        let side = order.active().side();
        let pieces = order.0.map(|piece| self.map.number(board.cell(piece)));
        let [plain, mirrored] = self.seen[side].each_ref().map(|numbers| {
            let [own, enemy] = [side, side.opponent()].map(|owner| match board.flags[owner] {
                Flag::Home => 0,
                Flag::Carried(piece) if order.0[..2].contains(&piece) => 1,
                Flag::Carried(_) => 2,
                Flag::Dropped(cell) => UNDROPPED + numbers[self.map.number(cell)],
            });
            let flags = match own.max(enemy) < UNDROPPED {
                true => own * UNDROPPED + enemy,
                false => UNDROPPED * UNDROPPED + own * self.flag_states() + enemy,
            };
            pieces.iter().fold(flags, |slot, &piece| slot * self.cells.len() + numbers[piece])
        });
        plain.min(mirrored)
    }

    /// Every board that can await a move, once, with red 1 active.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        let layers = self
            .flags(Side::Red)
            .flat_map(|red| self.flags(Side::Blue).map(move |blue| BySide { red, blue }));
        layers.flat_map(move |flags| {
            let boards = (0..self.placements()).map(move |placement| self.board(flags, placement));
            boards.filter(|board| is_settled(board) && self.is_first_of_its_pair(board))
        })
    }

    fn board(&self, flags: BySide<Flag>, mut placement: usize) -> Board {
        let mut board = Board { map: self.map, pieces: [self.cells[0]; 4], flags };
        for piece in TurnOrder::RED_FIRST.0.into_iter().rev() {
            board.pieces[piece as usize] = self.cells[placement % self.cells.len()];
            placement /= self.cells.len();
        }
        board
    }

    /// Of a board and its mirror image, exactly one passes.
    fn is_first_of_its_pair(&self, board: &Board) -> bool {
        let flags = Side::BOTH.into_iter().filter_map(|owner| match board.flags[owner] {
            Flag::Dropped(cell) => Some(cell),
            _ => None,
        });
        let numbers = flags
            .chain(TurnOrder::RED_FIRST.0.map(|piece| board.cell(piece)))
            .map(|cell| self.map.number(cell));
        numbers.clone().le(numbers.map(|number| self.seen.red[1][number]))
    }

    /// Wherever the owner's flag can be (C25).
    fn flags(&self, owner: Side) -> impl Iterator<Item = Flag> {
        let map = self.map;
        let ground = map
            .cells()
            .filter(move |&cell| !map.is_base(cell) && map.territory(cell) != Some(owner.opponent()));
        let carriers = Piece::of_side(owner.opponent()).map(Flag::Carried);
        [Flag::Home].into_iter().chain(carriers).chain(ground.map(Flag::Dropped))
    }

    fn flag_states(&self) -> usize {
        UNDROPPED + self.cells.len()
    }

    fn placements(&self) -> usize {
        self.cells.len().pow(4)
    }
}

/// No battle is on, nobody has won, and no flag waits to be picked up by a piece on its cell.
fn is_settled(board: &Board) -> bool {
    let apart = (1..4).all(|index| !board.pieces[..index].contains(&board.pieces[index]));
    apart
        && Side::BOTH.into_iter().all(|owner| match board.flags[owner] {
            Flag::Home => board.piece_on(board.map.base(owner), owner.opponent()).is_none(),
            Flag::Carried(piece) => !board.has_won(piece),
            Flag::Dropped(cell) => board.is_empty(cell),
        })
}
