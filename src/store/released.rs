//! Checks that what a release stored comes through: its ratings, and every field and word of its JSON.
//!
//! Reading alone would not show the latter: a field with a default is silently lost.

use rand::SeedableRng;
use rusqlite::Connection;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::columns::json;
use super::{Act, Db, Findings, ServerSettings};
use crate::referee::{Measure, Sandbox};
use crate::table::{self, tournament};

const RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/190371d");

fn holds_all_of(whole: &Value, part: &Value) -> bool {
    match part {
        Value::Object(fields) => {
            fields.iter().all(|(key, it)| whole.get(key).is_some_and(|own| holds_all_of(own, it)))
        }
        Value::Array(items) => items.iter().enumerate().all(|(index, it)| holds_all_of(&whole[index], it)),
        _ => whole == part,
    }
}

fn survives<T: Serialize + DeserializeOwned>(values: Vec<Value>) {
    assert!(!values.is_empty());
    for stored in values {
        let written = serde_json::to_string(&T::deserialize(&stored).unwrap()).unwrap();
        assert!(holds_all_of(&written.parse().unwrap(), &stored), "{stored} became {written}");
    }
}

#[test]
fn every_stored_value_is_written_back_as_it_was_read() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(format!("{RELEASE}/database.sqlite"), folder.path().join("old.db")).unwrap();
    let db = Db::open(&folder.path().join("old.db")).unwrap();
    let column = |column: &str| db.all(&["SELECT", column].join(" "), [], json).unwrap();
    let rare: Value =
        std::fs::read_to_string(format!("{RELEASE}/rare_values.json")).unwrap().parse().unwrap();
    let rare = |name: &str| rare[name].as_array().unwrap().clone();

    survives::<table::Table>(column("state FROM matches"));
    survives::<table::Entry>([column("entry FROM log"), rare("Entry")].concat());
    survives::<table::Intent>([column("intent FROM outbox"), rare("Intent")].concat());
    survives::<table::Alarm>([column("kind FROM deadlines"), rare("Alarm")].concat());
    survives::<table::Preferences>(column("preferences FROM preferences"));
    survives::<table::Notify>(rare("Notify"));
    survives::<table::Nudge>(rare("Nudge"));
    survives::<tournament::Tournament>(column("state FROM tournaments"));
    survives::<tournament::TournamentStatus>(rare("TournamentStatus"));
    survives::<tournament::Decision>(rare("Decision"));
    survives::<tournament::Exit>(rare("Exit"));
    survives::<ServerSettings>(column("settings FROM servers"));
    survives::<Act>([column("act FROM audit"), rare("Act")].concat());
    survives::<Findings>(column("findings FROM reviews"));
}

/// Every rating, and every rating change with its match, in a form that both schemas can give.
fn ratings(connection: &Connection, changes_from: &str) -> Vec<Vec<rusqlite::types::Value>> {
    let changes = format!(
        "user, match_id, points_before, points_after FROM {changes_from} WHERE user > 0 ORDER BY user, number"
    );
    let rows = |what: &str| {
        let mut query = connection.prepare(&["SELECT", what].join(" ")).unwrap();
        let columns = query.column_count();
        let rows = query.query_map([], |row| (0..columns).map(|column| row.get(column)).collect()).unwrap();
        rows.map(Result::unwrap).collect::<Vec<_>>()
    };
    [rows("* FROM careers"), rows(&changes)].concat()
}

/// Migrates the release's database after `tampering` with it. Returns it with its ratings from before.
fn migrated(folder: &std::path::Path, tampering: &str) -> (Db, Vec<Vec<rusqlite::types::Value>>) {
    let path = folder.join("old.db");
    std::fs::copy(format!("{RELEASE}/database.sqlite"), &path).unwrap();
    let old = Connection::open(&path).unwrap();
    old.execute_batch(tampering).unwrap();
    let before = ratings(&old, "rating_changes");
    drop(old);
    (Db::open(&path).unwrap(), before)
}

const CHANGES: &str = "rating_changes JOIN results ON number = result";

#[test]
fn ratings_come_through_unchanged_also_past_an_erased_player_or_a_damaged_match() {
    let first = "(SELECT min(match_id) FROM rating_changes)";
    let erased = format!(
        "CREATE TEMP TABLE gone AS SELECT min(user) AS user FROM rating_changes WHERE match_id = {first};
         UPDATE matches SET state = json_set(state, '$.roster.players[0].who', 'erased') WHERE id = {first};
         DELETE FROM rating_changes WHERE user IN gone; DELETE FROM careers WHERE user IN gone;
         UPDATE rating_changes SET points_after = points_after + 17"
    );
    for tampering in [String::new(), erased, format!(" UPDATE matches SET state = '{{' WHERE id = {first}")] {
        let folder = tempfile::tempdir().unwrap();
        let (db, before) = migrated(folder.path(), &tampering);
        assert!(before.len() > 10);
        assert_eq!(ratings(&db.connection, CHANGES), before, "{tampering}");
    }
}

#[test]
fn correcting_a_released_result_and_then_correcting_it_back_restores_every_rating() {
    let folder = tempfile::tempdir().unwrap();
    let (db, before) = migrated(folder.path(), "");
    let mut referee = Sandbox {
        db: &db,
        now: table::Time(0),
        outages: table::Span::ZERO,
        rng: SeedableRng::seed_from_u64(1),
    };
    let rated: Vec<table::MatchId> =
        db.all(&["SELECT", "match_id FROM results"].join(" "), [], |row| row.get(0)).unwrap();
    let played: Vec<_> = db.tables(rated).unwrap().into_iter().filter(|it| it.tournament.is_none()).collect();
    assert!(played.len() > 3);
    for table in played {
        for outcome in [None, table.status.outcome()] {
            referee
                .transact(|tx| {
                    tx.moderate(table.id, table::UserId(1), Measure::Correct(outcome), "").map(drop)
                })
                .unwrap();
            assert_eq!(ratings(&db.connection, CHANGES) == before, outcome.is_some(), "match {}", table.id);
        }
    }
}
