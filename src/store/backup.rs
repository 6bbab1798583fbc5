//! Copying the database while it is in use, and putting a copy back.
//!
//! A live database is in WAL mode and a backup is not, so a file's header tells that it was restored.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::ensure;
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::Db;
use super::open::{create_privately, lock, sibling};

/// Where an SQLite header names the journal mode, and its value outside WAL mode.
const JOURNAL_MODE_AT: usize = 18;
const ROLLBACK_JOURNAL: u8 = 1;

impl Db {
    /// Writes a consistent copy. An earlier copy at `target` stays until the new one is whole.
    pub fn back_up(&self, target: &Path) -> anyhow::Result<()> {
        let partial = target.with_added_extension("partial");
        create_privately(&partial)?.set_len(0)?;
        let copied = self.copy_to(&partial).and_then(|()| Ok(fs::rename(&partial, target)?));
        if copied.is_err() {
            let _ = fs::remove_file(&partial);
        }
        copied
    }

    /// Puts a copy in the place of the database at `live`, unless a bot is running on that.
    pub fn restore_as(&self, live: &Path) -> anyhow::Result<()> {
        let _lock = lock(live)?;
        let live = live.canonicalize()?;
        self.back_up(&live)?;
        discard_wal(&live)?;
        for file in [sibling(&live, ".lock")?, live] {
            give_to_the_folders_owner(&file)?;
        }
        Ok(())
    }

    /// Whether the file is one of our databases that no bot has run on, and so may be replaced.
    pub fn is_idle_backup(path: &Path) -> bool {
        is_backup(path).unwrap_or(false) && Db::open_to_read(path).is_ok()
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

/// SQLite cannot be asked: it takes any WAL file that it finds for the database's own.
pub(super) fn is_backup(path: &Path) -> io::Result<bool> {
    let mut header = Vec::new();
    File::open(path)?.take(JOURNAL_MODE_AT as u64 + 1).read_to_end(&mut header)?;
    Ok(header.starts_with(b"SQLite format 3") && header.get(JOURNAL_MODE_AT) == Some(&ROLLBACK_JOURNAL))
}

/// Deletes what a replaced database has left beside the file.
pub(super) fn discard_wal(path: &Path) -> io::Result<()> {
    for suffix in ["-wal", "-shm"] {
        match fs::remove_file(sibling(path, suffix)?) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

/// A service cannot open what root has made in its folder.
#[cfg(unix)]
fn give_to_the_folders_owner(file: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};
    let folder = file.parent().unwrap_or(file).metadata()?;
    if file.metadata()?.uid() == 0 { lchown(file, Some(folder.uid()), Some(folder.gid())) } else { Ok(()) }
}

#[cfg(not(unix))]
fn give_to_the_folders_owner(_: &Path) -> io::Result<()> {
    Ok(())
}
