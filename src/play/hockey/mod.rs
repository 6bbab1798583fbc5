//! Playing Team Hockey: forecasts, typed orders, plans and the coach.

mod coach;
mod completion;
pub mod controls;
mod dry_run;
mod errors;
mod forecast;
mod grammar;
mod order;
mod panel;
mod placement;
mod plan;
mod respond;
mod skipping;
mod typed;
mod vocabulary;

pub use dry_run::DryRun;
pub use errors::QUOTE_LENGTH;
pub use forecast::{Fate, Forecast};
pub use panel::HockeyPanel;
pub use placement::{NextToPlace, Placement};
pub use plan::Planner;
pub use skipping::skip_targets;
