//! The rules of the games. Nothing here knows of users, time, randomness, I/O or language.

mod any;
pub mod capella;
mod contract;
pub mod hockey;
#[cfg(test)]
mod properties;
mod record;
mod side;
mod timeline;

pub(crate) use any::with_game;
pub use any::{AnyGame, Illegal};
pub use contract::{Awaiting, EventTraits, Game, Outcome, SetupError, UnknownAction};
pub use record::{MAX_RECORD_BYTES, Record, RecordError, parse_actions, public_events};
pub use side::{BySide, Seat, Side};
pub use timeline::{Moment, Timeline};
