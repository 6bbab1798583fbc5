//! Tournaments on Discord: the commands, the card that shows one, and the card's buttons.

mod amending;
mod buttons;
mod card;
pub mod commands;
mod finding;
mod picture;

pub use buttons::{PREFIX, on_click};
pub use card::Card;
