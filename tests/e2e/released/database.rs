//! Reading all of the release's database, and playing its matches to their ends.

use std::collections::BTreeMap;

use faceoff::playground::{ChannelId, Message};
use serde_json::Value;

use super::{read_json, upgraded};
use crate::duel::{Match, assert_says, prompt_of};
use crate::harness::World;

fn thread_of(world: &World, id: u64) -> ChannelId {
    let mut threads = world.discord.threads(world.channel).into_iter();
    threads.find(|thread| thread.name.starts_with(&format!("#{id} "))).unwrap().id
}

#[track_caller]
fn assert_says_all(message: &Message, phrases: &[&str]) {
    for words in phrases {
        assert!(message.to_string().contains(words), "expected {words:?} in {message}");
    }
}

#[tokio::test]
async fn every_match_is_listed_and_exported_as_the_release_had_it() {
    let world = upgraded().await;
    let check = world.cli(&["check"]).await;
    assert!(check.status.success(), "{check:?}");
    let listed = world.cli_json(&["matches", "--json"]).await;
    let released: Vec<Value> = read_json("matches.json");
    assert_eq!(listed.as_array().unwrap().len(), released.len());
    let records: BTreeMap<u64, Value> = read_json("records.json");
    for (index, (id, record)) in records.iter().enumerate() {
        let exported = world.cli_json(&["export", &id.to_string()]).await;
        // A later release may add keys.
        for (now, then) in [(&listed[index], &released[index]), (&exported, record)] {
            for (key, value) in then.as_object().unwrap() {
                assert_eq!(&now[key], value, "{key} of match {id}");
            }
        }
    }
    world.finish();
}

#[tokio::test]
async fn settings_preferences_ratings_tournaments_and_the_audit_log_read_the_same() {
    let world = upgraded().await;
    let [ann, .., lou] = world.players::<12>();
    let moderator = world.moderator();
    let room = world.channel;
    let settings =
        ["<#967334009241600002>", "<@&967334009241600030>", "Hockey 2 days", "20 for a person, and 500"];
    assert_says_all(&moderator.command(room, "/moderate settings").await, &settings);
    let acts = [
        "turn-time:2 days. Reason: Slow play".replace('-', "\\-"),
        "reset match 13, which became match 14. Reason: A false start".into(),
        "replaced Jon with Computer (easy) in match 14".into(),
        "ended match 14. Red wins! Reason: Out of time".into(),
        "recorded a draw between Ivy and Jon in tournament 2. Reason: Agreed".into(),
    ];
    assert_says_all(&moderator.command(room, "/moderate log").await, &acts.each_ref().map(String::as_str));

    let preferences = lou.command(room, "/preferences").await;
    let switches: Vec<_> = preferences.buttons().filter_map(|button| button.custom_id.as_deref()).collect();
    assert_eq!(switches, ["prefer:intercept:on", "prefer:receive:on", "prefer:text:off"]);
    let chosen = preferences.menus().flat_map(|menu| &menu.options).filter(|option| option.default);
    assert_eq!(chosen.map(|option| &option.value).collect::<Vec<_>>(), ["ru", "dm"]);

    let ranks =
        ["Jon · **1186?**", "Cat · **1110?**", "Hal · **1105?**", "Ann__ · **1095?**", "Ivy · **814?**"];
    assert_says_all(&ann.command(room, "/leaderboard game:capella").await, &ranks);
    assert_says_all(
        &ann.command(room, "/stats game:capella").await,
        &["1095", "Ben", "Cat", "from 1000 to 1095"],
    );
    assert_says(&ann.command(room, "/match log match:4").await, "resigned");
    let knockout = ann.command(room, "/tournament show tournament:1").await;
    assert_says_all(&knockout, &["Eve v Gus: match 16", "Hal beat Fay"]);
    let round_robin = ann.command(room, "/tournament show tournament:2").await;
    assert_says_all(&round_robin, &["Gus v Hal: match 18", "Ivy and Jon drew"]);
    world.finish();
}

