//! Faceoff: a Discord bot that referees Team Hockey and Alpha Capella.
//!
//! Each module uses only those listed above it; `docs/architecture.md` has the tour.

mod ai;
mod games;
mod locale;
#[cfg(feature = "playground")]
#[doc(hidden)]
pub mod playground;
mod render;
