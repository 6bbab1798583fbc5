//! The last day's challenges that were not taken up: open, withdrawn, declined or lapsed.

use rusqlite::params;

use super::{Db, Result, wall_time};
use crate::table::{GuildId, MatchId, Span, UserId};

const REMEMBERED_FOR: Span = Span::days(1);

#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    pub id: MatchId,
    pub recipient: UserId,
    /// Unix milliseconds.
    pub at: i64,
}

impl Db {
    pub fn note_challenge(
        &self,
        guild: GuildId,
        sender: UserId,
        id: MatchId,
        recipient: UserId,
    ) -> Result<()> {
        let row = params![sender, guild, id, recipient, wall_time()];
        self.run("INSERT OR REPLACE INTO challenges VALUES (?, ?, ?, ?, ?)", row)
    }

    pub fn forget_old_challenges(&self) -> Result<()> {
        self.run("DELETE FROM challenges WHERE at < ?", [wall_time() - REMEMBERED_FOR.0])
    }

    /// Oldest first.
    pub fn challenges_by(&self, guild: GuildId, sender: UserId) -> Result<Vec<Challenge>> {
        self.forget_old_challenges()?;
        let sql =
            "SELECT match_id, recipient, at FROM challenges WHERE sender = ? AND guild = ? ORDER BY match_id";
        self.all(sql, params![sender, guild], |row| {
            Ok(Challenge { id: row.get(0)?, recipient: row.get(1)?, at: row.get(2)? })
        })
    }

    pub fn forget_challenges(&self, guild: GuildId, sender: UserId, recipient: UserId) -> Result<()> {
        let sql = "DELETE FROM challenges WHERE sender = ? AND guild = ? AND recipient = ?";
        self.run(sql, params![sender, guild, recipient])
    }
}
