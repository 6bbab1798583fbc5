//! A tournament's messages.

mod card;
mod picture;

pub use card::TournamentCard;
