//! `/club`: a server's named teams.

mod card;
mod commands;
mod lookup;
mod membership;
mod moderation;

pub use card::show_clubs;
pub use commands::club;
pub use membership::{answer_invitation, leave_confirmed};
pub use moderation::disband_confirmed;
