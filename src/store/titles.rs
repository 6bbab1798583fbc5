//! The threads whose titles may no longer fit their matches.

use rusqlite::params;

use super::{Db, Result, wall_time};
use crate::table::{ChannelId, Span};

#[derive(Clone, Copy, Debug)]
pub struct StaleTitle {
    pub thread: ChannelId,
    /// How often it has been outdated since it was last right. With 0, a rest after a renaming has ended.
    pub changes: u32,
}

impl Db {
    /// An open match goes ahead of any backlog of closed ones, but no thread's rest is cut short.
    pub fn outdate_title(&self, thread: ChannelId, is_open: bool) -> Result<()> {
        let sql = "INSERT INTO stale_titles VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET changes = changes + 1";
        self.run(sql, params![thread, if is_open { 0 } else { wall_time() }])
    }

    pub fn next_stale_title(&self) -> Result<Option<StaleTitle>> {
        let sql = "SELECT thread, changes FROM stale_titles WHERE due <= ? ORDER BY due LIMIT 1";
        self.one(sql, [wall_time()], |row| Ok(StaleTitle { thread: row.get(0)?, changes: row.get(1)? }))
    }

    /// Strikes off the changes in `done`, and leaves its thread alone for `rest`.
    pub fn settle_title(&self, done: StaleTitle, rest: Span) -> Result<()> {
        let now = wall_time();
        let sql = "UPDATE stale_titles SET changes = changes - ?, due = ? WHERE thread = ?";
        self.run(sql, params![done.changes, now + rest.0, done.thread])?;
        self.run(
            "DELETE FROM stale_titles WHERE thread = ? AND changes = 0 AND due <= ?",
            params![done.thread, now],
        )
    }
}
