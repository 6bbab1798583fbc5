//! Alpha Capella: capture the flag on a star map, with battles fought by hidden cards.
//!
//! Comments cite the clauses (C1, C2, …) of `docs/capella.md`.

mod action;
mod battle;
mod board;
mod card;
mod cell;
mod deck;
mod destination;
mod event;
mod game;
mod map;
mod map_file;
mod mistake;
mod piece;
mod position;
mod refusal;
mod secrecy;
mod setup;
mod shared;
#[cfg(test)]
pub mod tests;
mod turn;
mod view;

pub use action::Action;
pub use battle::{Fighters, Hand, Reveal};
pub use board::{Board, Flag};
pub use card::{Card, CardId, Kind, LONGEST_CARD_NAME};
pub use cell::Cell;
pub use deck::{CARDS, CardEntry, Deck, DeckFile};
pub use destination::Destination;
pub use event::Event;
pub use map::{BuiltInMap, Map};
pub use map_file::{CELLS, CellEntry, MOST_NEIGHBOURS, MapFile, Territory};
pub use mistake::{Flaw, Mistake, Part};
pub use piece::Piece;
pub use position::{Capella, Phase};
pub use refusal::Refusal;
pub use shared::Shared;
pub use view::View;
