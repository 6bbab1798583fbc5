//! The messages that every game shares, each made from a [`Scene`](super::scene::Scene) alone.

pub mod board;
pub mod header;
pub mod history;
pub mod leaderboard;
pub mod notices;
pub mod panels;
pub mod replay;
pub mod review;
pub mod stats;
pub mod summary;

use crate::games::Side;

/// The shape differs as well as the colour, as in the pictures.
pub fn badge(side: Side) -> &'static str {
    match side {
        Side::Red => "🔴",
        Side::Blue => "🟦",
    }
}
