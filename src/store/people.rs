//! What is stored about a person outside their matches.

use rusqlite::params;

use super::columns::{Json, json_or_default};
use super::{Db, Result};
use crate::table::{Preferences, UserId};

impl Db {
    pub fn preferences(&self, user: UserId) -> Result<Preferences> {
        let sql = "SELECT preferences FROM preferences WHERE user = ?";
        Ok(self.one(sql, [user], json_or_default)?.unwrap_or_default())
    }

    pub fn set_preferences(&self, user: UserId, preferences: &Preferences) -> Result<()> {
        self.run("INSERT OR REPLACE INTO preferences VALUES (?, ?)", params![user, Json(preferences)])
    }

    /// Deletes everything about a person except the rosters of their matches, which are the referee's.
    pub fn forget(&self, user: UserId) -> Result<()> {
        for sql in [
            "DELETE FROM preferences WHERE user = ?",
            "DELETE FROM participants WHERE user = ?",
            "DELETE FROM careers WHERE user = ?",
            "DELETE FROM feats WHERE user = ?",
            "DELETE FROM rating_changes WHERE user = ?",
            "DELETE FROM rivalries WHERE user = ?1 OR opponent = ?1",
            "DELETE FROM errands WHERE user = ?1 OR instr(errand, ?1)",
            "UPDATE audit SET moderator = NULL WHERE moderator = ?",
        ] {
            self.run(sql, [user])?;
        }
        Ok(())
    }
}
