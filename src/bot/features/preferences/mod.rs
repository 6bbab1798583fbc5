//! `/preferences`: a private panel of what a person can choose for all of their matches.

mod panel;
mod routine;

pub use panel::{change, preferences};
