//! Numbers the boards of a symmetric map, so that boards alike but for colour or a mirror share a number.

use super::numbering::{Numbering, UNDROPPED, flag_places, flag_state, is_settled};
use super::turn_order::TurnOrder;
use crate::games::capella::{Board, Cell, Flag, Map};
use crate::games::{BySide, Side};

/// A slot's digits are the state of the two flags, then the four cells in the order of play, all as
/// if red were active. The boards without a dropped flag come first.
pub struct Slots<'m> {
    map: &'m Map,
    cells: Vec<Cell>,
    /// Each cell's number as the active side sees it: plain, and mirrored left to right.
    seen: BySide<[Vec<usize>; 2]>,
}

impl<'m> Slots<'m> {
    pub fn new(map: &'m Map) -> Slots<'m> {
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

    pub fn undropped_count(&self) -> usize {
        UNDROPPED * UNDROPPED * self.placements()
    }

    fn board(&self, flags: BySide<Flag>, mut placement: usize) -> Board<&'m Map> {
        let mut board = Board { map: self.map, pieces: [self.cells[0]; 4], flags };
        for piece in TurnOrder::RED_FIRST.0.into_iter().rev() {
            board.pieces[piece as usize] = self.cells[placement % self.cells.len()];
            placement /= self.cells.len();
        }
        board
    }

    /// Of a board and its mirror image, exactly one passes.
    fn is_first_of_its_pair(&self, board: &Board<&Map>) -> bool {
        let flags = Side::BOTH.into_iter().filter_map(|owner| match board.flags[owner] {
            Flag::Dropped(cell) => Some(cell),
            _ => None,
        });
        let numbers = flags
            .chain(TurnOrder::RED_FIRST.0.map(|piece| board.cell(piece)))
            .map(|cell| self.map.number(cell));
        numbers.clone().le(numbers.map(|number| self.seen.red[1][number]))
    }

    fn flag_states(&self) -> usize {
        UNDROPPED + self.cells.len()
    }

    fn placements(&self) -> usize {
        self.cells.len().pow(4)
    }
}

impl Numbering for Slots<'_> {
    fn count(&self) -> usize {
        self.undropped_count() + self.flag_states().pow(2) * self.placements()
    }

    fn slot(&self, board: &Board<&Map>, order: TurnOrder) -> usize {
        let side = order.active().side();
        let pieces = order.0.map(|piece| self.map.number(board.cell(piece)));
        let [plain, mirrored] = self.seen[side].each_ref().map(|numbers| {
            let [own, enemy] = [side, side.opponent()].map(|owner| match board.flags[owner] {
                Flag::Dropped(cell) => UNDROPPED + numbers[self.map.number(cell)],
                flag => flag_state(flag, order),
            });
            let flags = match own.max(enemy) < UNDROPPED {
                true => own * UNDROPPED + enemy,
                false => UNDROPPED * UNDROPPED + own * self.flag_states() + enemy,
            };
            pieces.iter().fold(flags, |slot, &piece| slot * self.cells.len() + numbers[piece])
        });
        plain.min(mirrored)
    }

    fn boards(&self) -> impl Iterator<Item = (Board<&Map>, TurnOrder)> {
        let layers = flag_places(self.map, Side::Red)
            .flat_map(|red| flag_places(self.map, Side::Blue).map(move |blue| BySide { red, blue }));
        layers.flat_map(move |flags| {
            let boards = (0..self.placements()).map(move |placement| self.board(flags, placement));
            boards
                .filter(|board| is_settled(board) && self.is_first_of_its_pair(board))
                .map(|board| (board, TurnOrder::RED_FIRST))
        })
    }
}
