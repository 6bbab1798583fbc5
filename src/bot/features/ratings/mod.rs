//! `/leaderboard` and `/stats`. They answer for all to see; their buttons answer only whoever clicks.
//!
//! Ratings change in `referee/scoring.rs`. These only show them.

pub mod leaderboard;
pub mod stats;
