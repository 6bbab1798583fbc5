//! What can go wrong with the database.

use std::path::PathBuf;

use crate::table::MatchId;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// A full disk, a lock held by another program, and the like. Nothing was changed.
    #[error("the database failed: {0}")]
    Sqlite(String),
    #[error("the database has too much to do")]
    Overloaded,
    #[error("match {id} cannot be read: {cause}")]
    Unreadable { id: MatchId, cause: String },
    #[error("a database job panicked")]
    Panicked,
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        StoreError::Sqlite(error.to_string())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot use the database {}: {cause}", path.display())]
pub struct OpenError {
    pub(super) path: PathBuf,
    pub(super) cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("{0}")]
    Migration(#[from] rusqlite_migration::Error),
    #[error("another Faceoff process is already running on it; stop that one first")]
    InUse,
    #[error(
        "a newer version of Faceoff wrote it (schema {found}; this one knows up to {known}). \
         It was left untouched: upgrade Faceoff, or restore a backup"
    )]
    Newer { found: i64, known: usize },
    #[error("it is another program's database")]
    Foreign,
    #[error("it is empty")]
    Empty,
    #[error("it is a restored backup, beside the replaced database's -wal file; start the bot once first")]
    ForeignWal,
    #[error("{0}")]
    Store(#[from] StoreError),
}
