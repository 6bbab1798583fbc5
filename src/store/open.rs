//! Opening the database: the single-process lock, the version check and migrations.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, OptionalExtension, Params, Row};
use rusqlite_migration::Migrations;

use super::backup::{discard_wal, is_backup};
use super::error::Cause;
use super::{OpenError, Result, migrations};

/// The commands that only read need nothing that a later schema added.
const OLDEST_READABLE_SCHEMA: i64 = 1;
/// "FACE", in the file's header.
const APPLICATION_ID: i32 = 0x4641_4345;
/// Short enough that a click on a locked database is still answered in time.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Db {
    pub(super) connection: Connection,
    /// Held for as long as this is the database's one writer.
    _lock: Option<File>,
}

impl Db {
    /// Opens the database as its only writer, creating or migrating it as needed.
    pub fn open(path: &Path) -> Result<Db, OpenError> {
        Db::try_open(path).map_err(|cause| OpenError { path: path.to_owned(), cause })
    }

    /// Opens an existing database for reading, also beside a running bot.
    pub fn open_to_read(path: &Path) -> Result<Db, OpenError> {
        let open = || {
            // SQLite would mix the two, and write the mixture back.
            if sibling(path, "-wal")?.exists() && is_backup(path)? {
                return Err(Cause::ForeignWal);
            }
            Db::try_open_to_read(path)
        };
        open().map_err(|cause| OpenError { path: path.to_owned(), cause })
    }

    /// The same for the writer's own process, where closing any other handle on the file drops SQLite's locks.
    pub(super) fn open_beside_writer(path: &Path) -> Result<Db, OpenError> {
        Db::try_open_to_read(path).map_err(|cause| OpenError { path: path.to_owned(), cause })
    }

    fn try_open(path: &Path) -> Result<Db, Cause> {
        let lock = lock(path)?;
        let was_restored = is_backup(path)?;
        if was_restored {
            discard_wal(path)?;
        }
        let (mut connection, version) = connect(path)?;
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")?;
        let enter_wal_mode = |connection: &Connection| connection.execute_batch("PRAGMA journal_mode = WAL");
        if version == 0 {
            // First, or a crash could leave a new database looking like a backup.
            enter_wal_mode(&connection)?;
        }
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        Migrations::new(migrations::all()).to_latest(&mut connection)?;
        let db = Db { connection, _lock: Some(lock) };
        if was_restored && version > 0 {
            db.note_restore()?;
        }
        // Only now, since it wipes out the sign of a restore.
        enter_wal_mode(&db.connection)?;
        Ok(db)
    }

    fn try_open_to_read(path: &Path) -> Result<Db, Cause> {
        let (connection, version) = connect(path)?;
        if version < OLDEST_READABLE_SCHEMA {
            return Err(Cause::Empty);
        }
        connection.pragma_update(None, "query_only", true)?;
        Ok(Db { connection, _lock: None })
    }

    /// What SQLite finds wrong with the file, if anything.
    pub fn damage(&self) -> Result<Vec<String>> {
        let mut findings: Vec<String> = self.all("PRAGMA quick_check", [], |row| row.get(0))?;
        findings.retain(|finding| finding != "ok");
        Ok(findings)
    }

    pub(super) fn run(&self, sql: &str, parameters: impl Params) -> Result<()> {
        self.connection.prepare_cached(sql)?.execute(parameters)?;
        Ok(())
    }

    pub(super) fn one<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_row(parameters, read).optional()?)
    }

    pub(super) fn all<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_map(parameters, read)?.collect::<Result<_, _>>()?)
    }
}

/// Makes this process the database's only writer, for as long as the result is held.
pub(super) fn lock(path: &Path) -> Result<File, Cause> {
    // The system names the cause better than SQLite's "unable to open database file".
    create_privately(path)?;
    let lock = create_privately(&sibling(path, ".lock")?)?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => Cause::InUse,
        TryLockError::Error(error) => Cause::Io(error),
    })?;
    Ok(lock)
}

/// A file that belongs to an existing database. Like SQLite, this follows links.
pub(super) fn sibling(database: &Path, suffix: &str) -> std::io::Result<PathBuf> {
    let mut name = database.canonicalize()?.into_os_string();
    name.push(suffix);
    Ok(name.into())
}

/// Creates a missing file for its owner alone, since the database holds hands of cards.
pub(super) fn create_privately(path: &Path) -> std::io::Result<File> {
    let mut options = OpenOptions::new();
    options.read(true).write(true).create(true).truncate(false);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)
}

/// Connects, and returns the schema's version. A file that is not ours to change stays as it is.
fn connect(path: &Path) -> Result<(Connection, i64), Cause> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(160);
    let number = |sql: &str| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let version = number("PRAGMA user_version")?;
    let known = migrations::all().len();
    if version > known as i64 {
        return Err(Cause::Newer { found: version, known });
    }
    if number("PRAGMA application_id")? != i64::from(APPLICATION_ID)
        && number("SELECT count(*) FROM sqlite_schema")? > 0
    {
        return Err(Cause::Foreign);
    }
    Ok((connection, version))
}
