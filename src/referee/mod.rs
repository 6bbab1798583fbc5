//! The single path that changes a match: load, check, apply, commit.
//!
//! Clicks, commands, deadlines, the computer and moderators all come through [`Referee::transact`].

mod alarms;
mod bookkeeping;
mod challenges;
mod clubs;
mod computer;
mod corrections;
mod erasure;
mod error;
mod match_clock;
mod moderation;
mod names;
mod opening;
mod ratings;
mod recovery;
#[expect(clippy::module_inception, reason = "the file is named after its type")]
mod referee;
mod rests;
#[cfg(test)]
mod sandbox;
mod scoring;
mod sets;
mod tournaments;
mod transaction;
mod workers;

pub use clubs::{ClubEdit, check_may_disband};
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
