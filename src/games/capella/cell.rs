//! The name of a cell, such as `c4`. Whether it exists is for a map to say.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::games::UnknownAction;

const FILES: u8 = 9;

/// Ordered as the names are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cell(u8);

impl Cell {
    /// The letter, counted from 0 at the red base.
    pub const fn rank(self) -> u8 {
        self.0 / FILES
    }

    /// The digit, counted from 0.
    pub const fn file(self) -> u8 {
        self.0 % FILES
    }

    /// A number below 256 that no other name has.
    pub(super) const fn code(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.rank()), self.file() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = UnknownAction;

    fn from_str(name: &str) -> Result<Cell, UnknownAction> {
        match *name.as_bytes() {
            [letter @ b'a'..=b'z', digit @ b'1'..=b'9'] => Ok(Cell((letter - b'a') * FILES + (digit - b'1'))),
            _ => Err(UnknownAction),
        }
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> String {
        cell.to_string()
    }
}

impl TryFrom<String> for Cell {
    type Error = String;

    fn try_from(name: String) -> Result<Cell, String> {
        name.parse().map_err(|_| format!("unknown cell {name:?}"))
    }
}
