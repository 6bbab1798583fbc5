//! Where matches are played and by whom, read without parsing the matches.

use rusqlite::params;

use super::columns::Json;
use super::{Db, Result};
use crate::table::{Alarm, ChannelId, GuildId, MatchId, UserId, Venue};

impl Db {
    /// Its thread, or else its channel.
    pub fn room_of(&self, id: MatchId) -> Result<Option<ChannelId>> {
        self.one("SELECT coalesce(thread, channel) FROM matches WHERE id = ?", [id], |row| row.get(0))
    }

    /// Slower than [`Db::room_of`]. `None` also if the match cannot be read.
    pub fn venue_of(&self, id: MatchId) -> Result<Option<Venue>> {
        let sql = "SELECT state -> 'venue' FROM matches WHERE id = ? AND json_valid(state)";
        Ok(self.one(sql, [id], |row| Ok(row.get::<_, Json<Venue>>(0).ok()))?.flatten().map(|venue| venue.0))
    }

    /// Whether the match's roster names the user.
    pub fn has_part_in(&self, user: UserId, id: MatchId) -> Result<bool> {
        let sql = "SELECT 1 FROM participants WHERE user = ? AND match_id = ?";
        Ok(self.one(sql, params![user, id], |_| Ok(()))?.is_some())
    }

    /// A server's matches that cannot be shown in their rooms.
    pub fn blocked_matches(&self, guild: GuildId) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches WHERE guild = ? AND open = 1
                   AND EXISTS (SELECT 1 FROM deadlines WHERE match_id = id AND kind = ?)";
        self.all(sql, params![guild, Json(Alarm::Retry)], |row| row.get(0))
    }
}
