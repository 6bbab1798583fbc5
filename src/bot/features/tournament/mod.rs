//! `/tournament`, and the buttons on a tournament's card.

mod amendments;
mod buttons;
mod commands;
mod fixtures;

pub use amendments::carry_out;
pub use buttons::{on_click, show_page};
pub use commands::tournament;
pub use fixtures::show_fixtures;
