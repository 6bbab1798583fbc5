//! Finding a match or a moderator's act among many.

use std::time::Duration;

use faceoff::playground::{Fault, Message, Options, Route};

use crate::duel::{Match, assert_refused, assert_says};
use crate::harness::{Person, Setup, World};

/// The entries of a list, from this page to its last.
async fn entries(reader: &Person, mut page: Message) -> Vec<String> {
    let mut entries = Vec::new();
    loop {
        entries.extend(page.content.lines().filter_map(|line| line.strip_prefix("- ")).map(str::to_owned));
        if !page.has_button("Next page") {
            return entries;
        }
        page = reader.click(&page, "Next page").await;
    }
}

async fn suggested(world: &World, reader: &Person, line: &str) -> Vec<String> {
    reader
        .autocomplete(world.channel, line)
        .await
        .into_iter()
        .map(|choice| choice.value.as_str().unwrap().to_owned())
        .collect()
}

#[tokio::test]
async fn each_of_300_open_matches_is_listed_once_and_the_oldest_is_suggested() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    let olya = world.person(world.discord.add_user("Оля", "uk"));
    olya.command(world.channel, "/hockey new").await;
    ann.command(world.channel, "/capella new").await;
    world.copy_match(2, 298);

    let first = ben.command(world.channel, "/match list").await;
    assert_says(&first, " of 300");
    let listed = entries(&ben, first.clone()).await;
    let numbers: Vec<u32> =
        listed.iter().map(|line| line.split(' ').next().unwrap().parse().unwrap()).collect();
    assert_eq!(numbers, (1..=300).rev().collect::<Vec<_>>());
    assert_says(&ben.press(&first, "list:900").await, "- 300 · ");
    assert_says(&olya.command(world.channel, "/match list").await, "**\n- 1 · ");

    for typed in ["ОЛЯ", "hockey"] {
        assert_eq!(suggested(&world, &ben, &format!("/match board match:{typed}")).await, ["1"]);
    }
    assert_eq!(suggested(&world, &ben, "/match board match:#3").await[..3], ["3", "300", "39"]);
    assert_eq!(suggested(&world, &ben, "/match board match:").await.len(), 25);
    assert_eq!(suggested(&world, &ben, "/match board match:channel").await, [""; 0]);
    world.finish();
}

#[tokio::test]
async fn an_old_finished_match_is_suggested_by_its_number_in_its_own_server() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await;
    let player = game.mover();
    player.command(game.room, "/match resign").await;
    game.summary().await;
    world.copy_match(1, 150);
    assert_eq!(suggested(&world, &player, "/match replay match:5").await[..2], ["5", "59"]);
    assert_eq!(suggested(&world, &player, "/match board match:5").await, [""; 0]);
    let elsewhere = world.discord.add_channel(world.discord.add_server("Elsewhere"), "lobby");
    assert!(player.autocomplete(elsewhere, "/match replay match:5").await.is_empty());
    world.finish();
}

#[tokio::test]
async fn a_title_is_listed_once_and_a_threads_link_has_one_number_sign() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await;
    let title = world.discord.channel(game.room).unwrap().name;
    assert_eq!(title, "1 · Alpha Capella: Ann v Ben");
    let link = format!("https://discord.com/channels/{}/{}", world.server, game.room);
    let list = game.idler().command(world.channel, "/match list").await;
    let line = format!("**Open matches**\n- {title} · [running]({link}) · awaits {}", game.mover().name);
    assert_eq!(list.content.split_once(", asked <t:").unwrap().0, line);
    // A phone may send a suggestion's label in place of its value.
    assert_says(&game.idler().command(world.channel, &format!("/match log match:{title}")).await, "match 1");
    world.finish();
}

#[tokio::test]
async fn autocomplete_suggests_nothing_while_the_bot_is_full() {
    let discord = Options { ack_deadline: Duration::from_secs(30), ..Options::default() };
    let world = World::start_with(Setup { discord, ..Setup::default() }).await;
    let [ann] = world.players();
    ann.command(world.channel, "/capella new").await;
    assert_eq!(suggested(&world, &ann, "/match board match:").await, ["1"]);

    // Each command keeps its place for as long as its answer hangs.
    let answers = || world.discord.request_counts()[&Route::Callback];
    let before = answers();
    world.discord.fail(Route::Callback, Fault::Hang(Duration::from_secs(30)), 256);
    for _ in 0..256 {
        let world = world.clone();
        tokio::spawn(async move { world.discord.command(ann.id, world.channel, "/privacy").await.is_ok() });
    }
    world.poll_until("256 answers that hang", || (answers() >= before + 256).then_some(())).await;
    assert_eq!(suggested(&world, &ann, "/match board match:").await, [""; 0]);
    world.kill().await;
}

#[tokio::test]
async fn the_moderators_log_has_pages_and_finds_a_reset_under_both_numbers() {
    let world = World::start().await;
    Match::skirmish(&world).await;
    let moderator = world.moderator();
    for id in 1..=8 {
        let line = format!("/moderate reset match:{id} reason:{}", "*".repeat(300));
        moderator.confirm(world.channel, &line).await;
    }
    let resets = |entries: Vec<String>| -> Vec<u32> {
        let number = |entry: &String| entry.split("reset match ").nth(1)?.split(',').next()?.parse().ok();
        entries.iter().map(|entry| number(entry).unwrap()).collect()
    };
    let log =
        async |options: &str| moderator.command(world.channel, &format!("/moderate log {options}")).await;
    assert_eq!(resets(entries(&moderator, log("").await).await), [8, 7, 6, 5, 4, 3, 2, 1]);
    assert_eq!(resets(entries(&moderator, log("match:9").await).await), [8]);
    assert_eq!(resets(entries(&moderator, log("match:4").await).await), [4, 3]);
    assert_says(&log("match:10").await, "done anything to match 10");

    let second = moderator.click(&log("").await, "Next page").await;
    assert_says(&second, "3–4 of 8");
    assert_says(&moderator.click(&second, "First page").await, "1–2 of 8");
    world.discord.demote(world.server, moderator.id);
    assert_refused(&moderator.click(&second, "Next page").await, "Only moderators");
    world.finish();
}
