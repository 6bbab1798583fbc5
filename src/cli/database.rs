//! `faceoff matches`, `export` and `backup`. They only read, so they work beside the running bot.

use std::path::Path;

use super::{Failure, print};
use crate::config::Config;
use crate::store::{Db, StoreError};
use crate::table::MatchId;

pub(super) fn matches(config: &Config, json: bool) -> Result<(), Failure> {
    // Before the bot's first start there is no database, and so no match.
    let listed = if is_yet_to_be_made(&config.database) { Vec::new() } else { query(config, Db::list)? };
    if json {
        return print(serde_json::to_string(&listed).map_err(Failure::other)?);
    }
    listed
        .iter()
        .try_for_each(|listed| print(format_args!("{}\t{}\t{}", listed.id, listed.game, listed.status)))
}

pub(super) fn export(config: &Config, id: u64) -> Result<(), Failure> {
    let record = query(config, |db| db.table(MatchId(id))?.map(|table| db.record(&table)).transpose())?;
    let record = record
        .ok_or_else(|| Failure::bad_input(format!("{} has no match {id}", config.database.display())))?;
    print(serde_json::to_string(&record).map_err(Failure::other)?)
}

pub(super) fn backup(config: &Config, file: &Path) -> Result<(), Failure> {
    let db = Db::open_to_read(&config.database).map_err(Failure::other)?;
    if file.canonicalize().is_ok_and(|target| config.database.canonicalize().is_ok_and(|live| live == target))
    {
        return Err(Failure::bad_input(format!(
            "{} is the database itself; name another file",
            file.display()
        )));
    }
    if file.metadata().is_ok_and(|old| old.len() > 0) && !Db::is_idle_backup(file) {
        return Err(Failure::bad_input(format!(
            "{} exists and is not an earlier backup; name another file",
            file.display()
        )));
    }
    db.back_up(file)
        .map_err(|error| Failure::other(format!("cannot write the backup {}: {error}", file.display())))?;
    print(format_args!("{} is a copy of {}", file.display(), config.database.display()))
}

pub(super) fn is_yet_to_be_made(database: &Path) -> bool {
    let folder = database.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    folder.is_dir() && !database.exists()
}

fn query<T>(config: &Config, query: impl FnOnce(&Db) -> Result<T, StoreError>) -> Result<T, Failure> {
    let db = Db::open_to_read(&config.database).map_err(Failure::other)?;
    query(&db).map_err(|error| Failure::other(format!("{}: {error}", config.database.display())))
}
