//! Copying the database while it is in use.

use std::path::Path;

use anyhow::ensure;
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::Db;
use super::open::create_privately;

impl Db {
    /// Writes a consistent copy. An earlier copy at `target` stays until the new one is whole.
    pub fn back_up(&self, target: &Path) -> anyhow::Result<()> {
        let partial = target.with_added_extension("partial");
        create_privately(&partial)?.set_len(0)?;
        let copied = self.copy_to(&partial).and_then(|()| Ok(std::fs::rename(&partial, target)?));
        if copied.is_err() {
            let _ = std::fs::remove_file(&partial);
        }
        copied
    }

    /// Whether the file is one of our databases that no bot has run on, and so may be replaced.
    pub fn is_idle_backup(path: &Path) -> bool {
        let journal =
            |db: Db| db.one("PRAGMA journal_mode", [], |row| row.get::<_, String>(0)).ok().flatten();
        Db::open_to_read(path).ok().and_then(journal).is_some_and(|mode| mode != "wal")
    }

    fn copy_to(&self, path: &Path) -> anyhow::Result<()> {
        let mut copy = Connection::open(path)?;
        // One step is one read transaction, so a busy writer cannot make the copy start over.
        let step = Backup::new(&self.connection, &mut copy)?.step(-1)?;
        ensure!(step == StepResult::Done, "the database is locked");
        // A single file, with no journal beside it to forget.
        Ok(copy.execute_batch("PRAGMA journal_mode = DELETE")?)
    }
}
