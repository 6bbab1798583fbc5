//! The rules of the games. Nothing here knows of users, time, randomness, I/O or language.

pub mod capella;
mod contract;
pub mod hockey;
mod side;

pub use contract::{Awaiting, EventTraits, Game, Outcome, SetupError, Standing, UnknownAction};
pub use side::{BySide, Seat, Side};
