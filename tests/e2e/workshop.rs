//! A server's own sets: adding, playing, trying and removing them.

use faceoff::playground::Message;

use crate::duel::{Match, assert_refused, assert_says, cards};
use crate::harness::{Person, World};

const SMALL: &str = include_str!("../cases/small-set.toml");
const NAME: &str = "Deep *red*";

async fn send(world: &World, person: &Person, command: &str, text: impl AsRef<[u8]>) -> Message {
    world.discord.upload("set.toml", text.as_ref().to_vec());
    person.command(world.channel, &format!("/workshop {command} file:set.toml")).await
}

async fn report_after(world: &World, person: &Person, earlier: &Message) -> Message {
    person.wait_for(world.channel, |it| it.id > earlier.id && it.content.contains("Is it fair?")).await
}

async fn with_a_set(options: &str) -> World {
    let world = World::start().await;
    let board = send(&world, &world.moderator(), &format!("add {options}"), SMALL).await;
    report_after(&world, &world.moderator(), &board).await;
    world
}

fn stored(world: &World) -> u32 {
    world.database().query_row("SELECT count(*) FROM sets", [], |row| row.get(0)).unwrap()
}

#[tokio::test]
async fn a_moderator_adds_a_set_and_anyone_reads_its_report() {
    let world = World::start().await;
    let ([ann], moderator) = (world.players(), world.moderator());
    assert_refused(&send(&world, &ann, "add", SMALL).await, "moderator");
    let board = send(&world, &moderator, "add", format!("\u{feff}{}", SMALL.replace('\n', "\r\n"))).await;
    assert_says(&board, "Deep \\*red\\*");
    let report = report_after(&world, &moderator, &board).await;
    assert_says(&report, "its flag is one step further from the enemy's territory");
    assert_says(&report, "Solved");
    assert_says(&report, "Not balanced");
    world.restart().await;
    let shown = ann.command(world.channel, "/workshop show set:DEEP *RED*").await;
    assert_eq!(report_after(&world, &ann, &shown).await.content, report.content);
    assert_says(
        &ann.command(world.channel, "/workshop list").await,
        "cells: 8 · cards: 3 · rounds: 15 · unrated",
    );
    assert_eq!(ann.autocomplete(world.channel, "/capella new set:dee").await[0].name, NAME);
    assert_says(&moderator.command(world.channel, "/moderate log").await, "added the set Deep");
    world.finish();
}

#[tokio::test]
async fn a_bad_or_oversized_file_is_explained_and_stores_nothing() {
    let world = World::start().await;
    let moderator = world.moderator();
    let reply =
        send(&world, &moderator, "add", SMALL.replace("x = 0", "x = -1").replace("weight = 3", "weight = 0"))
            .await;
    assert_refused(&reply, "line 9, cell a1: x is -1");
    assert_says(&reply, "card ram: weight is 0");
    assert_refused(&send(&world, &moderator, "add", [0xff, 0, 0x89, b'<']).await, "not TOML");
    let huge = SMALL.to_owned() + &"#".repeat(70_000);
    assert_refused(&send(&world, &moderator, "add", &huge).await, "64 KiB");
    world.discord.upload("set.toml", SMALL);
    world.discord.swap_upload(huge);
    assert_refused(&moderator.command(world.channel, "/workshop add file:set.toml").await, "64 KiB");
    assert_eq!(stored(&world), 0);
    assert_refused(&moderator.command(world.channel, "/capella new set:none").await, "no set of that name");
    world.finish();
}

