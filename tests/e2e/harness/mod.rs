//! Runs the real binary against a stand-in for Discord that lives in the test's own process, and so
//! outlives a killed bot.
//!
//! Whatever cannot be done, or does not happen in time, panics with the transcript and the bot's log.

mod backups;
mod copies;
mod page;
mod person;
mod process;
mod schemas;
mod world;

pub use page::{Page, SERVES_THE_LIVE_BOARD, key_in};
pub use person::Person;
pub use world::{Setup, World};
