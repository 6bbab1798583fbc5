//! A match as pure data: lobby, seats, clocks, offers and result. It keeps Discord's ids
//! as plain numbers, and sends and stores nothing itself.
//!
//! A [`Table`] is read freely, and changed only through a [`Change`].

mod allowance;
mod availability;
mod change;
mod clocks;
mod club;
mod comeback;
mod credits;
mod ending;
mod gathering;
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
mod rests;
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

pub use availability::{Availability, QuietHours, Routine, SharedClock};
pub use change::{Change, Effects, Surroundings};
pub use clocks::{Alarm, Nudge};
pub use club::{Club, ClubRefusal, Colour, Crest, Emblem};
pub use credits::{Credits, PlayedAction, actions_of, played_actions};
pub use ending::{Cancellation, Ending, Verdict};
pub use ids::{ChannelId, ClubId, GuildId, MatchId, PlayerId, TournamentId, UserId};
pub use intent::{Audience, Intent};
pub use log::{Departure, Entry, How};
pub use lost_orders::Dropped;
pub use offers::{Offer, Proposal};
pub use own_set::OwnSet;
pub use plans::Order;
pub use practice::Origin;
pub use preferences::{Notify, Preferences};
pub use rating::{Form, Rating};
pub use recent_moves::Passage;
pub use refusal::Refusal;
pub use roster::{Person, Player, Presence, Roster, Who};
pub use stakes::Unrated;
pub use state::{Decider, Settings, Status, Table};
pub use time::{Countdown, Span, Time, WallTime};
pub use venue::{Obstacle, ThreadKind, Venue};
