//! Filling the database with more matches than a test has time to play.

use super::World;

impl World {
    /// Stores copies of a match under the next numbers. They have its players, but no log and no deadlines.
    pub fn copy_match(&self, id: u64, copies: u32) {
        let sql = format!(
            "PRAGMA secure_delete = ON;
             BEGIN IMMEDIATE;
             CREATE TEMP TABLE copies AS
                 WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < {copies})
                 SELECT n + (SELECT max(id) FROM matches) AS copy FROM counted;
             INSERT INTO matches (id, guild, channel, game, status, open, state)
                 SELECT copy, guild, channel, game, status, open, json_set(state, '$.id', copy)
                 FROM copies, matches WHERE id = {id};
             INSERT INTO participants (user, match_id, guild, playing)
                 SELECT user, copy, guild, playing FROM copies, participants WHERE match_id = {id};
             COMMIT"
        );
        self.database().execute_batch(&sql).unwrap();
    }
}
