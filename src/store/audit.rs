//! What moderators did: who, when and why.

use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::columns::Json;
use super::{Db, Result, wall_time};
use crate::games::Outcome;
use crate::table::tournament::{Amendment, EntrantId};
use crate::table::{GuildId, MatchId, PlayerId, TournamentId, UserId};

/// An act names players by their place in the match, so that erasing a person reaches it too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// The match was cancelled, and starts afresh as `sequel`.
    Reset {
        sequel: MatchId,
    },
    /// With `None`, the match ended without a result.
    End {
        outcome: Option<Outcome>,
    },
    /// `substitute` took over the seats of `player`.
    Replace {
        player: PlayerId,
        substitute: PlayerId,
    },
    /// A closed match got another result. `None` is no result.
    Correct {
        from: Option<Outcome>,
        to: Option<Outcome>,
    },
    Pause,
    Resume,
    ClubRenamed {
        from: String,
        to: String,
    },
    ClubDisbanded {
        name: String,
    },
    /// A result was corrected, an entrant removed, or the tournament cancelled.
    Tournament {
        id: TournamentId,
        amended: Amendment<EntrantId>,
    },
    /// The options as they were typed.
    Settings {
        changes: String,
    },
    Set {
        name: String,
        change: SetChange,
    },
    /// Nobody's act: an allowed channel was deleted, and so left the list.
    ChannelGone {
        was_the_last: bool,
    },
}

/// Displays as the end of its message key, `audit-set-…`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum SetChange {
    Added,
    Replaced,
    Removed,
    Rated,
    Unrated,
}

impl Act {
    pub fn tournament(&self) -> Option<TournamentId> {
        if let Act::Tournament { id, .. } = self { Some(*id) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Audited {
    pub moderator: Option<UserId>,
    pub at: i64,
    pub id: Option<MatchId>,
    pub act: Act,
    pub reason: String,
}

impl Db {
    pub fn audit(
        &self,
        guild: GuildId,
        moderator: impl Into<Option<UserId>>,
        id: Option<MatchId>,
        act: &Act,
        reason: &str,
    ) -> Result<()> {
        let sql = "INSERT INTO audit (guild, moderator, at, match_id, act, reason) VALUES (?, ?, ?, ?, ?, ?)";
        self.run(sql, params![guild, moderator.into(), wall_time(), id, Json(act), reason])
    }

    /// A server's acts, newest first, after the `skipped`: all of them, or those on one match. The reset
    /// that made a match is among those.
    pub fn audit_log(
        &self,
        guild: GuildId,
        id: Option<MatchId>,
        skipped: u32,
        most: u32,
    ) -> Result<Vec<Audited>> {
        let sql = "SELECT moderator, at, match_id, act, reason FROM audit
                   WHERE guild = ?1 AND (?2 IS NULL OR match_id = ?2 OR act = ?3)
                   ORDER BY id DESC LIMIT ?4 OFFSET ?5";
        self.all(sql, params![guild, id, id.map(reset_into), most, skipped], |row| {
            let act = row.get::<_, Json<Act>>(3)?.0;
            Ok(Audited { moderator: row.get(0)?, at: row.get(1)?, id: row.get(2)?, act, reason: row.get(4)? })
        })
    }

    /// How many acts [`Db::audit_log`] has in all.
    pub fn audit_log_length(&self, guild: GuildId, id: Option<MatchId>) -> Result<u32> {
        let sql = "SELECT count(*) FROM audit WHERE guild = ?1 AND (?2 IS NULL OR match_id = ?2 OR act = ?3)";
        Ok(self.one(sql, params![guild, id, id.map(reset_into)], |row| row.get(0))?.unwrap_or(0))
    }
}

fn reset_into(sequel: MatchId) -> Json<Act> {
    Json(Act::Reset { sequel })
}
