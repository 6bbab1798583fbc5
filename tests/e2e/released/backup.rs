//! A backup that the release made: reading it as it is, and restoring it by a plain copy.

use serde_json::Value;

use super::snapshot::Snapshot;
use super::{fixture, freeze, read_json};
use crate::duel::prompt_of;
use crate::harness::{Setup, World};

#[tokio::test]
async fn the_releases_backup_is_read_unchanged_and_restores_to_fresh_boards() {
    let world = World::prepare(Setup::default()).await;
    freeze::add_second_server(&world);
    read_json::<Snapshot>("discord.json").restore(&world);
    std::fs::copy(fixture("database.sqlite"), world.path("faceoff.db")).unwrap();
    // The release's `backup` copied every page, and then did this.
    world.database().execute_batch("PRAGMA journal_mode = DELETE").unwrap();

    let backup = std::fs::read(world.path("faceoff.db")).unwrap();
    let listed = world.cli_json(&["matches", "--json"]).await;
    assert_eq!(listed.as_array().unwrap().len(), read_json::<Vec<Value>>("matches.json").len());
    world.cli_json(&["export", "7"]).await;
    world.back_up().await;
    assert!(world.cli(&["check"]).await.status.success());
    assert!(std::fs::read(world.path("faceoff.db")).unwrap() == backup);

    world.start_bot().await;
    let running = listed.as_array().unwrap().iter().filter(|it| it["status"] == "running");
    for id in running.map(|it| it["id"].as_u64().unwrap()) {
        let has_fresh_board = || {
            let boards = world.discord.revisions();
            boards.iter().filter_map(prompt_of).find(|&(of, prompt)| of == id && prompt > 1000)
        };
        world.wait_until(&format!("a fresh board of match {id}"), has_fresh_board).await;
    }
    world.finish();
}