#[tokio::test]
async fn a_match_keeps_its_copy_through_a_removal_and_a_restart_in_mid_battle() {
    let world = with_a_set("").await;
    let mut game = Match::duel(&world, &format!("/capella new set:{NAME}")).await;
    assert_says(&game.board, "Unrated: this set");
    let removal = world.moderator().command(world.channel, &format!("/workshop remove set:{NAME}")).await;
    assert_eq!((&removal.attachments[0].bytes[..], stored(&world)), (SMALL.as_bytes(), 0));
    let guide = game.players[0].command(game.room, "/rules game:capella").await;
    assert_says(&game.players[0].press(&guide, "learn:guide:capella:3").await, "Таран");
    game.reach_a_battle().await;
    world.restart().await;
    let hand = cards(&game.hand(&game.players[0]).await);
    assert!(hand.iter().all(|name| ["Таран", "＠everyone", "宙返り"].contains(&&**name)), "{hand:?}");
    game.play_out().await;
    assert_says(&game.summary().await, "Unrated: this set");
    let record = game.record().await;
    assert_eq!(record["format"], 2);
    std::fs::write(world.path("record.json"), record.to_string()).unwrap();
    assert_eq!(world.cli_json(&["replay", "record.json", "--json"]).await["legal"], serde_json::json!([]));
    world.finish();
}

#[tokio::test]
async fn a_match_stays_rated_as_it_began_and_its_rematch_follows_the_moderator() {
    let world = with_a_set("rated:true").await;
    let game = Match::duel(&world, &format!("/capella new set:{NAME}")).await.played().await;
    world.moderator().command(world.channel, &format!("/workshop rate set:{NAME} rated:false")).await;
    game.players[0].command(game.room, "/match resign").await;
    let summary = game.summary().await;
    assert!(!summary.content.contains("Unrated"), "{}", summary.content);
    for player in &game.players {
        player.click(&summary, "Rematch").await;
    }
    game.wait_for_text("Unrated: this set").await;
    world.finish();
}

#[tokio::test]
async fn a_tournament_plays_its_set_after_that_is_replaced() {
    let world = with_a_set("").await;
    let ([ann, ben], moderator) = (world.players(), world.moderator());
    assert_refused(
        &ann.command(world.channel, &format!("/tournament new game:hockey set:{NAME}")).await,
        "as is `set:`",
    );
    assert_refused(
        &ann.command(world.channel, &format!("/capella new map:classic set:{NAME}")).await,
        "either a map or a set",
    );
    let card = ann.command(world.channel, &format!("/tournament new game:capella set:{NAME}")).await;
    send(&world, &moderator, "add", SMALL.replace("round_limit = 15", "round_limit = 2")).await;
    let note = moderator.wait_for(world.channel, |it| it.content.contains("Replaced")).await;
    assert_eq!(note.attachments[0].bytes, SMALL.as_bytes());
    for entrant in [&ann, &ben] {
        entrant.click(&card, "Join").await;
    }
    ann.click(&card, "Start").await;
    let game = Match::in_room(&world, world.thread(world.channel, 0).await, vec![ann, ben]).await;
    assert_eq!(game.record().await["options"]["map"]["round_limit"], 15);
    world.finish();
}

#[tokio::test]
async fn a_member_tries_a_file_in_their_dms_and_the_server_sees_nothing() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    world.discord.set_dms_open(ann.id, false);
    assert_refused(&send(&world, &ann, "try", SMALL).await, "Allow direct messages");
    world.discord.set_dms_open(ann.id, true);
    assert_refused(&send(&world, &ann, "try computer:easy", SMALL).await, "in your DMs");
    let mut game = Match::in_room(&world, ann.dm, vec![ann.clone()]).await;
    assert!(!ben.command(world.channel, "/match list").await.content.contains(&ann.name));
    assert_refused(&ben.command(world.channel, "/match board match:1").await, "no such match");
    assert_refused(
        &world.moderator().command(world.channel, "/moderate replace match:1 player:@Ann with:@Ben").await,
        "DMs",
    );
    world.restart().await;
    game.play_out().await;
    ann.click(&game.summary().await, "Rematch").await;
    ann.wait_for(ann.dm, |it| {
        crate::duel::prompt_of(it).is_some_and(|(id, _)| id == 2) && it.has_button("More…")
    })
    .await;
    assert!(world.discord.messages(world.channel, ann.id).iter().all(Message::is_private));
    assert_eq!(stored(&world), 0);
    world.finish();
}

