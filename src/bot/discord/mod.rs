//! Discord itself: every request to it, the gateway, its markup and limits, and every `custom_id`'s spelling.

mod click_age;
mod client;
pub mod custom_id;
mod descriptions;
mod download;
mod error;
pub mod gateway;
mod incoming;
mod limiter;
pub mod markup;
mod message;
pub mod permissions;
mod responder;
mod rest;
mod servers;
mod titles;

pub use click_age::age_of_clicked;
pub use client::{ClientError, Discord};
pub use custom_id::CustomId;
pub use download::DownloadError;
pub use error::DiscordError;
pub use incoming::{Incoming, Member, person};
pub use message::*;
pub use responder::Responder;
pub use rest::{ArchiveAfter, MAX_THREAD_NAME, MessageId};
pub use serenity::all::{ButtonStyle, CreateButton as Button};
