//! What can be wrong with a set, and where. `locale/` has the words.

use std::ops::RangeInclusive;

use super::{CardId, Cell, Piece};
use crate::games::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub part: Part,
    pub flaw: Flaw,
}

/// An entry has its index in its list, and its name if that could be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    File,
    Key(&'static str),
    Cell(usize, Option<Cell>),
    Line(usize, Option<[Cell; 2]>),
    Base(Side),
    Start(Piece),
    Card(usize, Option<CardId>),
}

/// Displays as the end of its message key, `flaw-…`. A `String` is the file's own text.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    /// With the parser's own words.
    Syntax(String),
    NotUtf8,
    Empty,
    LimitWithoutMap,
    UnknownKey {
        written: String,
        known: &'static [&'static str],
    },
    MissingKey(&'static str),
    KeyTwice(&'static str),
    NotANumber(&'static str),
    NotText(&'static str),
    NotAList,
    NotATable,
    NotAPair,
    NotACell(String),
    NotAnId(String),
    UnknownWord {
        written: String,
        known: &'static [&'static str],
    },
    OutOfRange {
        key: &'static str,
        value: i64,
        range: RangeInclusive<i64>,
    },
    NameLength {
        most: usize,
    },
    Twice,
    CellCount(usize),
    NoSuchCell(Cell),
    Loop,
    RedToBlue,
    /// The cell is not in this side's territory.
    Abroad(Cell, Side),
    SharedStart(Cell),
    TooManyNeighbours(usize),
    TooFewNeighbours,
    /// No way leads from the first to the others.
    CutOff(Cell, Vec<Cell>),
    CardCount(usize),
    HalfATrigger,
    OddManeuver,
}

pub(super) fn out_of_range(key: &'static str, value: i64, range: RangeInclusive<i64>) -> Option<Flaw> {
    (!range.contains(&value)).then_some(Flaw::OutOfRange { key, value, range })
}
