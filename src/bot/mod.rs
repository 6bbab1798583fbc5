//! The Discord front end. `docs/architecture.md` has the order of these modules; imports run one way.

mod allowed_channels;
mod capacity;
mod delivery;
mod diagnosis;
mod discord;
mod features;
mod health;
mod interaction;
mod removals;
mod router;
mod screens;
mod startup;
#[cfg(test)]
mod tests;
mod thread_titles;

pub use diagnosis::diagnose;
pub use discord::markup::room_url;
pub use startup::{Bot, StartError, run};
#[cfg(test)]
pub use {interaction::CommandRefusal, router::command_keys};
