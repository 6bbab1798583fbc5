//! Finding closed matches, newest first, a stretch at a time.

use rusqlite::params;

use super::{Db, Result};
use crate::table::{GuildId, MatchId, TournamentId, UserId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HistoryOf {
    pub player: Option<UserId>,
    pub tournament: Option<TournamentId>,
}

impl Db {
    /// At most `most` of those that are older than `before`.
    pub fn closed_matches(
        &self,
        guild: GuildId,
        of: HistoryOf,
        before: MatchId,
        most: u32,
    ) -> Result<Vec<MatchId>> {
        let sql = match of {
            HistoryOf { tournament: Some(_), .. } => {
                "SELECT id FROM matches INDEXED BY matches_by_tournament
                 WHERE tournament = ?2 AND guild = ?3 AND open = 0 AND id < ?4
                 AND (?1 IS NULL OR EXISTS (SELECT 1 FROM participants WHERE user = ?1 AND match_id = id))
                 ORDER BY id DESC LIMIT ?5"
            }
            HistoryOf { player: Some(_), .. } => {
                "SELECT id FROM participants AS own CROSS JOIN matches ON id = match_id
                 WHERE user = ?1 AND own.guild = ?3 AND open = 0 AND match_id < ?4 ORDER BY match_id DESC LIMIT ?5"
            }
            _ => "SELECT id FROM matches WHERE guild = ?3 AND open = 0 AND id < ?4 ORDER BY id DESC LIMIT ?5",
        };
        self.all(sql, params![of.player, of.tournament, guild, before, most], |row| row.get(0))
    }
}
