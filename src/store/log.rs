//! The action log, and the records derived from it.

use rusqlite::params;

use super::columns::{Json, json};
use super::{Db, Result};
use crate::games::Record;
use crate::table::{Entry, MatchId, Span, Table, WallTime, actions_of};

#[derive(Clone, Copy, Debug, Default)]
pub struct Dates {
    pub started: Option<WallTime>,
    pub ended: Option<WallTime>,
}

impl Dates {
    pub fn length(self) -> Span {
        self.ended.zip(self.started).map_or(Span::ZERO, |(ended, started)| ended - started)
    }
}

impl Db {
    /// Appends the entries that brought `table` to its present length.
    pub fn append(&self, table: &Table, entries: &[Entry], at: WallTime) -> Result<()> {
        for (number, entry) in (table.log_length - entries.len() as u32..).zip(entries) {
            let row = params![table.id, number, at.0, Json(entry)];
            self.run("INSERT INTO log VALUES (?, ?, ?, ?)", row)?;
        }
        Ok(())
    }

    /// Holds secrets.
    pub fn log(&self, id: MatchId) -> Result<Vec<Entry>> {
        self.all("SELECT entry FROM log WHERE match_id = ? ORDER BY number", [id], json)
    }

    /// A match starts as its seats are first given out. A correction does not move its end.
    pub fn dates(&self, id: MatchId) -> Result<Dates> {
        let find = |sql| self.one(sql, [id], |row| row.get(0).map(WallTime));
        let start = "SELECT at FROM log WHERE match_id = ? AND json_valid(entry) AND entry ->> 'is' = 'seats' ORDER BY number LIMIT 1";
        let end = "SELECT at FROM log WHERE match_id = ? AND json_valid(entry) AND entry ->> 'is' IN ('finished', 'cancelled')
                   ORDER BY number DESC LIMIT 1";
        Ok(Dates { started: find(start)?, ended: find(end)? })
    }

    /// Holds secrets.
    pub fn record(&self, table: &Table) -> Result<Record> {
        Ok(Record::new(&table.game, actions_of(&self.log(table.id)?)))
    }
}
