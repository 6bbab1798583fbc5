//! The single path that changes a match: load, check, apply, commit.
//!
//! Clicks, commands, deadlines, the computer and moderators all come through [`Referee::transact`].

mod alarms;
mod bookkeeping;
mod challenges;
mod computer;
mod erasure;
mod error;
mod match_clock;
mod moderation;
mod names;
mod opening;
mod recovery;
#[expect(clippy::module_inception, reason = "the file is named after its type")]
mod referee;
#[cfg(test)]
mod sandbox;
mod scoring;
mod sets;
mod tournaments;
mod transaction;
mod workers;

pub use computer::next_actions;
pub use error::Error;
pub use match_clock::MatchClock;
pub use moderation::{Measure, check_impartial};
pub use opening::Limits;
pub use referee::{Announcement, Committed, Referee};
#[cfg(test)]
pub use sandbox::Sandbox;
pub use transaction::{Transaction, Update};
pub use workers::{Urgency, Workers, cores};
