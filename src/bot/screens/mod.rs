//! The messages that delivery or several features need. Data goes in and a message comes out: nothing here
//! reads the database or answers an interaction.

pub mod board;
mod capella;
mod context;
mod game;
pub mod header;
mod hockey;
pub mod links;
pub mod notices;
pub mod pages;
mod secrets;
pub mod summary;
pub mod tournament;

pub use context::control_rows;
pub use game::GameScreens;
pub use secrets::{highlight, highlight_in_words, secret};
