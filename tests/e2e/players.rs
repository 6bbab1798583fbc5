//! What players can do besides moving: clocks, offers, leaving, rematches, preferences and privacy.

use std::time::{Duration, SystemTime};

use faceoff::playground::Message;

use crate::duel::{Match, assert_refused, cells, prompt_of};
use crate::harness::{Setup, World};

fn deadline(board: &Message) -> SystemTime {
    let seconds = board.content.split("<t:").nth(1).and_then(|rest| rest.split(':').next()).unwrap();
    SystemTime::UNIX_EPOCH + Duration::from_secs(seconds.parse().unwrap())
}

#[tokio::test]
async fn a_slow_player_is_reminded_once_and_then_a_default_is_played() {
    let world = World::start().await;
    let mut game = Match::duel(&world, "/capella new turn-time:10s").await;
    let slow = game.mover();
    assert!(game.advance().await);
    assert!(game.board.content.contains(&format!("{} ran out of time", slow.name)));
    assert_ne!(game.mover().id, slow.id);
    let reminders = world
        .discord
        .notifications(slow.id)
        .into_iter()
        .filter(|message| message.content.contains("your time runs out"));
    let [reminder] = &reminders.collect::<Vec<_>>()[..] else { panic!("there should be one reminder") };
    world
        .wait_until("the reminder to go", || {
            world.discord.message(game.room, reminder.id).is_none().then_some(())
        })
        .await;
    world.finish();
}

#[tokio::test]
async fn a_deadline_gives_back_the_time_that_the_bot_was_down() {
    let world = World::start().await;
    let mut game = Match::duel(&world, "/capella new turn-time:2m").await;
    // After a move the first board's clock has certainly been stored.
    game.step().await;
    let before = deadline(&game.board);
    assert!(world.terminate().await.success());
    tokio::time::sleep(Duration::from_secs(5)).await;
    world.start_bot().await;
    world
        .wait_for(game.room, |board| {
            board.id == game.board.id && deadline(board) >= before + Duration::from_secs(4)
        })
        .await;
    world.finish();
}

#[tokio::test]
async fn bad_options_are_explained_and_open_no_match() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    for (command, words) in [
        ("/capella new turn-time:soon".to_owned(), "cannot read “soon”"),
        ("/capella new turn-time:5s".to_owned(), "from 10 seconds to 30 days"),
        ("/hockey new goals:2 period-turns:5".to_owned(), "only one of"),
        (format!("/hockey new opponent:@{}", ann.name), "cannot challenge yourself"),
        (format!("/hockey new opponent:@{} computer:easy", ben.name), "either"),
        ("/match resign".to_owned(), "not in any match"),
    ] {
        assert_refused(&ann.command(world.channel, &command).await, words);
    }
    assert_eq!(world.cli_json(&["matches", "--json"]).await, serde_json::json!([]));
    world.finish();
}

#[tokio::test]
async fn a_challenge_is_only_for_its_opponent_and_lapses_unanswered() {
    let world = World::start_with(Setup { config: Some("lobby_expiry = '2s'"), ..Setup::default() }).await;
    let [ann, ben, cal] = world.players();
    let challenge =
        ann.command(world.channel, &format!("/capella new opponent:@{} turn-time:1h", ben.name)).await;
    assert_eq!(challenge.notified, [ben.id]);
    assert_refused(&cal.click(&challenge, "Accept").await, "for someone else");
    assert!(ben.click(&challenge, "Decline").await.content.contains("declined"));

    ann.command(world.channel, &format!("/capella new opponent:@{} turn-time:off", ben.name)).await;
    let lapsed = world.wait_for(world.channel, |message| message.content.contains("Nobody answered")).await;
    assert!(lapsed.rows.is_empty());
    world.finish();
}

#[tokio::test]
async fn undo_pause_and_draw_need_the_other_side_and_a_rematch_is_one_button() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    let (first, other, opening) = (game.mover(), game.idler(), game.board.clone());
    game.step().await;
    let offered = |words: &'static str| {
        world.wait_for(game.room, move |message| {
            message.content.contains(words) && message.has_button("Accept")
        })
    };

    first.command(game.room, "/match undo").await;
    let offer = offered("asks to undo").await;
    assert_eq!(offer.notified, [other.id]);
    assert_refused(&first.click(&offer, "Accept").await, "for the captain");
    other.click(&offer, "Accept").await;
    game.wait_for_text("took back a step").await;
    assert_eq!(game.actions().await.len(), 1);
    assert_refused(&first.click(&opening, &cells(&opening)[0]).await, "earlier moment");

    first.command(game.room, "/match pause").await;
    other.click(&offered("asks for a pause").await, "Accept").await;
    let paused = game.wait_for_text("The match is paused").await;
    assert_refused(&first.command(game.room, "/capella move to:c2").await, "paused");
    first.click(&paused, "Resume").await;

    first.command(game.room, "/match draw").await;
    other.click(&offered("offers a draw").await, "Accept").await;
    let summary = game.summary().await;
    assert!(summary.content.contains("drawn by agreement"));

    first.click(&summary, "Rematch").await;
    other.click(&summary, "Rematch").await;
    world.wait_for(game.room, |message| prompt_of(message).is_some_and(|(id, _)| id == 2)).await;
    let header = game.wait_for_text("The match is on").await;
    assert!(header.content.contains(&format!("**Red:** {}", game.players[1].name)));
    world.finish();
}

