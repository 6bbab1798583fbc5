//! `/tournament`, and the buttons on a tournament's card.

mod amendments;
mod buttons;
mod commands;
mod lookup;

pub use amendments::carry_out;
pub use buttons::on_click;
pub use commands::tournament;
