//! A tournament's standings. Each picture holds no more than can be read on a phone, so a large one has pages.

mod bracket;
mod table;

pub use bracket::{Bracket, Pairing};
pub use table::{Row, Table, points};

const MARGIN: i32 = 32;
const HEADING: i32 = 84;
