//! Commands that wait for a choice or a confirmation. Stored, their buttons outlive a restart.
//!
//! Their table is called `errands`.

use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::columns::{Json, json};
use super::{Db, Result, wall_time};
use crate::table::{GuildId, Span, UserId};

const LIFETIME: Span = Span::minutes(15);

impl Db {
    /// Keeps a command for one user in one server, and returns its number.
    pub fn keep_pending(&self, guild: GuildId, user: UserId, command: &impl Serialize) -> Result<i64> {
        self.run("DELETE FROM errands WHERE expires < ?", [wall_time()])?;
        let sql = "INSERT INTO errands (guild, user, expires, errand) VALUES (?, ?, ?, ?)";
        self.run(sql, params![guild, user, wall_time() + LIFETIME.0, Json(command)])?;
        Ok(self.connection.last_insert_rowid())
    }

    /// Hands a command back, once, to whoever gave it.
    pub fn take_pending<E: DeserializeOwned>(
        &self,
        number: i64,
        guild: GuildId,
        user: UserId,
    ) -> Result<Option<E>> {
        let sql =
            "DELETE FROM errands WHERE id = ? AND guild = ? AND user = ? AND expires >= ? RETURNING errand";
        self.one(sql, params![number, guild, user, wall_time()], json)
    }
}
