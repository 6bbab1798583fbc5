//! A restored backup is a safe state.

use faceoff::playground::{Fault, Message, Route};

use super::{all_sent, count, follow, moves, patient, plays_on, quiet_match, type_a_move, world_with};
use crate::duel::{Match, assert_refused, assert_says, cards, prompt_of};
use crate::harness::World;

const LOST: &str = "restored a backup, so that button no longer works";

async fn restored_board(game: &Match) -> Message {
    let last = game.board.id;
    game.world
        .wait_for(game.room, |it| it.id > last && it.content.contains("restored a backup, so the match"))
        .await
}

#[tokio::test]
async fn a_lost_matchs_resign_button_does_nothing_and_its_number_is_not_used_again() {
    let world = world_with(patient()).await;
    world.back_up().await;
    let lost = Match::skirmish(&world).await;
    let player = lost.mover();
    let question = player.click(&player.click(&lost.board, "More…").await, "Resign or leave…").await;
    world.restore().await;

    let game = Match::skirmish(&world).await;
    assert!(game.id() > 1000, "{}", game.id());
    assert_refused(&player.click(&question, "Resign").await, LOST);
    assert_refused(&player.command(world.channel, "/match resign match:1").await, "no such match");
    world.restart().await;
    assert_refused(&player.click(&question, "Resign").await, LOST);
    assert_eq!(game.status().await, "running");
    plays_on(game).await;
}

#[tokio::test]
async fn a_running_match_gets_a_fresh_board_after_each_restore_of_one_backup() {
    let (world, mut game) = quiet_match().await;
    world.back_up().await;
    for _ in 0..2 {
        // Typed elsewhere, so that each board is posted with a nonce.
        type_a_move(&mut game, world.channel).await;
        game.advance().await;
        all_sent(&world).await;
        let lost = game.board.clone();
        let player = game.mover();
        world.restore().await;

        game.board = restored_board(&game).await;
        assert_eq!(moves(&game).await, 0);
        assert_refused(&player.click(&lost, "More…").await, LOST);
        player.command(world.channel, "/match board").await;
        let room = game.room;
        follow(&mut game, room).await;
    }
    plays_on(game).await;
}

#[tokio::test]
async fn no_clock_runs_until_the_fresh_board_has_arrived() {
    const RUNNING_CLOCKS: &str = r#"deadlines WHERE kind = '"turn"'"#;
    let (world, mut game) = quiet_match().await;
    assert_eq!(count(&world, RUNNING_CLOCKS), 1);
    world.back_up().await;
    world.kill().await;
    world.discord.fail(Route::CreateMessage, Fault::Hang(std::time::Duration::from_secs(3)), 1);
    world.restore().await;
    assert_eq!(count(&world, RUNNING_CLOCKS), 0);

    game.board = restored_board(&game).await;
    world.poll_until("the clock to start", || (count(&world, RUNNING_CLOCKS) == 1).then_some(())).await;
    plays_on(game).await;
}

#[tokio::test]
async fn a_backup_copied_over_the_database_is_safe_though_the_old_wal_file_remains() {
    let (world, mut game) = quiet_match().await;
    game.reach_a_battle().await;
    all_sent(&world).await;
    world.back_up().await;
    let record = game.record().await;
    let fighter = game.mover();
    let hand = game.hand(&fighter).await;
    game.step().await;

    world.kill().await;
    assert!(world.path("faceoff.db-wal").metadata().unwrap().len() > 0);
    std::fs::copy(world.path("nightly.db"), world.path("faceoff.db")).unwrap();
    let too_early = world.cli(&["matches"]).await;
    assert!(String::from_utf8_lossy(&too_early.stderr).contains("start the bot once"), "{too_early:?}");
    world.start_bot().await;

    game.board = restored_board(&game).await;
    assert_eq!(game.record().await, record);
    assert!(fighter.click(&hand, &cards(&hand)[0]).await.content.contains("button"));
    assert_eq!(game.record().await, record);
    assert!(world.cli(&["check"]).await.status.success());
    plays_on(game).await;
}

