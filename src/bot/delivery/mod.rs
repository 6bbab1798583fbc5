//! Emptying the outbox. One sender for each lane writes its messages, from the latest committed state.
//!
//! Delivery is at least once: an intent is forgotten only after its message is known to be out.

mod current_board;
mod direct;
mod lanes;
mod lent;
mod mailboxes;
mod posts;
mod room;
mod sender;
mod shared;
mod tokens;
mod tournament;
mod transport;

pub use lent::LentInteraction;
pub use shared::Delivery;
