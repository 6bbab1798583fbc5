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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_grows_by_one_a_day_and_ends_with_a_missed_day() {
        let folder = tempfile::tempdir().unwrap();
        let db = Db::open(&folder.path().join("puzzles.db")).unwrap();
        let streak = |game, today| db.puzzle_streak(UserId(1), game, today).unwrap();
        for day in [10, 11, 11, 10, 12] {
            db.note_puzzle_solved(UserId(1), "hockey", day).unwrap();
        }
        assert_eq!([12, 13, 14].map(|today| streak("hockey", today)), [3, 3, 0]);
        assert_eq!(streak("capella", 12), 0);
        db.note_puzzle_solved(UserId(1), "hockey", 14).unwrap();
        assert_eq!(streak("hockey", 14), 1);
    }
}
