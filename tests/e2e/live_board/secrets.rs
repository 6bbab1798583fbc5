//! No byte that an opponent or a spectator gets depends on a hidden card or plan.
//!
//! Each test plays on from one database twice, with other secrets, and compares the streams.

use serde_json::{Value, json};

use super::{hockey_duel, page_of};
use crate::duel::Match;
use crate::harness::{Page, World};

/// Stops the bot, and returns its database.
async fn freeze(world: &World) -> Vec<u8> {
    assert!(world.terminate().await.success());
    world.database().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    std::fs::read(world.path("faceoff.db")).unwrap()
}

async fn thaw(world: &World, database: &[u8], edit: impl FnOnce(&mut Value), keys: [&str; 3]) -> [Page; 3] {
    std::fs::write(world.path("faceoff.db"), database).unwrap();
    let state: String =
        world.database().query_row("SELECT state FROM matches", [], |row| row.get(0)).unwrap();
    let mut state: Value = state.parse().unwrap();
    edit(&mut state);
    world.database().execute("UPDATE matches SET state = ?", [state.to_string()]).unwrap();
    world.start_bot().await;
    [Page::open(world, keys[0]).await, Page::open(world, keys[1]).await, Page::open(world, keys[2]).await]
}

async fn streams(pages: [Page; 2]) -> Vec<Vec<String>> {
    let mut streams = Vec::new();
    for mut page in pages {
        page.catch_up().await;
        page.ask(json!({ "describe": true })).await;
        streams.push(page.heard);
    }
    streams
}

#[tokio::test]
async fn another_hand_and_another_pick_send_the_same_bytes() {
    let world = World::with_live_board().await;
    let mut game = Match::duel(&world, "/capella new map:skirmish turn-time:off").await;
    game.reach_a_battle().await;
    let mut keys = Vec::new();
    for person in world.players::<3>() {
        keys.push(Page::of(&world, &person, &game.board).await.key);
    }
    let side = Page::open(&world, &keys[0]).await.board["you"]["side"].as_str().unwrap().to_owned();
    let database = freeze(&world).await;
    let mut runs = Vec::new();
    for (cards, slot) in [(["drill", "hull", "laser"], 0), (["net", "torpedo", "torpedo"], 2)] {
        let deal = |state: &mut Value| {
            state["game"]["position"]["phase"]["battle"][&side]["hand"] = json!(cards);
            let steps = state["trail"]["steps"].as_array_mut().unwrap().iter_mut();
            let mut deals =
                steps.filter(|step| step["action"].as_str().unwrap().starts_with(&format!("deal {side}")));
            deals.next_back().unwrap()["action"] = format!("deal {side} {}", cards.join(" ")).into();
        };
        let [mut fighter, opponent, spectator] =
            thaw(&world, &database, deal, [&keys[0], &keys[1], &keys[2]]).await;
        fighter.play(&fighter.controls()[slot]).await;
        runs.push((fighter.board["you"].clone(), streams([opponent, spectator]).await));
        freeze(&world).await;
    }
    assert_ne!(runs[0].0["private"]["hand"], runs[1].0["private"]["hand"]);
    assert_eq!(runs[0].1, runs[1].1);
    assert!(runs[0].1[1].concat().contains(&format!(r#""{side}":true"#)));
    world.finish();
}

#[tokio::test]
async fn a_plan_and_no_plan_send_the_same_bytes() {
    let (rink, [winner, _], [mover, planner]) = hockey_duel("turn-time:off").await;
    let world = &rink.world;
    let watcher = crate::rink::Player { person: world.players::<3>()[2].clone(), ..winner };
    let keys = [planner.key, mover.key, page_of(&rink, &watcher).await.key];
    let database = freeze(world).await;
    let mut runs = Vec::new();
    for seats in [&[][..], &[0, 3, 5]] {
        let [mut planner, mut mover, mut spectator] =
            thaw(world, &database, |_| {}, [&keys[0], &keys[1], &keys[2]]).await;
        for _ in 0..3 {
            for &seat in seats {
                planner.select(seat).await;
                planner.tap("skate").await;
            }
            mover.tap("skate").await;
            spectator.catch_up().await;
        }
        planner.catch_up().await;
        assert_eq!(planner.board["you"]["private"]["plans"].as_array().unwrap().len(), seats.len());
        runs.push(streams([mover, spectator]).await);
        freeze(world).await;
    }
    assert_eq!(runs[0], runs[1]);
    assert_eq!(runs[0][1].iter().filter(|message| message.starts_with(r#"{"is":"board""#)).count(), 5);
    rink.world.finish();
}
