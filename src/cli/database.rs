//! `faceoff matches`, `export`, `backup` and `restore`. All but the last work beside the running bot.

use std::path::Path;

use super::{Failure, print, print_bytes};
use crate::config::Config;
use crate::play::export::{ExportedRecord, ListedMatch, Particulars, matches_csv};
use crate::store::{Db, Listed, StoreError};
use crate::table::MatchId;

pub(super) const ELSEWHERE: &str = "if the bot keeps it elsewhere, name it with --database";

pub(super) fn matches(config: &Config, json: bool, csv: bool) -> Result<(), Failure> {
    // Before the bot's first start there is no database, and so no match.
    let listed = if is_yet_to_be_made(&config.database) { Vec::new() } else { query(config, Db::list)? };
    if json || csv {
        let whole =
            if listed.is_empty() { Vec::new() } else { query(config, |db| with_particulars(db, listed))? };
        return if csv {
            print_bytes(&matches_csv(whole))
        } else {
            print(serde_json::to_string(&whole).map_err(Failure::other)?)
        };
    }
    listed
        .iter()
        .try_for_each(|listed| print(format_args!("{}\t{}\t{}", listed.id, listed.game, listed.status)))
}

fn with_particulars(db: &Db, all: Vec<Listed>) -> Result<Vec<ListedMatch>, StoreError> {
    let complete = |listed: Listed| {
        let dates = db.dates(listed.id)?;
        let particulars = db.tables([listed.id])?.first().map(|table| Particulars::of(table, dates));
        Ok(ListedMatch { listed, particulars: particulars.unwrap_or_default() })
    };
    all.into_iter().map(complete).collect()
}

pub(super) fn export(config: &Config, id: u64) -> Result<(), Failure> {
    let record = query(config, |db| {
        let Some(table) = db.table_even_if_set_aside(MatchId(id))? else { return Ok(None) };
        let particulars = Particulars::of(&table, db.dates(table.id)?);
        Ok(Some(ExportedRecord { record: db.record(&table)?, particulars }))
    })?;
    let record = record
        .ok_or_else(|| Failure::bad_input(format!("{} has no match {id}", config.database.display())))?;
    print(serde_json::to_string(&record).map_err(Failure::other)?)
}

pub(super) fn backup(config: &Config, file: &Path) -> Result<(), Failure> {
    let db = open(config)?;
    let name = file.display();
    let refuse = |why| Err(Failure::bad_input(format!("{name} {why}; name another file")));
    if is_the_database(config, file) {
        return refuse("is the database itself");
    }
    if file.metadata().is_ok_and(|old| old.len() > 0) && !Db::is_idle_backup(file) {
        return refuse("exists and is not an earlier backup");
    }
    db.back_up(file).map_err(|error| Failure::other(format!("cannot write the backup {name}: {error}")))?;
    print(format_args!("{name} is a copy of {}", config.database.display()))
}

pub(super) fn restore(config: &Config, file: &Path) -> Result<(), Failure> {
    let name = file.display();
    if is_the_database(config, file) {
        return Err(Failure::bad_input(format!("{name} is the database itself; name a backup")));
    }
    let backup = Db::open_to_read(file).map_err(Failure::bad_input)?;
    if let Some(damage) = backup.damage().unwrap_or_else(|error| vec![error.to_string()]).first() {
        return Err(Failure::bad_input(format!("{name} is damaged: {damage}")));
    }
    let live = std::path::absolute(&config.database).map_err(Failure::other)?;
    let failed = |error| Failure::other(format!("cannot restore {}: {error}", live.display()));
    backup.restore_as(&live).map_err(failed)?;
    print(format_args!("{} is now a copy of {name}; start the bot", live.display()))
}

pub(super) fn is_yet_to_be_made(database: &Path) -> bool {
    let folder = database.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    folder.is_dir() && !database.exists()
}

fn query<T>(config: &Config, query: impl FnOnce(&Db) -> Result<T, StoreError>) -> Result<T, Failure> {
    query(&open(config)?).map_err(|error| Failure::other(format!("{}: {error}", config.database.display())))
}

fn open(config: &Config) -> Result<Db, Failure> {
    if is_yet_to_be_made(&config.database) {
        return Err(Failure::other(format!("{}; {ELSEWHERE}", no_database_at(&config.database))));
    }
    Db::open_to_read(&config.database).map_err(Failure::other)
}

/// With the whole path, since the usual cause is a command given in another folder than the bot's.
pub(super) fn no_database_at(path: &Path) -> String {
    format!("there is no database at {}", std::path::absolute(path).as_deref().unwrap_or(path).display())
}

fn is_the_database(config: &Config, file: &Path) -> bool {
    file.canonicalize().is_ok_and(|file| config.database.canonicalize().is_ok_and(|live| live == file))
}
