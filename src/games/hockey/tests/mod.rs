//! The corners of the rulebook that the recorded cases leave out.

mod contact;
mod faceoffs;
mod formats;
mod puck;
mod reports;
mod scenario;
mod turns;

pub use scenario::{Scenario, figure};