#[tokio::test]
async fn a_server_has_room_for_25_sets_and_can_still_replace_one() {
    let world = with_a_set("").await;
    for nth in 1..25 {
        let sql = "INSERT INTO sets SELECT guild, ?1, ?1, is_rated, start, file, balance FROM sets LIMIT 1";
        world.database().execute(sql, [format!("copy {nth}")]).unwrap();
    }
    let moderator = world.moderator();
    assert_refused(&send(&world, &moderator, "add", SMALL.replace(NAME, "Another")).await, "25 sets");
    assert_says(&send(&world, &moderator, "add", SMALL.replace(NAME, "Copy 7")).await, "Copy 7");
    moderator.wait_for(world.channel, |it| it.content.contains("Replaced")).await;
    assert_eq!(stored(&world), 25);
    world.finish();
}

#[tokio::test]
async fn the_command_line_reports_draws_and_refuses() {
    let world = World::prepare(Default::default()).await;
    std::fs::write(world.path("set.toml"), SMALL).unwrap();
    let report = world.cli_json(&["workshop", "set.toml", "--json", "--png", "set.png", "--seed", "3"]).await;
    assert_eq!(report["method"], "solved");
    assert!(
        report["red"].as_f64().unwrap() > 0.6 && report["median_turns"].as_u64().unwrap() <= 60,
        "{report}"
    );
    assert!(
        ["ram", "trap", "loop"].iter().all(|&id| (0.3..0.6).contains(&report["cards"][id].as_f64().unwrap())),
        "{report}"
    );
    assert!(std::fs::read(world.path("set.png")).unwrap().starts_with(b"\x89PNG"));
    let arena = world
        .cli(&[
            "arena",
            "--game",
            "capella",
            "--map",
            "set.toml",
            "--pairing",
            "easy,random",
            "--matches",
            "4",
        ])
        .await;
    assert!(String::from_utf8_lossy(&arena.stdout).contains("easy v random"));

    std::fs::write(world.path("set.toml"), SMALL.replace("x = 25, y = 10", "x = 2, y = 50")).unwrap();
    assert!(String::from_utf8_lossy(&world.cli(&["workshop", "set.toml"]).await.stderr).contains("a1–c1"));
    std::fs::write(world.path("set.toml"), SMALL.replace("x = 100, y = 50", "x = 85, y = 50")).unwrap();
    let warned = world.cli(&["workshop", "set.toml"]).await.stderr;
    assert!(String::from_utf8_lossy(&warned).contains("look like two: e2–e3."));
    std::fs::write(world.path("set.toml"), SMALL.replace(r#"["e2", "e3"]"#, r#"["e2", "e2"]"#)).unwrap();
    let refused = world.cli(&["workshop", "set.toml"]).await;
    assert_eq!(refused.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&refused.stderr).contains("line 21, between e2 and e2: a line cannot join")
    );
}

#[tokio::test]
async fn a_new_trial_closes_the_last_and_an_erasure_leaves_no_way_to_its_player() {
    let world = World::start().await;
    let [ann] = world.players();
    for _ in 0..2 {
        send(&world, &ann, "try", SMALL).await;
    }
    ann.wait_for(ann.dm, |it| it.content.contains("since you began another")).await;
    crate::faults::all_sent(&world).await;
    ann.erase_themselves().await;
    crate::faults::all_sent(&world).await;
    let sql =
        "SELECT count(*) FROM matches WHERE open OR channel = ?1 OR instr(state, ?1) OR instr(state, 'Deep')";
    let left: u32 = world.database().query_row(sql, [ann.dm.get() as i64], |row| row.get(0)).unwrap();
    assert_eq!(left, 0);
    world.finish();
}
