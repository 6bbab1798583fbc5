//! How many daily puzzles in a row each person has solved.

use rusqlite::params;

use super::{Db, Result};
use crate::table::UserId;

impl Db {
    /// A day counts once, and never after a later one.
    pub fn note_puzzle_solved(&self, user: UserId, game: &str, day: u32) -> Result<()> {
        let sql = "INSERT INTO puzzle_streaks VALUES (?1, ?2, ?3, 1) ON CONFLICT DO UPDATE
                   SET streak = iif(day = ?3 - 1, streak + 1, 1), day = ?3 WHERE day < ?3";
        self.run(sql, params![user, game, day])
    }

    /// A streak lasts until a whole day has been missed.
    pub fn puzzle_streak(&self, user: UserId, game: &str, today: u32) -> Result<u32> {
        let sql = "SELECT streak FROM puzzle_streaks WHERE user = ? AND game = ? AND day >= ? - 1";
        Ok(self.one(sql, params![user, game, today], |row| row.get(0))?.unwrap_or(0))
    }
}
