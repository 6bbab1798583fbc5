//! The computer at Alpha Capella. `docs/computer.md` has the method and the figures.
//!
//! A *value* is one side's expected result under best play, from -1 (lost) to 1 (won).

mod cards;
mod easy;
mod lookahead;
mod player;
mod puzzles;
mod reason;
mod slots;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub use reason::{Motive, Reason};
pub use solver::{Solution, solve};
