//! A map as it is written, and all that can be wrong with one (C2, C27).

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::mistake::{Flaw, Mistake, Part, out_of_range};
use super::{Cell, Piece};
use crate::games::{BySide, Side};

pub const CELLS: RangeInclusive<usize> = 7..=40;
pub const MOST_NEIGHBOURS: usize = 8;
const ROUNDS: RangeInclusive<i64> = 1..=250;
const COORDINATES: RangeInclusive<i64> = 0..=100;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapFile {
    pub round_limit: i64,
    pub cells: Vec<CellEntry>,
    pub lines: Vec<[Cell; 2]>,
    pub bases: BySide<Cell>,
    pub starts: BTreeMap<Piece, Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CellEntry {
    pub name: Cell,
    pub x: i64,
    pub y: i64,
    pub territory: Territory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Territory {
    Red,
    Blue,
    Neutral,
}

impl Territory {
    #[inline]
    pub fn owner(self) -> Option<Side> {
        match self {
            Territory::Red => Some(Side::Red),
            Territory::Blue => Some(Side::Blue),
            Territory::Neutral => None,
        }
    }
}

impl MapFile {
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut found = Vec::new();
        let mut note = |part, flaws: &[Option<Flaw>]| {
            found.extend(flaws.iter().flatten().map(|flaw| Mistake { part, flaw: flaw.clone() }));
        };
        note(Part::Key("round_limit"), &[out_of_range("round_limit", self.round_limit, ROUNDS)]);
        let count = self.cells.len();
        note(Part::Key("cells"), &[(!CELLS.contains(&count)).then_some(Flaw::CellCount(count))]);
        let mut owners = BTreeMap::new();
        for (index, &CellEntry { name, x, y, territory }) in self.cells.iter().enumerate() {
            let twice = owners.contains_key(&name).then_some(Flaw::Twice);
            owners.entry(name).or_insert(territory.owner());
            note(
                Part::Cell(index, Some(name)),
                &[twice, out_of_range("x", x, COORDINATES), out_of_range("y", y, COORDINATES)],
            );
        }
        let unknown = |cell: Cell| (!owners.contains_key(&cell)).then_some(Flaw::NoSuchCell(cell));
        let owner = |cell| owners.get(&cell).copied().flatten();
        for (index, &[one, other]) in self.lines.iter().enumerate() {
            let crosses = owner(one).zip(owner(other)).is_some_and(|(one, other)| one != other);
            let flaws = [
                unknown(one),
                unknown(other),
                (one == other).then_some(Flaw::Loop),
                crosses.then_some(Flaw::RedToBlue),
            ];
            note(Part::Line(index, Some([one, other])), &flaws);
        }
        let abroad =
            |cell, side| unknown(cell).or((owner(cell) != Some(side)).then_some(Flaw::Abroad(cell, side)));
        for side in Side::BOTH {
            note(Part::Base(side), &[abroad(self.bases[side], side)]);
        }
        for piece in Piece::ALL {
            let Some(&cell) = self.starts.get(&piece) else {
                note(Part::Key("starts"), &[Some(Flaw::MissingKey(piece.into()))]);
                continue;
            };
            let shared = self
                .starts
                .range(..piece)
                .any(|(_, &other)| other == cell)
                .then_some(Flaw::SharedStart(cell));
            note(Part::Start(piece), &[abroad(cell, piece.side()).or(shared)]);
        }
        // Past the limit this would be slow, and would bury the one mistake that matters.
        if count <= *CELLS.end() {
            found.extend(self.mistakes_of_shape());
        }
        found
    }

    /// Those that follow from all the lines together.
    fn mistakes_of_shape(&self) -> Vec<Mistake> {
        let mut found = Vec::new();
        let neighbours: BTreeMap<Cell, Vec<Cell>> =
            self.cells.iter().map(|entry| (entry.name, self.neighbours(entry.name))).collect();
        for (index, entry) in self.cells.iter().enumerate() {
            let own = &neighbours[&entry.name];
            let ways = own.iter().filter(|&&to| to != self.bases.red && to != self.bases.blue).count();
            let flaw = if own.len() > MOST_NEIGHBOURS {
                Some(Flaw::TooManyNeighbours(own.len()))
            } else {
                (ways < 2).then_some(Flaw::TooFewNeighbours)
            };
            found.extend(flaw.map(|flaw| Mistake { part: Part::Cell(index, Some(entry.name)), flaw }));
        }
        let mut cut_off: BTreeSet<Cell> = neighbours.keys().copied().collect();
        let start = cut_off.take(&self.bases.red).or_else(|| cut_off.pop_first());
        let mut waiting = Vec::from_iter(start);
        while let Some(reached) = waiting.pop() {
            waiting.extend(neighbours[&reached].iter().filter(|&next| cut_off.remove(next)));
        }
        if let Some(start) = start.filter(|_| !cut_off.is_empty()) {
            found.push(Mistake {
                part: Part::Key("lines"),
                flaw: Flaw::CutOff(start, cut_off.into_iter().collect()),
            });
        }
        found
    }

    /// In the order of their names.
    pub(super) fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        let other_end = |&[one, other]: &[Cell; 2]| {
            if one == cell { Some(other) } else { (other == cell).then_some(one) }
        };
        let mut neighbours: Vec<Cell> =
            self.lines.iter().filter_map(other_end).filter(|&other| other != cell).collect();
        neighbours.sort_unstable();
        neighbours.dedup();
        neighbours
    }

    /// A line may be listed twice, or both ways.
    pub(super) fn distinct_lines(&self) -> Vec<[Cell; 2]> {
        let mut seen = BTreeSet::new();
        self.lines
            .iter()
            .copied()
            .filter(|&[one, other]| seen.insert([one.min(other), one.max(other)]))
            .collect()
    }
}
