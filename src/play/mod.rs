//! What a person may ask of a match, and is offered. It knows no Discord and no HTTP.
//!
//! A front end shows [`Control`]s, and hands the chosen [`Request`] to [`change`] or [`make_move`],
//! once any [`Warning`] has been confirmed.

mod access;
pub mod capella;
mod changes;
mod context;
pub mod controls;
pub mod export;
mod game;
pub mod history;
pub mod hockey;
pub mod inbox;
pub mod keys;
pub mod lookup;
mod moves;
mod problem;
pub mod render_pool;
pub mod request;
mod staleness;
mod warning;

pub use access::{Actor, Sight, check_replayable};
#[cfg(test)]
pub use changes::carry_out;
pub use changes::{change, use_hint};
pub use context::MatchContext;
pub use controls::{Control, Style};
#[cfg(test)]
pub use game::Response;
pub use game::{Play, Suggestion};
#[cfg(test)]
pub use moves::interpret;
pub use moves::{Reply, complete, make_move};
pub use problem::{Escape, Explain, Problem};
pub use request::{Move, Panel, Request, TableRequest};
pub use warning::Warning;
