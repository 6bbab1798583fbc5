//! `/moderate`. The bot checks permission itself: `default_member_permissions` would hide the command
//! from a server's own moderator role.

mod audit_log;
mod commands;
mod measures;
mod settings;

pub use audit_log::show_log;
pub use commands::moderate;
pub use measures::{ask, carry_out};
