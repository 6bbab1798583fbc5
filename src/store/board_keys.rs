//! The keys to the live board, each known only by its hash.

use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use super::columns::Json;
use super::{Db, Result, wall_time};
use crate::table::{MatchId, UserId};

pub type KeyHash = [u8; 32];

/// One person's way into one match.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardKey {
    pub hash: KeyHash,
    pub of: MatchId,
    pub user: UserId,
    /// In Unix milliseconds.
    pub expires: Option<i64>,
    pub rights: Rights,
}

/// What Discord said of the person when they asked for the key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rights {
    /// They have had a seat ever since. A key that only watches never comes to play, since it may have been passed round.
    pub may_play: bool,
    pub is_moderator: bool,
    pub roles: Vec<u64>,
    pub language: String,
}

impl Db {
    /// It takes the place of the person's earlier key to that match.
    pub fn keep_board_key(&self, key: &BoardKey) -> Result<()> {
        self.run("DELETE FROM board_keys WHERE expires < ?", [wall_time()])?;
        let row = params![key.hash, key.of, key.user, key.expires, Json(&key.rights)];
        self.run("INSERT OR REPLACE INTO board_keys VALUES (?, ?, ?, ?, ?)", row)
    }

    pub fn board_key(&self, hash: KeyHash) -> Result<Option<BoardKey>> {
        self.one("SELECT * FROM board_keys WHERE hash = ?", [hash], read)
    }

    pub fn board_keys(&self, id: MatchId) -> Result<Vec<BoardKey>> {
        self.all("SELECT * FROM board_keys WHERE match_id = ?", [id], read)
    }

    pub fn let_board_key_only_watch(&self, id: MatchId, user: UserId) -> Result<()> {
        let sql = "UPDATE board_keys SET rights = json_set(rights, '$.may_play', json('false'))
                   WHERE match_id = ? AND user = ?";
        self.run(sql, params![id, user])
    }

    /// Returns the matches that they opened.
    pub fn forget_board_keys(&self, user: UserId) -> Result<Vec<MatchId>> {
        self.all("DELETE FROM board_keys WHERE user = ? RETURNING match_id", [user], |row| row.get(0))
    }
}

fn read(row: &Row<'_>) -> rusqlite::Result<BoardKey> {
    let (hash, of, user, expires, Json(rights)) = row.try_into()?;
    Ok(BoardKey { hash, of, user, expires, rights })
}
