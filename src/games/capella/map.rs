//! The maps (C2), read from the embedded TOML files.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Cell, Piece};
use crate::games::{BySide, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Map {
    #[default]
    Classic,
    Skirmish,
}

static LAYOUTS: LazyLock<[Layout; 2]> = LazyLock::new(|| {
    [
        include_str!("../../../assets/capella/classic.toml"),
        include_str!("../../../assets/capella/skirmish.toml"),
    ]
    .map(|text| Layout::new(toml::from_str(text).expect("tests read every embedded map")))
});

/// The methods that take a cell panic unless the map [has](Map::has) it.
impl Map {
    pub const ALL: [Map; 2] = [Map::Classic, Map::Skirmish];

    /// The spelling in records.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The number of turns after which a match is drawn (C21).
    pub fn turn_limit(self) -> u16 {
        4 * self.layout().file.round_limit
    }

    /// In the order of their names.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.layout().file.cells.iter().map(|entry| entry.name)
    }

    pub fn has(self, cell: Cell) -> bool {
        self.layout().numbers[cell.code()] != ABSENT
    }

    /// The cell's place among [`Map::cells`].
    pub fn number(self, cell: Cell) -> usize {
        usize::from(self.layout().numbers[cell.code()])
    }

    /// Each line once.
    pub fn lines(self) -> &'static [[Cell; 2]] {
        &self.layout().file.lines
    }

    pub fn base(self, side: Side) -> Cell {
        self.layout().file.bases[side]
    }

    pub fn is_base(self, cell: Cell) -> bool {
        Side::BOTH.into_iter().any(|side| self.base(side) == cell)
    }

    pub fn start(self, piece: Piece) -> Cell {
        self.layout().file.starts[&piece]
    }

    /// Whose territory the cell is in; `None` where it is neutral.
    pub fn territory(self, cell: Cell) -> Option<Side> {
        match self.entry(cell).territory {
            Territory::Red => Some(Side::Red),
            Territory::Blue => Some(Side::Blue),
            Territory::Neutral => None,
        }
    }

    /// Where to draw the cell: x and y from 0 to 100, y downwards.
    pub fn point(self, cell: Cell) -> (u8, u8) {
        let entry = self.entry(cell);
        (entry.x, entry.y)
    }

    /// In the order of their names.
    pub fn neighbours(self, cell: Cell) -> &'static [Cell] {
        &self.layout().neighbours[self.number(cell)]
    }

    /// The fewest lines between two cells.
    pub fn distance(self, from: Cell, to: Cell) -> u8 {
        self.layout().distances[self.number(from)][self.number(to)]
    }

    fn entry(self, cell: Cell) -> &'static CellEntry {
        &self.layout().file.cells[self.number(cell)]
    }

    fn layout(self) -> &'static Layout {
        &LAYOUTS[self as usize]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapFile {
    round_limit: u16,
    cells: Vec<CellEntry>,
    lines: Vec<[Cell; 2]>,
    bases: BySide<Cell>,
    starts: BTreeMap<Piece, Cell>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CellEntry {
    name: Cell,
    x: u8,
    y: u8,
    territory: Territory,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Territory {
    Red,
    Blue,
    Neutral,
}

const ABSENT: u8 = u8::MAX;

/// A map file with what follows from it, by cell number.
struct Layout {
    file: MapFile,
    numbers: [u8; 256],
    neighbours: Vec<Vec<Cell>>,
    distances: Vec<Vec<u8>>,
}

impl Layout {
    fn new(mut file: MapFile) -> Layout {
        file.cells.sort_by_key(|entry| entry.name);
        let count = file.cells.len();
        let mut numbers = [ABSENT; 256];
        let mut distances = vec![vec![u8::MAX; count]; count];
        for (number, entry) in file.cells.iter().enumerate() {
            numbers[entry.name.code()] = number as u8;
            distances[number][number] = 0;
        }

        let mut neighbours = vec![Vec::new(); count];
        for (from, to) in file.lines.iter().flat_map(|&[one, other]| [(one, other), (other, one)]) {
            let [start, end] = [from, to].map(|cell| usize::from(numbers[cell.code()]));
            neighbours[start].push(to);
            distances[start][end] = 1;
        }
        neighbours.iter_mut().for_each(|cells| cells.sort());

        // Floyd–Warshall.
        for via in 0..count {
            for from in 0..count {
                for to in 0..count {
                    let through = distances[from][via].saturating_add(distances[via][to]);
                    distances[from][to] = distances[from][to].min(through);
                }
            }
        }
        Layout { file, numbers, neighbours, distances }
    }
}
