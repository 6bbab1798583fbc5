//! A database that is full, locked, damaged, or wanted by a second bot.

use super::gateway::{OUTAGE, time_is_given_back};
use super::{all_sent, count, follow, moves, plays_on, quiet_match};
use crate::duel::{Match, assert_refused};

/// While the database takes no writes, a move is refused in so many words, and no time is spent.
async fn sit_out(mut game: Match, mend: impl FnOnce()) {
    let cell = game.bold_cell();
    assert_refused(&game.mover().click(&game.board, &cell).await, "could not use my database");
    // The bot notices at its next heartbeat, within two seconds.
    tokio::time::sleep(OUTAGE + OUTAGE / 2).await;
    mend();
    time_is_given_back(&game).await;
    assert_eq!(moves(&game).await, 0);
    plays_on(game).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_costs_neither_a_move_nor_time() {
    let (world, game) = quiet_match().await;
    world.set_disk_full(true);
    sit_out(game, || world.set_disk_full(false)).await;
    let verdict: String = world.database().query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(verdict, "ok");
}

#[tokio::test]
async fn a_locked_database_costs_neither_a_move_nor_time() {
    let (world, game) = quiet_match().await;
    let intruder = world.database();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    sit_out(game, || drop(intruder)).await;
}

#[tokio::test]
async fn an_unreadable_match_is_set_aside_until_it_is_repaired_and_the_others_go_on() {
    let (world, mut broken) = quiet_match().await;
    let mut sound = Match::skirmish(&world).await;
    let database = world.database();
    database.execute("UPDATE matches SET state = '!' || state WHERE id = 1", []).unwrap();
    world.restart().await;

    let cell = broken.bold_cell();
    assert_refused(&broken.mover().click(&broken.board, &cell).await, "cannot read match 1");
    assert!(world.log().contains("set aside"));
    let list = sound.mover().command(world.channel, "/match list").await.content;
    assert!(list.contains("- 2 · ") && !list.contains("- 1 · "), "{list}");
    assert!(sound.step().await);

    world.kill().await;
    database.execute("UPDATE matches SET state = substr(state, 2) WHERE id = 1", []).unwrap();
    let room = broken.room;
    world.discord.delete_message(room, broken.board.id);
    world.start_bot().await;
    follow(&mut broken, room).await;
    plays_on(broken).await;
}

#[tokio::test]
async fn a_match_that_is_set_aside_takes_no_click_until_it_has_its_deadlines_back() {
    let (world, mut game) = quiet_match().await;
    let cell = game.bold_cell();
    let database = world.database();
    database.execute("UPDATE matches SET state = '!' || state", []).unwrap();
    assert_refused(&game.mover().click(&game.board, &cell).await, "set it aside");

    database.execute("UPDATE matches SET state = substr(state, 2)", []).unwrap();
    assert_refused(&game.mover().click(&game.board, &cell).await, "set it aside");
    assert_refused(&game.idler().command(game.room, "/match resign").await, "set it aside");
    assert_eq!(moves(&game).await, 0);
    assert_eq!(world.log().matches("is set aside").count(), 1);
    let check = String::from_utf8(world.cli(&["check"]).await.stdout).unwrap();
    assert!(check.contains("PROBLEM  database: match 1 is set aside"), "{check}");

    world.restart().await;
    assert!(count(&world, "deadlines") > 0);
    plays_on(game).await;
}

#[tokio::test]
async fn damage_beside_a_match_does_not_hold_it_up() {
    let (world, mut game) = quiet_match().await;
    let (server, user) = (world.server, game.mover().id);
    let damage = format!(
        "UPDATE posts SET posts = '!';
         INSERT INTO outbox VALUES (1, -1, 'damaged', 0, '!');
         INSERT INTO preferences VALUES ({user}, '!');
         INSERT OR REPLACE INTO servers VALUES ({server}, '!');
         UPDATE log SET entry = '!' WHERE number = 0"
    );
    world.database().execute_batch(&damage).unwrap();
    assert!(game.step().await);
    game.mover().command(game.room, "/match resign").await;
    world.wait_for(game.room, |message| message.has_button("Rematch")).await;
    all_sent(&world).await;
    world.finish();
}

#[tokio::test]
async fn a_second_bot_on_the_same_database_is_refused() {
    let (world, game) = quiet_match().await;
    let second = world.cli(&[]).await;
    assert!(!second.status.success());
    assert!(String::from_utf8_lossy(&second.stderr).contains("another Faceoff process"), "{second:?}");
    assert_eq!(world.discord.identifies(), 1);
    plays_on(game).await;
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let (world, _) = quiet_match().await;
    world.terminate().await;
    world.database().execute_batch("PRAGMA user_version = 1000").unwrap();
    let before = std::fs::read(world.path("faceoff.db")).unwrap();
    let refused = world.cli(&[]).await;
    assert!(!refused.status.success());
    assert!(String::from_utf8_lossy(&refused.stderr).contains("a newer version"), "{refused:?}");
    assert!(std::fs::read(world.path("faceoff.db")).unwrap() == before);
}
