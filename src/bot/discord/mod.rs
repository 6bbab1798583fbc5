//! Requests to Discord: the clients, the two routes for a message, and what failures mean.

mod client;
mod fault;
mod responder;
mod rest;

pub use client::{ClientError, Discord};
pub use fault::Fault;
pub use responder::Responder;
pub use rest::MessageId;
