//! Alpha Capella: capture the flag on a star map, with battles fought by hidden cards.
//!
//! Comments cite the clauses (C1, C2, …) of `docs/capella.md`.

mod action;
mod battle;
mod board;
mod card;
mod cell;
mod destination;
mod event;
mod game;
mod map;
mod piece;
mod position;
mod refusal;
mod secrecy;
mod setup;
#[cfg(test)]
pub mod tests;
mod turn;
mod view;

pub use action::Action;
pub use battle::{Fighters, Hand, Reveal};
pub use board::{Board, Flag};
pub use card::{Card, Kind};
pub use cell::Cell;
pub use destination::Destination;
pub use event::Event;
pub use map::Map;
pub use piece::Piece;
pub use position::{Capella, Phase};
pub use refusal::Refusal;
pub use view::View;
