//! Commands that wait for a choice or a confirmation. Stored, their buttons outlive a restart.

use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::columns::{Json, json};
use super::{Db, StoreError, wall_time};
use crate::table::{GuildId, Span, UserId};

const ERRAND_LIFE: Span = Span::minutes(15);

impl Db {
    /// Keeps an errand for one user in one server, and returns its number.
    pub fn park(&self, guild: GuildId, user: UserId, errand: &impl Serialize) -> Result<i64, StoreError> {
        self.run("DELETE FROM errands WHERE expires < ?", [wall_time()])?;
        self.run(
            "INSERT INTO errands (guild, user, expires, errand) VALUES (?, ?, ?, ?)",
            params![guild, user, wall_time() + ERRAND_LIFE.0, Json(errand)],
        )?;
        Ok(self.connection.last_insert_rowid())
    }

    /// Hands an errand back, once, to whoever parked it.
    pub fn unpark<E: DeserializeOwned>(
        &self,
        number: i64,
        guild: GuildId,
        user: UserId,
    ) -> Result<Option<E>, StoreError> {
        let sql =
            "DELETE FROM errands WHERE id = ? AND guild = ? AND user = ? AND expires >= ? RETURNING errand";
        self.one(sql, params![number, guild, user, wall_time()], json)
    }
}
