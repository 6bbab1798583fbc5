//! What every feature needs to serve one command or click: its options, its replies and its questions.

mod call;
pub mod completion;
pub mod moves;
mod new_match;
mod options;
pub mod pending;
mod refusal;
mod reply;
mod serve;
mod sets;
mod tournaments;
pub mod translation;

pub use call::{App, Call, Command, Context, Done, Services};
pub use completion::complete_match;
pub use new_match::{GameOptions, Goals, NewMatch, PeriodTurns};
pub use options::*;
pub use pending::PendingCommand;
pub use refusal::CommandRefusal;
pub use serve::{run, serve};
pub use sets::complete_set;
pub use tournaments::complete_tournament;
