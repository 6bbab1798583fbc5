//! A tournament as pure data: its sign-up, its pairings, and what follows from each result.
//!
//! After any change, [`Tournament::advance`] settles what needs no match and lists the matches to start.

mod amendment;
mod entrant;
mod knockout;
mod pairing;
mod progress;
mod refusal;
mod results;
mod round_robin;
mod sign_up;
mod standings;
mod state;
mod swiss;
#[cfg(test)]
mod tests;

pub use amendment::{Amendment, Consequences, Correction};
pub use entrant::{Entrant, EntrantId, Exit, Party};
pub use pairing::{Decision, Ground, Pairing};
pub use progress::Fixture;
pub use refusal::Refusal;
pub use results::Report;
pub use standings::Standing;
pub use state::{Edition, Format, Seeding, Terms, Tournament, TournamentStatus};
