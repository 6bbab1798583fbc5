//! The stretches of time that restored backups have undone.

use rusqlite::params;

use super::{Db, Result, wall_time};
use crate::table::MatchId;
use crate::table::tournament::Tournament;

/// New numbers skip this many, and one more for every ten seconds lost.
const FEWEST_SKIPPED: i64 = 1000;
const MOST_SKIPPED: i64 = 1_000_000;
const MILLIS_PER_SKIPPED: i64 = 10_000;

/// From a backup to the start that followed its restore, in Unix milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct LostTime {
    pub from: i64,
    pub until: i64,
    /// The open matches and tournaments have yet to be shown afresh.
    pub is_pending: bool,
}

impl LostTime {
    pub fn contains(self, unix_millis: i64) -> bool {
        (self.from..=self.until).contains(&unix_millis)
    }

    /// How far a counter must jump to clear the numbers that it gave out in this time.
    pub fn numbers_to_skip(self) -> u32 {
        let skipped = FEWEST_SKIPPED + (self.until - self.from).max(0) / MILLIS_PER_SKIPPED;
        skipped.min(MOST_SKIPPED) as u32
    }
}

impl Db {
    /// Records that this file is a backup which has just been put in place.
    pub(super) fn note_restore(&self) -> Result<()> {
        // Without a heartbeat, the bot had never been connected when the backup was made.
        let from = self.heartbeat()?.map_or(0, |beat| beat.wall_time);
        self.run("INSERT INTO restores VALUES (NULL, ?, ?, 1)", [from, wall_time()])
    }

    /// Oldest first.
    pub fn lost_times(&self) -> Result<Vec<LostTime>> {
        self.all("SELECT lost_from, lost_until, is_pending FROM restores ORDER BY id", [], |row| {
            Ok(LostTime { from: row.get(0)?, until: row.get(1)?, is_pending: row.get(2)? })
        })
    }

    /// Makes the next match, tournament, club and pending command skip so many numbers.
    pub fn finish_restore(&self, skipped: u32) -> Result<()> {
        for table in ["matches", "tournaments", "clubs", "errands"] {
            // A table has no counter until its first row.
            let sql = "DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq";
            let last: i64 = self.one(sql, [table], |row| row.get(0))?.unwrap_or(0);
            self.run("INSERT INTO sqlite_sequence VALUES (?, ?)", params![table, last + i64::from(skipped)])?;
        }
        // Each may have been answered in the lost time.
        self.run("DELETE FROM errands", [])?;
        // And each of these may have been replaced, because it had got out.
        self.run("DELETE FROM board_keys", [])?;
        self.run("UPDATE restores SET is_pending = 0", [])
    }

    pub fn all_open_matches(&self) -> Result<Vec<MatchId>> {
        self.all("SELECT id FROM matches INDEXED BY matches_open WHERE open = 1", [], |row| row.get(0))
    }

    pub fn all_open_tournaments(&self) -> Result<Vec<Tournament>> {
        self.tournaments(self.all("SELECT id FROM tournaments WHERE open = 1", [], |row| row.get(0))?)
    }
}
