//! Faceoff: a Discord bot that referees Team Hockey and Alpha Capella.
//!
//! The product is the `faceoff` binary, and [`main`] is all of it. `docs/architecture.md` has the tour.

mod ai;
mod bot;
mod cli;
mod config;
mod games;
mod locale;
mod play;
#[cfg(feature = "playground")]
#[doc(hidden)]
pub mod playground;
mod referee;
mod render;
#[cfg(test)]
mod seeded;
mod set_file;
mod store;
mod table;
mod text_file;
mod web;
#[doc(hidden)]
pub mod workloads;

pub use cli::main;