#[tokio::test]
async fn unsent_messages_go_out_and_posted_ones_are_still_edited() {
    let world = upgraded().await;
    let [.., ivy, _] = world.players::<10>();
    let is_reveal = |message: &Message| message.attachments.iter().any(|file| file.filename == "reveal.png");
    world.wait_for(thread_of(&world, 19), is_reveal).await;
    assert!(ivy.wait_for(ivy.dm, is_reveal).await.edited.is_some(), "the hand should become the reveal");
    world.wait_for(thread_of(&world, 19), |board| prompt_of(board) == Some((19, 8))).await;
    let has_old_board = || {
        let messages = world.discord.messages(thread_of(&world, 19), ivy.id);
        messages.iter().any(|board| prompt_of(board) == Some((19, 7)))
    };
    world.wait_until("the old board to lose its buttons", || (!has_old_board()).then_some(())).await;

    assert_says(&world.wait_for(thread_of(&world, 20), |it| it.has_button("Rematch")).await, "Jon");
    let is_result =
        |header: &Message| header.content.contains("match 20\n") && header.content.contains("resigned");
    assert!(world.wait_for(world.channel, is_result).await.edited.is_some());
    world.finish();
}

#[tokio::test]
async fn the_battle_is_played_on_to_a_rated_result() {
    let world = upgraded().await;
    let [_, _, cat, dan] = world.players();
    let mut game = Match::in_room(&world, thread_of(&world, 7), vec![cat, dan]).await;
    game.play_out().await;
    assert_says_all(&game.summary().await, &["**Cat** · rating", "**Dan** · rating"]);
    assert!(game.actions().await.windows(2).any(|cards| cards == ["play red drill", "play blue drill"]));
    world.finish();
}

#[tokio::test]
async fn both_queues_are_played_and_the_penalty_runs_out() {
    let world = upgraded().await;
    let mut game = Match::in_room(&world, thread_of(&world, 8), world.players::<4>().into()).await;
    let before = game.actions().await.len();
    while !game.board.content.contains("Blue 5 is back from the bench") {
        game.decider().click(&game.board, "✋").await;
        game.advance().await;
    }
    let mut played = game.actions().await.split_off(before);
    played.retain(|action| action != "hold");
    assert_eq!(played, ["skate s 2", "skate w 1"]);
    world.finish();
}

#[tokio::test]
async fn both_tournaments_get_their_champions() {
    let world = upgraded().await;
    let [_, _, _, _, eve, _, gus, hal, ivy, jon] = world.players();
    // Match 16 is the knockout's other semi-final, and 21 its final.
    eve.command(world.channel, "/match resign match:16").await;
    gus.command(world.channel, "/match resign match:21").await;
    let champion = |id: u8, user| {
        let world = &world;
        let wanted = [format!("tournament {id}\n"), format!("<@{user}> is the champion")];
        world.wait_for(world.channel, move |it| wanted.iter().all(|words| it.content.contains(words)))
    };
    champion(1, hal.id).await;
    for entrant in [&hal, &ivy, &jon] {
        let line = format!("/tournament remove tournament:2 entrant:@{}", entrant.name);
        world.moderator().confirm(world.channel, &line).await;
    }
    champion(2, gus.id).await;
    world.finish();
}

#[tokio::test]
async fn a_running_tournament_keeps_its_rules_and_its_old_results_can_be_corrected() {
    let world = upgraded().await;
    let [ann] = world.players();
    let card = ann.command(world.channel, "/tournament show tournament:2").await;
    assert_says(&ann.click(&card, "How it works").await, "A no-show is out of the tournament");

    let line = "/tournament correct tournament:1 entrant:@Fay against:@Hal result:win";
    world.moderator().confirm(world.channel, line).await;
    assert_says(&ann.command(world.channel, "/match history tournament:1").await, "🏆 Fay · corrected");
    world.finish();
}
