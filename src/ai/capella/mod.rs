//! The computer at Alpha Capella. `docs/computer.md` has the method and the figures.
//!
//! A *value* is one side's expected result under best play, from -1 (lost) to 1 (won).

mod balance;
mod cards;
mod easy;
mod findings;
mod graph;
mod induction;
mod judge;
mod learned;
mod lookahead;
mod numbering;
mod player;
mod puzzles;
mod reason;
mod search;
mod slots;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod turn_order;

pub use balance::{Balance, Method};
pub use findings::{Edge, Finding};
pub use reason::{Motive, Reason};
pub use solver::{Solution, solve};
