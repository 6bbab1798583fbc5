//! A map that is known to be legal (C2), and the two built-in ones.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::map_file::{CellEntry, MapFile};
use super::mistake::Mistake;
use super::{Cell, Piece, Shared};
use crate::games::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BuiltInMap {
    #[default]
    Classic,
    Skirmish,
}

impl BuiltInMap {
    pub const ALL: [BuiltInMap; 2] = [BuiltInMap::Classic, BuiltInMap::Skirmish];

    /// The spelling in records.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn text(self) -> &'static str {
        match self {
            BuiltInMap::Classic => include_str!("../../../assets/capella/classic.toml"),
            BuiltInMap::Skirmish => include_str!("../../../assets/capella/skirmish.toml"),
        }
    }

    pub fn map(self) -> &'static Map {
        static MAPS: LazyLock<[Map; 2]> = LazyLock::new(|| {
            BuiltInMap::ALL.map(|name| {
                let map = toml::from_str(name.text()).ok().and_then(|file| Map::new(file).ok());
                Map { built_in: Some(name), ..map.expect("tests read every embedded map") }
            })
        });
        &MAPS[self as usize]
    }

    pub fn shared(self) -> Shared<Map> {
        Shared::BuiltIn(self.map())
    }
}

const ABSENT: u8 = u8::MAX;

/// A map file with what follows from it. The methods that take a cell panic unless the map [has](Map::has) it.
pub struct Map {
    /// A copy of a built-in map is someone's own.
    pub built_in: Option<BuiltInMap>,
    file: MapFile,
    numbers: [u8; 256],
    /// These two go by a cell's number.
    neighbours: Vec<Vec<Cell>>,
    distances: Vec<Vec<u8>>,
}

impl Map {
    pub fn new(mut file: MapFile) -> Result<Map, Vec<Mistake>> {
        let mistakes = file.mistakes();
        if !mistakes.is_empty() {
            return Err(mistakes);
        }
        file.cells.sort_by_key(|entry| entry.name);
        file.lines = file.distinct_lines();
        let mut numbers = [ABSENT; 256];
        for (number, entry) in (0..).zip(&file.cells) {
            numbers[entry.name.code()] = number;
        }
        let neighbours: Vec<Vec<Cell>> = file.cells.iter().map(|entry| file.neighbours(entry.name)).collect();
        let number = |cell: &Cell| usize::from(numbers[cell.code()]);
        // Breadth first.
        let from = |start: usize| {
            let mut distances = vec![u8::MAX; neighbours.len()];
            distances[start] = 0;
            let mut waiting = std::collections::VecDeque::from([start]);
            while let Some(reached) = waiting.pop_front() {
                for next in neighbours[reached].iter().map(number) {
                    if distances[next] == u8::MAX {
                        distances[next] = distances[reached] + 1;
                        waiting.push_back(next);
                    }
                }
            }
            distances
        };
        let distances = (0..neighbours.len()).map(from).collect();
        Ok(Map { built_in: None, file, numbers, neighbours, distances })
    }

    pub fn file(&self) -> &MapFile {
        &self.file
    }

    /// The number of turns after which a match is drawn (C21).
    pub fn turn_limit(&self) -> u16 {
        4 * self.file.round_limit as u16
    }

    /// In the order of their names.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.file.cells.iter().map(|entry| entry.name)
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.numbers[cell.code()] != ABSENT
    }

    /// The cell's place among [`Map::cells`].
    #[inline]
    pub fn number(&self, cell: Cell) -> usize {
        usize::from(self.numbers[cell.code()])
    }

    /// Each line once.
    pub fn lines(&self) -> &[[Cell; 2]] {
        &self.file.lines
    }

    #[inline]
    pub fn base(&self, side: Side) -> Cell {
        self.file.bases[side]
    }

    #[inline]
    pub fn is_base(&self, cell: Cell) -> bool {
        Side::BOTH.into_iter().any(|side| self.base(side) == cell)
    }

    pub fn start(&self, piece: Piece) -> Cell {
        self.file.starts[&piece]
    }

    /// Whose territory the cell is in; `None` where it is neutral.
    #[inline]
    pub fn territory(&self, cell: Cell) -> Option<Side> {
        self.entry(cell).territory.owner()
    }

    /// Where to draw the cell: x and y from 0 to 100, y downwards.
    pub fn point(&self, cell: Cell) -> (u8, u8) {
        let entry = self.entry(cell);
        (entry.x as u8, entry.y as u8)
    }

    /// In the order of their names.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        &self.neighbours[self.number(cell)]
    }

    /// The fewest lines between two cells.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> u8 {
        self.distances[self.number(from)][self.number(to)]
    }

    /// The fewest lines from a cell into a side's territory.
    pub fn distance_home(&self, from: Cell, side: Side) -> u8 {
        let home = self.cells().filter(|&goal| self.territory(goal) == Some(side));
        home.map(|goal| self.distance(from, goal)).min().unwrap_or(0)
    }

    #[inline]
    fn entry(&self, cell: Cell) -> &CellEntry {
        &self.file.cells[self.number(cell)]
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Map) -> bool {
        (self.built_in, &self.file) == (other.built_in, &other.file)
    }
}

impl Eq for Map {}

impl Hash for Map {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.file.hash(state);
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.built_in {
            Some(name) => name.fmt(f),
            None => self.file.fmt(f),
        }
    }
}
