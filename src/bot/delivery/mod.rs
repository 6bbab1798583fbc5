//! Emptying the outbox. One sender for each lane writes its messages, from the latest committed state.
//!
//! Delivery is at least once: an intent is forgotten only after its message is known to be out.

mod direct;
mod lanes;
mod live_board;
mod posts;
mod room;
mod route;
mod sender;
mod tournament;

pub use lanes::{Lanes, deliver_for_ever};
pub use route::Route;
