//! The Discord front end. `docs/architecture.md` has the order of these modules; imports run one way.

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

pub use diagnosis::diagnose;
#[cfg(test)]
pub use router::command_keys;
pub use startup::{StartError, run};
