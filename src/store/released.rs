//! A check that no field or word of the JSON that a release stored has been renamed.
//!
//! Reading alone would not show that: a field with a default is silently lost.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::columns::json;
use super::{Act, Db, Findings, ServerSettings};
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
