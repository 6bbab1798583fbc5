//! The single path that changes a match: load, check, apply, commit.
//!
//! Clicks, commands, deadlines, the computer and moderators all come through [`Referee::transact`].

mod alarms;
mod computer;
mod desk;
mod error;
mod match_clock;
mod moderation;
mod opening;
mod path;
mod scoring;
mod tournaments;
mod workers;

pub use computer::next_actions;
pub use desk::Desk;
pub use error::Error;
pub use match_clock::MatchClock;
pub use moderation::Measure;
pub use opening::Limits;
pub use path::{Referee, Ruling};
pub use workers::{Urgency, Workers, cores};
