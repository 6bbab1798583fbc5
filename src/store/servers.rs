//! What each server's moderators have chosen.

use std::collections::BTreeMap;

use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::columns::{Json, json_or_default};
use super::{Db, Result};
use crate::games::hockey::RuleSet;
use crate::table::{ChannelId, GuildId, Span};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    /// Where matches may be started; empty for anywhere.
    pub channels: Vec<ChannelId>,
    pub moderator_role: Option<u64>,
    /// The default clock by game, where it differs from the built-in one. `None` is no clock.
    pub turn_times: BTreeMap<String, Option<Span>>,
    pub threads: bool,
    pub hints: bool,
    pub hockey_rules: RuleSet,
    /// These two can only lower the host's limits.
    pub matches_per_user: Option<u32>,
    pub matches_per_server: Option<u32>,
    /// Overrides the server's own language for shared messages.
    pub language: Option<String>,
}

impl Default for ServerSettings {
    fn default() -> ServerSettings {
        ServerSettings {
            channels: Vec::new(),
            moderator_role: None,
            turn_times: BTreeMap::new(),
            threads: true,
            hints: true,
            hockey_rules: RuleSet::default(),
            matches_per_user: None,
            matches_per_server: None,
            language: None,
        }
    }
}

impl Db {
    pub fn server(&self, guild: GuildId) -> Result<ServerSettings> {
        let sql = "SELECT settings FROM servers WHERE guild = ?";
        Ok(self.one(sql, [guild], json_or_default)?.unwrap_or_default())
    }

    pub fn servers_with_open_matches(&self) -> Result<Vec<GuildId>> {
        let sql = "SELECT DISTINCT guild FROM matches INDEXED BY matches_open WHERE open = 1";
        self.all(sql, [], |row| row.get(0))
    }

    /// Whether this application is the first that ran on the database.
    pub fn belongs_to(&self, application: u64) -> Result<bool> {
        let id = application.cast_signed();
        self.run("INSERT OR IGNORE INTO application VALUES (1, ?)", [id])?;
        Ok(self.one("SELECT id FROM application WHERE only = 1", [], |row| row.get(0))? == Some(id))
    }

    pub fn set_server(&self, guild: GuildId, settings: &ServerSettings) -> Result<()> {
        self.run("INSERT OR REPLACE INTO servers VALUES (?, ?)", params![guild, Json(settings)])
    }
}
