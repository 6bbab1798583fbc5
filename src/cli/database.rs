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
    let record = query(config, |db| {
        db.table_even_if_set_aside(MatchId(id))?.map(|table| db.record(&table)).transpose()
    })?;
    let record = record
        .ok_or_else(|| Failure::bad_input(format!("{} has no match {id}", config.database.display())))?;
    print(serde_json::to_string(&record).map_err(Failure::other)?)
}

pub(super) fn backup(config: &Config, file: &Path) -> Result<(), Failure> {
    let db = Db::open_to_read(&config.database).map_err(Failure::other)?;
    let name = file.display();
    let refuse = |why| Err(Failure::bad_input(format!("{name} {why}; name another file")));
    let live = config.database.canonicalize();
    if file.canonicalize().is_ok_and(|target| live.is_ok_and(|live| live == target)) {
        return refuse("is the database itself");
    }
    if file.metadata().is_ok_and(|old| old.len() > 0) && !Db::is_idle_backup(file) {
        return refuse("exists and is not an earlier backup");
    }
    db.back_up(file).map_err(|error| Failure::other(format!("cannot write the backup {name}: {error}")))?;
    print(format_args!("{name} is a copy of {}", config.database.display()))
}

pub(super) fn is_yet_to_be_made(database: &Path) -> bool {
    let folder = database.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    folder.is_dir() && !database.exists()
}

fn query<T>(config: &Config, query: impl FnOnce(&Db) -> Result<T, StoreError>) -> Result<T, Failure> {
    let db = Db::open_to_read(&config.database).map_err(Failure::other)?;
    query(&db).map_err(|error| Failure::other(format!("{}: {error}", config.database.display())))
}
