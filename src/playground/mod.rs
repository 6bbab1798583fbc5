//! A local stand-in for Discord: REST, gateway and a web page to play on, all on loopback.
//!
//! It models only what the bot uses, refuses what Discord refuses, and knows nothing of the rest of
//! the crate. Start with [`StandIn`]; `docs/playground.md` has the tour.

mod acting;
mod channels;
mod command_line;
mod commands;
mod controls;
mod directory;
mod faults;
mod gateway;
mod guard;
mod inspecting;
mod interactions;
mod message;
mod page;
mod payloads;
mod rate_limits;
mod refusal;
mod renaming;
mod rest;
mod route;
mod stand_in;
mod state;
#[cfg(test)]
mod tests;
mod tls;
mod uploads;
mod visibility;

pub use acting::{ActError, Answer};
pub use controls::{Button, Choice, Control, Menu, MenuOption, Row};
pub use directory::{Channel, ChannelKind, Defaults, User};
pub use faults::Fault;
pub use gateway::Disconnect;
pub use interactions::Ack;
pub use message::{Attachment, Message};
pub use rate_limits::RateLimits;
pub use rest::Request;
pub use route::Route;
pub use serenity::all::{ChannelId, GuildId, InteractionId, MessageId, Permissions, RoleId, UserId};
pub use stand_in::{Options, StandIn};
