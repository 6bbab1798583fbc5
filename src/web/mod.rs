//! The live board: a page for playing and watching, and a second front end on `play/`.
//!
//! `docs/live-board.md` has the protocol and the limits.

mod diagnosis;
mod files;
mod hub;
mod limits;
mod protocol;
mod replay;
mod rights;
mod room;
mod scene;
mod server;
mod session;
mod socket;
mod taps;
#[cfg(test)]
mod tests;
mod words;

pub use diagnosis::diagnose;
pub use rights::{Discord, RoomUrl};
pub use server::{Port, Server};
