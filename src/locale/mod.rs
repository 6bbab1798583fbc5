//! Words. Each folder in `assets/locales` is a language, and all text for players comes from there.

mod argument;
pub mod capella;
pub mod history;
pub mod hockey;
pub mod hockey_hints;
mod language;
pub mod table;
#[cfg(test)]
mod tests;
pub mod text;
pub mod tournament;
pub mod typing;
mod wording;
pub mod workshop;

pub use language::Lang;
pub(crate) use language::t;
pub use wording::{Caution, Wording, game_name, illegal};
