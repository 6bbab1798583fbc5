//! What has yet to be sent, and what was.

use rusqlite::params;
use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::columns::{Json, json_or_default};
use super::{Db, Result};
use crate::table::{Audience, Intent, MatchId, PlayerId, TournamentId};

/// One subject and one audience. A lane delivers in order, and never waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    pub subject: Subject,
    pub audience: Audience,
}

/// What a lane's messages are about. As a column, a tournament is its id negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Match(MatchId),
    Tournament(TournamentId),
}

impl ToSql for Subject {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Subject::Match(id) => id.to_sql(),
            Subject::Tournament(id) => Ok((-id.0.cast_signed()).into()),
        }
    }
}

impl FromSql for Subject {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Subject> {
        let number = value.as_i64()?;
        let id = number.unsigned_abs();
        Ok(if number < 0 { Subject::Tournament(TournamentId(id)) } else { Subject::Match(MatchId(id)) })
    }
}

const ROOM: i64 = -1;

impl Lane {
    pub fn of_match(id: MatchId, audience: Audience) -> Lane {
        Lane { subject: Subject::Match(id), audience }
    }

    pub fn tournament(id: TournamentId) -> Lane {
        Lane { subject: Subject::Tournament(id), audience: Audience::Room }
    }

    /// A number that tells the match's lanes apart.
    pub fn audience_number(self) -> i64 {
        match self.audience {
            Audience::Room => ROOM,
            Audience::Player(player) => player.0.into(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Queued {
    pub dispatch: u32,
    pub intent: Intent,
}

impl Db {
    /// Queues an intent, in place of any older one with its key.
    pub fn enqueue(&self, lane: Lane, dispatch: u32, intent: &Intent) -> Result<()> {
        let row = params![lane.subject, lane.audience_number(), intent.key(dispatch), dispatch, Json(intent)];
        self.run("INSERT OR REPLACE INTO outbox VALUES (?, ?, ?, ?, ?)", row)
    }

    /// A lane's intents, oldest first.
    pub fn queued(&self, lane: Lane) -> Result<Vec<Queued>> {
        let sql = "SELECT dispatch, intent FROM outbox WHERE subject = ? AND audience = ?";
        let mut queued = self.all(sql, params![lane.subject, lane.audience_number()], |row| {
            // A damaged intent must not hold up those behind it. Showing the header again does no harm.
            let intent = row.get::<_, Json<Intent>>(1).map_or(Intent::Header, |intent| intent.0);
            Ok(Queued { dispatch: row.get(0)?, intent })
        })?;
        queued.sort_by_key(|queued| queued.dispatch);
        Ok(queued)
    }

    /// Forgets a delivered intent, but not a newer one that has taken its place.
    pub fn delivered(&self, lane: Lane, dispatch: u32) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE subject = ? AND audience = ? AND dispatch = ?";
        self.run(sql, params![lane.subject, lane.audience_number(), dispatch])
    }

    pub fn busy_lanes(&self) -> Result<Vec<Lane>> {
        self.all("SELECT DISTINCT subject, audience FROM outbox", [], |row| {
            let player = u8::try_from(row.get::<_, i64>(1)?).ok().map(PlayerId);
            Ok(Lane { subject: row.get(0)?, audience: player.map_or(Audience::Room, Audience::Player) })
        })
    }

    pub fn posts<P: DeserializeOwned + Default>(&self, lane: Lane) -> Result<P> {
        let sql = "SELECT posts FROM posts WHERE subject = ? AND audience = ?";
        Ok(self.one(sql, params![lane.subject, lane.audience_number()], json_or_default)?.unwrap_or_default())
    }

    pub fn keep_posts(&self, lane: Lane, posts: &impl Serialize) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO posts VALUES (?, ?, ?)";
        self.run(sql, params![lane.subject, lane.audience_number(), Json(posts)])
    }

    /// Drops what a closed match remembers of its messages, wherever nothing is left to send. Only where its
    /// header is stays, since a correction changes the result there.
    pub fn forget_idle_posts(&self, id: MatchId) -> Result<()> {
        let forget = "DELETE FROM posts WHERE subject = ?1 AND posts ->> 'header' IS NULL
            AND audience NOT IN (SELECT audience FROM outbox WHERE subject = ?1)";
        let trim = "UPDATE posts SET posts = json_object('header', posts -> 'header') WHERE subject = ?1
            AND audience NOT IN (SELECT audience FROM outbox WHERE subject = ?1)";
        self.run(forget, [id])?;
        self.run(trim, [id])
    }

    pub fn forget_lane(&self, lane: Lane) -> Result<()> {
        let lane = params![lane.subject, lane.audience_number()];
        self.run("DELETE FROM outbox WHERE subject = ? AND audience = ?", lane)?;
        self.run("DELETE FROM posts WHERE subject = ? AND audience = ?", lane)
    }
}
