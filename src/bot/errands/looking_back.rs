//! Showing a closed match's replay or review, privately, to anyone in its server.

use std::sync::Arc;

use super::choosing::show;
use crate::bot::call::Call;
use crate::bot::easel::off_thread;
use crate::bot::problem::Problem;
use crate::bot::screens::replay::{Look, replay};
use crate::bot::screens::review;
use crate::locale::t;
use crate::store::{Db, Findings, StoreError};
use crate::table::{Entry, Refusal, Table};

pub async fn on_click(call: &Call, rest: &str) -> Result<(), Problem> {
    let (id, look) = Look::parse(rest, call.values.first().map(String::as_str)).ok_or(Problem::Lapsed)?;
    look_back(call, call.table(id).await?, look).await
}

pub(super) async fn look_back(call: &Call, table: Table, look: Look) -> Result<(), Problem> {
    // During a match, the review would be a hint that nobody is told of.
    if table.status.is_open() {
        return Err(Refusal::NotOver.into());
    }
    if !table.has_started() {
        return Err(Problem::Said(t!(call.lang, "replay-never-started")));
    }
    let (id, in_words) = (table.id, call.preferences.text_view);
    let log: Arc<[Entry]> = call.app.referee.read(move |db| db.log(id)).await?.into();
    let point = match look {
        Look::Step(_) | Look::Before(_) => {
            return show(call, table, move |scene| Ok(replay(scene, &log, look, in_words))).await;
        }
        Look::Chart => None,
        Look::TurningPoint(point) => Some(point),
    };
    let page = async {
        let findings = findings(call, &table, &log).await?;
        let (scene, log) = (call.scene(table).await?, Arc::clone(&log));
        off_thread(move || match point {
            Some(point) => review::turning_point(&scene, &log, &findings, point).ok_or(Problem::Lapsed),
            None => Ok(review::overview(&scene, &log, &findings)),
        })
        .await?
    };
    call.show_when_ready(t!(call.lang, "review-thinking"), page).await
}

/// The stored findings, or else new ones.
async fn findings(call: &Call, table: &Table, log: &Arc<[Entry]>) -> Result<Findings, Problem> {
    let (id, game, log) = (table.id, table.game, Arc::clone(log));
    if let Some(findings) = call.app.referee.read(move |db| db.findings(id)).await? {
        return Ok(findings);
    }
    let examined = call.app.at_leisure(move || review::examine(&game, &log)).await;
    let findings =
        examined.ok_or_else(|| Problem::Said(t!(call.lang, "problem-overloaded")))?.ok_or(Problem::Bug)?;
    let keep = move |db: &Db| db.keep_findings(id, &findings).map(|()| findings);
    Ok(call.app.referee.store.write::<_, StoreError>(keep).await?)
}