#[tokio::test]
async fn a_leavers_seat_goes_to_whoever_takes_it() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    let [_, _, cal] = world.players();
    game.mover().command(game.room, "/match leave").await;
    let vacant = game.wait_for_text("needs a player").await;
    assert_refused(&game.idler().click(&vacant, "Take the seat").await, "already in this match");
    cal.click(&vacant, "Take the seat").await;
    game.board = game.wait_for_text("joined the match").await;
    assert_eq!(game.board.notified, [cal.id]);
    assert!(game.step().await);
    cal.confirm(world.channel, "/match resign").await;
    game.wait_for_text("resigned").await;
    assert_eq!(game.status().await, "finished");
    world.finish();
}

#[tokio::test]
async fn a_command_finds_its_match_or_asks() {
    let world = World::start().await;
    let (one, mut two) = (Match::skirmish(&world).await, Match::skirmish(&world).await);
    let (ann, mover) = (&one.players[0], two.mover());
    assert_eq!(ann.command(world.channel, "/match list").await.content.lines().count(), 3);
    assert_eq!(ann.autocomplete(world.channel, "/match board match:#2").await.len(), 1);
    assert_refused(&ann.command(one.room, "/hockey move orders:hold").await, "use `/capella`");

    let question = mover.command(world.channel, &format!("/capella move to:{}", cells(&two.board)[0])).await;
    world.restart().await;
    mover.select(&question, &["2"]).await;
    two.advance().await;
    assert_eq!((one.actions().await.len(), two.actions().await.len()), (1, 2));

    let moved = ann.command(one.room, "/match board").await;
    assert!(moved.id > one.board.id && prompt_of(&moved) == prompt_of(&one.board));
    world.wait_for(one.room, |old| old.id == one.board.id && old.rows.is_empty()).await;
    world.finish();
}

#[tokio::test]
async fn preferences_choose_how_one_is_told_and_add_the_board_in_words() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    let panel = ann.command(world.channel, "/preferences notify:dm").await;
    assert!(ann.click(&panel, "Text view: off").await.has_button("Text view: on"));
    ben.select(&ben.command(world.channel, "/preferences").await, &["neither"]).await;

    let game = Match::skirmish(&world).await;
    assert!(game.board.notified.is_empty() && game.board.content.contains("Lines from each cell"));
    if game.board.content.contains(&format!("<@{}>", ben.id)) {
        ben.click(&game.board, &cells(&game.board)[0]).await;
    }
    ann.wait_for(ann.dm, |dm| dm.content.contains("It is your move")).await;
    assert!(world.discord.notifications(ben.id).is_empty());
    world.finish();
}

#[tokio::test]
async fn a_person_erases_themselves_and_others_keep_their_history() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    game.reach_a_battle().await;
    let [ann, ben] = world.players();
    ann.command(world.channel, "/preferences notify:neither").await;
    assert_refused(&ann.erase_themselves().await, "You are erased");
    ben.click(&game.wait_for_text("needs a player").await, "Claim the win").await;
    game.summary().await;
    assert!(ben.command(game.room, "/match log").await.content.contains("A former player left"));
    assert!(game.actions().await.len() > 3);

    assert!(world.terminate().await.success());
    assert!(world.cli(&["backup", "copy.db"]).await.status.success());
    let db = rusqlite::Connection::open(world.path("copy.db")).unwrap();
    let mut tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    let mut dump = String::new();
    for table in tables.query_map([], |row| row.get::<_, String>(0)).unwrap() {
        let mut query = db.prepare(&format!("SELECT * FROM {}", table.unwrap())).unwrap();
        let columns = query.column_count();
        let row = |row: &rusqlite::Row| {
            (0..columns).map(|at| row.get::<_, rusqlite::types::Value>(at)).collect::<Result<Vec<_>, _>>()
        };
        dump.extend(query.query_map([], row).unwrap().map(|row| format!("{:?}", row.unwrap())));
    }
    assert!(dump.contains(&ben.id.to_string()) && dump.contains(&ben.name));
    assert!(!dump.contains(&ann.id.to_string()) && !dump.contains(&ann.name));
}
