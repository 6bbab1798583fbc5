//! A check that no frequent query reads a whole table, or sorts one.

use std::path::Path;

use super::Db;

/// Queries that read everything on purpose, or are rare enough to.
const MAY_SCAN: &[(&str, &str)] = &[
    ("INDEXED BY matches_open", "once for each gateway session, over the open matches alone"),
    ("INDEXED BY matches_waiting WHERE status = 'lobby' AND open", "its partial index holds only lobbies"),
    ("FROM matches ORDER BY id", "`faceoff matches` lists them all"),
    ("WHERE set_aside IS NOT NULL", "its partial index holds only those"),
    (
        "SELECT DISTINCT subject, audience FROM outbox",
        "the sweep wants every lane with work, and the outbox is mostly empty",
    ),
    ("DELETE FROM errands WHERE expires", "pending commands live for 15 minutes"),
    ("DELETE FROM errands WHERE user", "erasing a person"),
    ("UPDATE audit SET moderator = NULL", "erasing a person"),
    ("UPDATE participants SET playing = 0", "setting an unreadable match aside"),
    ("FROM sqlite_schema", "opening the database"),
    (" restores ", "a row for each restore, read at the start"),
    ("FROM sqlite_sequence", "after a restore"),
    ("FROM tournaments WHERE open = 1", "after a restore"),
];

/// Every statement that this module's source spells out.
fn statements() -> Vec<String> {
    let files = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/store")).unwrap();
    let sources = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.is_file() && !path.ends_with("plans.rs") && !path.ends_with("released.rs"));
    let source: String = sources.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let is_sql =
        |text: &&str| ["SELECT ", "UPDATE ", "DELETE ", "INSERT "].iter().any(|verb| text.starts_with(verb));
    source.split('"').filter(is_sql).map(|sql| sql.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn every_frequent_query_uses_an_index() {
    let folder = tempfile::tempdir().unwrap();
    let db = Db::open(&folder.path().join("plans.db")).unwrap();
    let statements = statements();
    assert!(statements.len() > 40);
    let mut slow = Vec::new();
    for sql in statements.iter().filter(|sql| !MAY_SCAN.iter().any(|(part, _)| sql.contains(part))) {
        let mut explain = db.connection.prepare(&format!("EXPLAIN QUERY PLAN {sql}")).unwrap();
        let plan: Vec<String> = explain.raw_query().mapped(|row| row.get(3)).map(Result::unwrap).collect();
        // A person's open matches are few, so sorting them costs nothing.
        let sorts = |step: &String| step.contains("TEMP B-TREE") && !sql.contains("participants_playing");
        slow.extend(
            plan.iter()
                .filter(|step| step.starts_with("SCAN") || sorts(step))
                .map(|step| format!("{sql}: {step}")),
        );
    }
    assert_eq!(slow, [""; 0]);
}
