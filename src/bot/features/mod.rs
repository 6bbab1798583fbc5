//! One module for each slash command or pair of them, with its clicks and its own screens.
//!
//! None imports another. `router.rs` registers the commands and routes the clicks.

pub mod away;
pub mod capella;
pub mod club;
pub mod help;
pub mod hockey;
pub mod learning;
pub mod matches;
pub mod moderate;
pub mod preferences;
pub mod privacy;
pub mod puzzle;
pub mod ratings;
pub mod tournament;
pub mod workshop;
