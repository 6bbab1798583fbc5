//! The gateway: a connection for each shard, kept alive, and what Discord tells through it.
//!
//! serenity's own shards cannot tell when a connection is dead, resume after only some closes, log in
//! without limit, and hand events over out of order. So only its types are used here.

mod connection;
mod events;
mod logins;
mod parser;
mod shard;
mod shards;

pub use connection::Fatal;
pub use events::{Event, LostRoom, Ready, Unreadable};
pub use parser::CommandParser;
pub use shards::Shards;
