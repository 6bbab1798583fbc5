//! The lobbies that wait for players, and the members who asked to hear of them.

use rusqlite::params;

use super::{Db, League, Result};
use crate::table::{GuildId, MatchId, UserId, WallTime};

impl Db {
    /// Oldest first. Challenges are among them.
    pub fn lobbies(&self, League { guild, game }: League) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches INDEXED BY matches_waiting
                   WHERE guild = ? AND game = ? AND status = 'lobby' ORDER BY id";
        self.all(sql, params![guild, game], |row| row.get(0))
    }

    /// `game` is `None` for any.
    pub fn ask_for_lobby_alerts(&self, user: UserId, guild: GuildId, game: Option<&str>) -> Result<()> {
        let sql = "INSERT INTO lobby_alerts
                   VALUES (?1, ?2, ?3, (SELECT coalesce(max(alerted_at), 0) FROM lobby_alerts WHERE user = ?1))
                   ON CONFLICT DO UPDATE SET game = ?3";
        self.run(sql, params![user, guild, game])
    }

    pub fn stop_lobby_alerts(&self, user: UserId, guild: GuildId) -> Result<()> {
        self.run("DELETE FROM lobby_alerts WHERE user = ? AND guild = ?", params![user, guild])
    }

    /// Those who have had none in any server after `since`, the longest wait first.
    pub fn due_a_lobby_alert(&self, league: League, since: WallTime, most: u32) -> Result<Vec<UserId>> {
        let sql =
            "SELECT user FROM lobby_alerts WHERE guild = ? AND alerted_at <= ? AND coalesce(game, ?3) = ?3
                   ORDER BY alerted_at LIMIT ?4";
        self.all(sql, params![league.guild, since.0, league.game, most], |row| row.get(0))
    }

    pub fn note_lobby_alert(&self, user: UserId, at: WallTime) -> Result<()> {
        self.run("UPDATE lobby_alerts SET alerted_at = ? WHERE user = ?", params![at.0, user])
    }
}
