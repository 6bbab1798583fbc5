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
}
