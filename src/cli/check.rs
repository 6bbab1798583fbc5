//! `faceoff check`: a diagnosis of the settings, the database, the token, the permissions and the live board.

use std::path::Path;

use super::database::{ELSEWHERE, is_yet_to_be_made, no_database_at};
use super::{Failure, print, serve};
use crate::config::Config;
use crate::store::{Db, StoreError};
use crate::{bot, web};

/// `Ok` for what is well, `Err` for what needs mending.
type Finding = Result<String, String>;

pub(super) fn check(config: &Config) -> Result<(), Failure> {
    let source = match &config.source {
        Some(file) => file.display().to_string(),
        None => "no file, so the environment and the defaults".into(),
    };
    let mut findings = vec![Ok(format!("config: {source}"))];
    findings.extend(database(config).into_iter().map(|finding| label("database", finding)));
    match &config.token {
        None => findings.push(label("token", Err(serve::SET_UP.into()))),
        Some(token) => match serve::run(async { Ok(bot::diagnose(config, token).await?) }) {
            Ok(found) => findings.extend(found),
            Err(failure) => findings.push(label("token", Err(failure.message))),
        },
    }
    let live_board = serve::run(async { Ok(web::diagnose(config).await) })?;
    findings.extend(live_board.into_iter().map(|finding| label("live board", finding)));
    for finding in &findings {
        match finding {
            Ok(fine) => print(format_args!("ok       {fine}"))?,
            Err(fault) => print(format_args!("PROBLEM  {fault}"))?,
        }
    }
    match findings.iter().filter(|finding| finding.is_err()).count() {
        0 => Ok(()),
        problems => Err(Failure::other(format!("{problems} problem(s) found"))),
    }
}

fn label(topic: &str, finding: Finding) -> Finding {
    finding.map(|fine| format!("{topic}: {fine}")).map_err(|fault| format!("{topic}: {fault}"))
}

fn database(config: &Config) -> Vec<Finding> {
    let path = &config.database;
    let name = config.database.display();
    let is_new = is_yet_to_be_made(path);
    if let Err(error) = std::fs::OpenOptions::new().append(true).create_new(is_new).open(path) {
        return vec![Err(format!("cannot write {name}: {error}"))];
    }
    if is_new {
        let removed = std::fs::remove_file(path)
            .map_err(|error| format!("cannot remove the trial file {name}: {error}"));
        let news =
            format!("{}, so one will be created at the first start; {ELSEWHERE}", no_database_at(path));
        return vec![removed.map(|()| news)];
    }
    let mut findings = match Db::open_to_read(path) {
        Ok(db) => contents(&db, config).unwrap_or_else(|error| vec![Err(format!("{name}: {error}"))]),
        Err(error) => vec![Err(error.to_string())],
    };
    if is_roots_in_anothers_folder(path) {
        findings.push(Err(format!(
            "{name} belongs to root, so a bot that runs as its folder's owner cannot open it"
        )));
    }
    findings
}

/// Root can open it, so only this tells root that a service cannot.
#[cfg(unix)]
fn is_roots_in_anothers_folder(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let owner = |path: &Path| path.metadata().ok().map(|metadata| metadata.uid());
    let Ok(file) = path.canonicalize() else { return false };
    owner(&file) == Some(0) && file.parent().and_then(owner).is_some_and(|folders| folders != 0)
}

#[cfg(not(unix))]
fn is_roots_in_anothers_folder(_: &Path) -> bool {
    false
}

fn contents(db: &Db, config: &Config) -> Result<Vec<Finding>, StoreError> {
    let name = config.database.display();
    let listed = db.list()?;
    let mut findings: Vec<Finding> =
        db.damage()?.into_iter().map(|damage| Err(format!("{name} is damaged: {damage}"))).collect();
    let unreadable = listed.iter().filter_map(|listed| db.table_even_if_set_aside(listed.id).err());
    findings.extend(unreadable.map(|error| Err(error.to_string())));
    for (id, cause) in db.matches_set_aside()? {
        findings.push(Err(format!("match {id} is set aside ({cause}); the next start tries it again")));
    }
    let running = listed.iter().filter(|listed| listed.status == "running").count();
    findings.push(Ok(format!("{name} holds {} match(es), {running} running", listed.len())));
    Ok(findings)
}
