//! The action log, and the records derived from it.

use rusqlite::params;

use super::columns::{Json, json};
use super::{Db, Result, wall_time};
use crate::games::Record;
use crate::table::{Entry, MatchId, Span, Table, actions_of};

impl Db {
    /// Appends the entries that brought `table` to its present length.
    pub fn append(&self, table: &Table, entries: &[Entry]) -> Result<()> {
        for (number, entry) in (table.log_length - entries.len() as u32..).zip(entries) {
            let row = params![table.id, number, wall_time(), Json(entry)];
            self.run("INSERT INTO log VALUES (?, ?, ?, ?)", row)?;
        }
        Ok(())
    }

    /// Holds secrets.
    pub fn log(&self, id: MatchId) -> Result<Vec<Entry>> {
        self.all("SELECT entry FROM log WHERE match_id = ? ORDER BY number", [id], json)
    }

    /// The wall time from a match's first entry to its last.
    pub fn logged_span(&self, id: MatchId) -> Result<Span> {
        let sql = "SELECT coalesce(max(at) - min(at), 0) FROM log WHERE match_id = ?";
        Ok(self.one(sql, [id], |row| row.get(0).map(Span))?.unwrap_or_default())
    }

    /// Holds secrets.
    pub fn record(&self, table: &Table) -> Result<Record> {
        Ok(Record::new(&table.game, actions_of(&self.log(table.id)?)))
    }
}
