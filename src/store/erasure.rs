//! Forgetting a person, and the list of matches from whose rosters they have yet to go.
//!
//! That list is their rows of `participants` with the user negated, so no look-up finds them any more.

use rusqlite::params;

use super::{Db, Result};
use crate::table::{MatchId, UserId};

impl Db {
    /// Also those that only invite them.
    pub fn open_matches_naming(&self, user: UserId) -> Result<Vec<MatchId>> {
        let sql =
            "SELECT id FROM participants CROSS JOIN matches ON id = match_id WHERE user = ? AND open = 1";
        self.all(sql, [user], |row| row.get(0))
    }

    /// Deletes everything about a person except the rosters that name them, which become owed.
    pub fn forget(&self, user: UserId) -> Result<()> {
        for sql in [
            "UPDATE OR REPLACE participants SET user = -user, playing = 0 WHERE user = ?",
            "DELETE FROM preferences WHERE user = ?",
            "DELETE FROM puzzle_streaks WHERE user = ?",
            "DELETE FROM careers WHERE user = ?",
            "DELETE FROM feats WHERE user = ?",
            "DELETE FROM lobby_alerts WHERE user = ?",
            "DELETE FROM rivalries WHERE user = ?1 OR opponent = ?1",
            // Those that they sent run out within a day. Erasing oneself must be no way to send more.
            "DELETE FROM challenges WHERE recipient = ?",
            "DELETE FROM club_invitations WHERE recipient = ?",
            "UPDATE club_invitations SET club = NULL WHERE sender = ?",
            "DELETE FROM errands WHERE user = ?1 OR instr(errand, ?1)",
            "UPDATE audit SET moderator = NULL WHERE moderator = ?",
        ] {
            self.run(sql, [user])?;
        }
        self.unname_rating_changes(user)
    }

    /// Each person's newest match comes first.
    pub fn erasures_owed(&self) -> Result<Vec<(UserId, MatchId)>> {
        let sql = "SELECT -user, match_id FROM participants WHERE user < 0 ORDER BY user DESC, match_id DESC";
        self.all(sql, [], |row| row.try_into())
    }

    pub fn erasure_done(&self, user: UserId, id: MatchId) -> Result<()> {
        self.run("DELETE FROM participants WHERE user = -? AND match_id = ?", params![user, id])
    }
}
