//! Deadlines, and the heartbeat that says how far match time had got.

use rusqlite::params;

use super::columns::Json;
use super::{Db, Result};
use crate::table::{Alarm, MatchId, Time};

#[derive(Clone, Copy, Debug)]
pub struct Heartbeat {
    pub match_time: Time,
    pub wall_time: i64,
}

impl Db {
    pub(super) fn set_deadlines(
        &self,
        id: MatchId,
        were: &[(Alarm, Time)],
        are: &[(Alarm, Time)],
    ) -> Result<()> {
        for (alarm, _) in were.iter().filter(|(alarm, _)| are.iter().all(|(kept, _)| kept != alarm)) {
            self.run("DELETE FROM deadlines WHERE match_id = ? AND kind = ?", params![id, Json(alarm)])?;
        }
        for (alarm, at) in are.iter().filter(|deadline| !were.contains(deadline)) {
            self.run("INSERT OR REPLACE INTO deadlines VALUES (?, ?, ?)", params![id, Json(alarm), at.0])?;
        }
        Ok(())
    }

    /// Deadlines that have passed, oldest first. The computer's turns, which are always due, are not among them.
    pub fn due(&self, now: Time, most: u32) -> Result<Vec<MatchId>> {
        let sql = "SELECT match_id FROM deadlines WHERE at > 0 AND at <= ? ORDER BY at LIMIT ?";
        self.all(sql, params![now.0, most], |row| row.get(0))
    }

    pub fn awaiting_the_computer(&self) -> Result<Vec<MatchId>> {
        self.all("SELECT match_id FROM deadlines WHERE at = 0", [], |row| row.get(0))
    }

    /// Matches with this kind of deadline before `limit`.
    pub fn with_deadline(&self, kind: Alarm, limit: Time) -> Result<Vec<MatchId>> {
        let sql = "SELECT match_id FROM deadlines WHERE at <= ? AND kind = ? ORDER BY at";
        self.all(sql, params![limit.0, Json(kind)], |row| row.get(0))
    }

    pub fn heartbeat(&self) -> Result<Option<Heartbeat>> {
        self.one("SELECT match_time, wall_time FROM heartbeat WHERE only = 1", [], |row| {
            Ok(Heartbeat { match_time: Time(row.get(0)?), wall_time: row.get(1)? })
        })
    }

    pub fn beat(&self, beat: Heartbeat) -> Result<()> {
        self.run("INSERT OR REPLACE INTO heartbeat VALUES (1, ?, ?)", [beat.match_time.0, beat.wall_time])
    }
}
