//! SQLite: migrations, matches, the action log, the outbox and deadlines. It knows no rules.
//!
//! [`Db`] is one connection, with a method for each query. [`Store`] runs them off the async threads.

mod audit;
mod backup;
mod board_keys;
mod careers;
mod challenges;
mod clubs;
mod columns;
mod deadlines;
mod erasure;
mod error;
mod history;
mod invitations;
mod lobbies;
mod log;
mod matches;
mod migrations;
mod names;
mod open;
mod outbox;
mod pending;
mod people;
#[cfg(test)]
mod plans;
mod puzzles;
mod ranking;
#[cfg(test)]
mod released;
mod restores;
mod results;
mod reviews;
mod servers;
mod sets;
mod threads;
mod titles;
mod tournaments;
mod venues;

pub use audit::{Act, Audited, SetChange};
pub use board_keys::{BoardKey, KeyHash, Rights};
pub use careers::{Career, League, Results, Rivalry};
pub use deadlines::Heartbeat;
use error::Result;
pub use error::{OpenError, StoreError};
pub use history::HistoryOf;
pub use log::Dates;
pub use matches::Listed;
pub use open::Db;
pub use outbox::{Lane, Subject};
pub use ranking::Ranked;
pub use restores::LostTime;
pub use results::{RatingChange, Stake, StoredResult};
pub use reviews::{Findings, Mistake};
pub use servers::ServerSettings;
pub use sets::StoredSet;
pub use threads::Store;
pub use titles::StaleTitle;

/// Unix time in milliseconds.
pub fn wall_time() -> i64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}
