//! What a key allows at this moment.

use crate::store::{BoardKey, wall_time};
use crate::table::{PlayerId, Presence, Table, UserId, Venue};

pub type RoomUrl = Box<dyn Fn(&Venue) -> String + Send + Sync>;
type ShutOut = Box<dyn Fn(&Venue, UserId, &[u64]) -> bool + Send + Sync>;

/// All that the live board knows of Discord.
pub struct Discord {
    /// The link to a match's room.
    pub room_url: RoomUrl,
    /// Whether a member with these roles is known not to see a match's channel.
    pub is_shut_out: ShutOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player(PlayerId),
    Spectator,
}

/// `None` if the key opens nothing any more.
pub fn role(key: &BoardKey, table: &Table, discord: &Discord) -> Option<Role> {
    if key.expires.is_some_and(|expires| expires < wall_time()) {
        return None;
    }
    match table.roster.find(key.user) {
        Some(player) if key.rights.may_play && table.roster[player].presence == Presence::Seated => {
            Some(Role::Player(player))
        }
        Some(_) => Some(Role::Spectator),
        None if key.rights.is_moderator => Some(Role::Spectator),
        None => {
            (!(discord.is_shut_out)(&table.venue, key.user, &key.rights.roles)).then_some(Role::Spectator)
        }
    }
}
