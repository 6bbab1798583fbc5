//! Words. Each folder in `assets/locales` is a language, and all text for players comes from there.

pub mod capella;
pub mod hockey_hints;
mod language;

pub use language::Lang;
pub(crate) use language::t;
