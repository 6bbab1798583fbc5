//! A tournament as pure data: its sign-up, its pairings, and what follows from each result.
//!
//! After any change, [`Tournament::advance`] settles what needs no match and lists the matches to start.

mod amendment;
mod knockout;
mod pairing;
mod progress;
mod refusal;
mod round_robin;
mod sign_up;
mod state;
#[cfg(test)]
mod tests;

pub use amendment::{Amendment, Correction};
pub use pairing::{Decision, Ground, Pairing};
pub use progress::Fixture;
pub use refusal::Refusal;
pub use state::{Entrant, EntrantId, Exit, Format, Tournament, TournamentStatus};