#[tokio::test]
async fn lobbies_and_sign_ups_go_back_and_a_question_cannot_be_answered_twice() {
    let world = world_with(patient()).await;
    let [ann, ben] = world.players();
    let lobby = ann.command(world.channel, "/capella new map:skirmish").await;
    let card = ann.command(world.channel, "/tournament new game:capella").await;
    let question = world.moderator().command(world.channel, "/tournament cancel").await;
    all_sent(&world).await;
    world.back_up().await;
    ben.click(&lobby, "Join blue").await;
    ben.click(&card, "Join").await;
    world.moderator().click(&question, "Confirm").await;
    let lost_card = ann.command(world.channel, "/tournament new game:hockey").await;
    all_sent(&world).await;
    world.restore().await;
    all_sent(&world).await;

    let [lobby, card] = [lobby, card].map(|it| world.discord.message(it.channel, it.id).unwrap());
    assert!(!lobby.content.contains("Ben"), "{lobby}");
    assert_says(&card, "Entrants (0 of");
    assert_refused(&ben.click(&lost_card, "Join").await, LOST);
    assert_says(&world.moderator().click(&question, "Confirm").await, "nothing was changed");
    assert_says(&ben.click(&card, "Join").await, "Ben");
    assert_says(&ben.click(&lobby, "Join blue").await, "Ben");
    assert!(
        !ben.command(world.channel, "/tournament new game:hockey").await.content.contains("tournament 2\n")
    );
    world.finish();
}

#[tokio::test]
async fn an_ordinary_restart_is_not_taken_for_a_restore() {
    let (world, game) = quiet_match().await;
    world.back_up().await;
    world.restart().await;
    assert_eq!(count(&world, "restores"), 0);
    assert_eq!(prompt_of(&world.discord.message(game.room, game.board.id).unwrap()), prompt_of(&game.board));
    plays_on(game).await;
}

#[tokio::test]
async fn restore_refuses_a_running_bot_and_whatever_is_no_sound_backup() {
    let (world, game) = quiet_match().await;
    world.back_up().await;
    let sound = std::fs::read(world.path("nightly.db")).unwrap();
    std::fs::write(world.path("cut.db"), &sound[..sound.len() / 2]).unwrap();
    std::fs::write(world.path("empty.db"), "").unwrap();
    for (file, code, cause) in [
        ("nightly.db", 1, "already running"),
        ("faceoff.db", 2, "the database itself"),
        ("cut.db", 2, "cut.db"),
        ("empty.db", 2, "it is empty"),
        ("absent.db", 2, "absent.db"),
    ] {
        let output = world.cli(&["restore", file]).await;
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(code) && said.contains(cause), "{file}: {output:?}");
    }
    let elsewhere = world.cli(&["backup", "other.db", "--database", "wrong.db"]).await;
    let said = String::from_utf8_lossy(&elsewhere.stderr);
    assert!(said.contains("/wrong.db; if the bot keeps it elsewhere"), "{said}");
    plays_on(game).await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_restored_database_belongs_to_the_owner_of_its_folder() {
    use std::os::unix::fs::MetadataExt;
    let world = World::start().await;
    world.back_up().await;
    world.kill().await;
    let folder = world.path("state");
    std::fs::create_dir(&folder).unwrap();
    // Only root can give the folder away. For anyone else it stays their own.
    let _ = std::os::unix::fs::chown(&folder, Some(61_234), Some(61_234));
    assert!(world.cli(&["restore", "nightly.db", "--database", "state/faceoff.db"]).await.status.success());
    assert!(world.cli(&["check", "--database", "state/faceoff.db"]).await.status.success());
    let owner = folder.metadata().unwrap().uid();
    let files = std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().metadata().unwrap());
    assert_eq!(files.map(|file| (file.uid(), file.mode() & 0o777)).collect::<Vec<_>>(), [(owner, 0o600); 2]);
}
