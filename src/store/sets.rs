//! A server's own sets for Alpha Capella, each known by its name in any letter case.

use rusqlite::{Row, params};

use super::columns::Json;
use super::{Db, Result};
use crate::ai::capella::Balance;
use crate::games::AnyGame;
use crate::locale::typing::tidy;
use crate::table::GuildId;

#[derive(Clone, Debug)]
pub struct StoredSet {
    pub name: String,
    pub is_rated: bool,
    pub start: AnyGame,
    /// As it was uploaded.
    pub file: String,
    pub balance: Option<Balance>,
}

impl Db {
    /// It takes the place of any set of that name.
    pub fn keep_set(&self, guild: GuildId, set: &StoredSet) -> Result<()> {
        let StoredSet { name, is_rated, start, file, balance } = set;
        let row = params![guild, tidy(name), name, is_rated, Json(start), file, balance.as_ref().map(Json)];
        self.run("INSERT OR REPLACE INTO sets VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    }

    pub fn set(&self, guild: GuildId, name: &str) -> Result<Option<StoredSet>> {
        let sql = "SELECT name, is_rated, start, file, balance FROM sets WHERE guild = ? AND key = ?";
        self.one(sql, params![guild, tidy(name)], read)
    }

    pub fn sets(&self, guild: GuildId) -> Result<Vec<StoredSet>> {
        self.all(
            "SELECT name, is_rated, start, file, balance FROM sets WHERE guild = ? ORDER BY key",
            [guild],
            read,
        )
    }

    pub fn set_names(&self, guild: GuildId) -> Result<Vec<String>> {
        self.all("SELECT name FROM sets WHERE guild = ? ORDER BY key", [guild], |row| row.get(0))
    }

    pub fn forget_set(&self, guild: GuildId, name: &str) -> Result<()> {
        self.run("DELETE FROM sets WHERE guild = ? AND key = ?", params![guild, tidy(name)])
    }
}

fn read(row: &Row<'_>) -> rusqlite::Result<StoredSet> {
    let (name, is_rated, Json(start), file, balance): (_, _, _, _, Option<Json<Balance>>) = row.try_into()?;
    Ok(StoredSet { name, is_rated, start, file, balance: balance.map(|balance| balance.0) })
}
