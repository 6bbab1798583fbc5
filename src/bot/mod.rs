//! The Discord side: commands, click routing, messages and their delivery. It knows no SQL.

mod app;
mod call;
mod capella;
mod choice;
mod clicks;
mod commands;
mod delivery;
mod diagnosis;
mod discord;
mod easel;
mod errands;
mod gateway;
mod hockey;
mod learning;
mod message;
mod metrics;
mod permissions;
mod present;
mod problem;
mod scene;
mod screens;
mod startup;
mod text;
mod tournament;

#[cfg(test)]
pub use commands::command_keys;
pub use diagnosis::diagnose;
pub use startup::{StartError, run};
