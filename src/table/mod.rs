//! A match as pure data: lobby, seats, clocks, offers and result. It keeps Discord's ids
//! as plain numbers, and sends and stores nothing itself.
//!
//! A [`Table`] is read freely, and changed only through a [`Change`].

mod allowance;
mod change;
mod clocks;
mod comeback;
mod credits;
mod ending;
mod ids;
mod intent;
mod lobby;
mod log;
mod lost_orders;
mod names;
mod no_shows;
mod offers;
mod own_set;
mod plans;
mod play;
mod practice;
mod preferences;
mod rating;
mod recent_moves;
mod refusal;
mod rehearsal;
mod remarks;
mod roster;
mod seating;
mod sequels;
mod stakes;
mod state;
#[cfg(test)]
mod tests;
mod time;
mod timeouts;
pub mod tournament;
mod venue;

pub use change::{Change, Effects, Surroundings};
pub use clocks::{Alarm, Nudge};
pub use credits::{Credits, PlayedAction, actions_of, played_actions};
pub use ending::{Cancellation, Ending, Verdict};
pub use ids::{ChannelId, GuildId, MatchId, PlayerId, TournamentId, UserId};
pub use intent::{Audience, Intent};
pub use log::{Departure, Entry, How};
pub use lost_orders::Dropped;
pub use offers::{Offer, Proposal};
pub use own_set::OwnSet;
pub use plans::Order;
pub use practice::Origin;
pub use preferences::{Notify, Preferences};
pub use rating::Rating;
pub use recent_moves::Passage;
pub use refusal::Refusal;
pub use roster::{Person, Player, Presence, Roster, Who};
pub use stakes::Unrated;
pub use state::{Decider, Settings, Status, Table};
pub use time::{Countdown, Span, Time};
pub use venue::{Obstacle, ThreadKind, Venue};
