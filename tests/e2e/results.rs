//! Closed matches: their history, their exports, and correcting them.

use serde_json::json;

use crate::duel::{Match, assert_refused, assert_says};
use crate::harness::{Person, World};
use crate::tournament::{bout, champion_is, moderate, start};

fn rows(csv: &[u8]) -> Vec<std::collections::HashMap<String, String>> {
    assert!(csv.starts_with("\u{feff}".as_bytes()) && csv.ends_with(b"\r\n"));
    csv::Reader::from_reader(csv).deserialize().map(Result::unwrap).collect()
}

async fn rating(world: &World, person: &Person) -> String {
    let stats = person.command(world.channel, "/stats game:capella").await.content;
    stats.split("Rating: **").nth(1).map_or("none", |rest| rest.split('?').next().unwrap()).to_owned()
}

#[tokio::test]
async fn exports_say_who_played_when_and_who_won() {
    let world = World::start().await;
    let [red, blue] =
        ["=cmd|' /C calc'!A0", "Оля, \"Ґ\""].map(|name| world.person(world.discord.add_user(name, "en-US")));
    let game = Match::teams(&world, &[&red], &[&blue]).await.played().await;
    let running = &world.cli_json(&["matches", "--json"]).await[0];
    assert!(running["started"].is_string() && running["ended"].is_null() && running["winner"].is_null());
    red.command(game.room, "/match resign").await;
    game.summary().await;

    let listed = &world.cli_json(&["matches", "--json"]).await[0];
    let named = |it: &Person| json!([{ "id": it.id.to_string(), "name": it.name }]);
    assert_eq!(listed["players"], json!({ "red": named(&red), "blue": named(&blue) }));
    let [started, ended] =
        ["started", "ended"].map(|key| listed[key].as_str().unwrap().parse::<jiff::Timestamp>().unwrap());
    assert!(listed["winner"] == "blue" && started <= ended && ended <= jiff::Timestamp::now());

    let file = blue.command(game.room, "/match export").await.attachments[0].bytes.to_vec();
    for record in [game.record().await, serde_json::from_slice(&file).unwrap()] {
        assert!(
            ["players", "winner", "started", "ended"].iter().all(|key| record[key] == listed[key]),
            "{record}"
        );
    }
    std::fs::write(world.path("match.json"), file).unwrap();
    assert!(world.cli(&["replay", "match.json"]).await.stdout.ends_with(b"\nBlue wins!\n"));

    let row = &rows(&world.cli(&["matches", "--csv"]).await.stdout)[0];
    assert_eq!(
        [&row["red_players"], &row["blue_players"], &row["winner"]],
        [&format!("'{}", red.name), &blue.name, "blue"]
    );
    assert_eq!(row["blue_ids"], format!("'{}", blue.id));
    world.finish();
}

#[tokio::test]
async fn replay_prints_the_score_and_ignores_a_winner_that_is_none() {
    let world = World::prepare(Default::default()).await;
    for (keys, result) in [
        (r#""winner":{"any":1}"#, "The match is not over."),
        (r#""winner":"draw""#, "It is a draw."),
        (r#""winner":null,"ended":"2027-01-01T00:00:00Z""#, "No result."),
    ] {
        std::fs::write(
            world.path("r.json"),
            format!(r#"{{"format":1,"game":"hockey","actions":[],{keys}}}"#),
        )
        .unwrap();
        let printed = String::from_utf8(world.cli(&["replay", "r.json"]).await.stdout).unwrap();
        assert!(printed.ends_with(&format!("Red 0–0 Blue\n{result}\n")), "{printed}");
    }
}

#[tokio::test]
async fn history_has_pages_by_player_and_hides_other_servers() {
    let world = World::start().await;
    let [ann, _, cat] = world.players();
    let game = Match::skirmish(&world).await;
    ann.command(game.room, "/match resign").await;
    game.summary().await;
    world.copy_match(1, 15);
    cat.command(world.channel, "/hockey new").await;
    cat.command(world.channel, "/match leave").await;

    let mut page = cat.command(world.channel, "/match history player:@Ann").await;
    let mut lines = Vec::new();
    loop {
        lines.extend(page.content.lines().filter_map(|line| line.strip_prefix("- ")).map(str::to_owned));
        if !page.has_button("Next page") {
            break;
        }
        page = cat.click(&page, "Next page").await;
    }
    assert_eq!(
        lines.iter().map(|it| it.split(' ').next().unwrap().parse().unwrap()).collect::<Vec<u32>>(),
        (1..=16).rev().collect::<Vec<_>>()
    );
    assert!(lines[15].starts_with("1 · Alpha Capella: Ann v Ben · 🏆 Ben · <t:"), "{}", lines[15]);
    assert_says(&cat.command(world.channel, "/match history player:@Cat").await, "There are none");
    let elsewhere = world.discord.add_channel(world.discord.add_server("Elsewhere"), "general");
    assert_says(&ann.command(elsewhere, "/match history player:@Ann").await, "There are none");
    world.finish();
}

#[tokio::test]
async fn a_correction_moves_every_later_rating_and_is_told_and_audited() {
    let world = World::start().await;
    let [ann, ben, cat] = world.players();
    let first = Match::skirmish(&world).await.played().await;
    assert_refused(
        &world.moderator().command(world.channel, "/moderate correct winner:red match:1").await,
        "not over yet",
    );
    ann.command(first.room, "/match resign").await;
    let second = Match::teams(&world, &[&ben], &[&cat]).await.played().await;
    cat.command(second.room, "/match resign").await;
    second.summary().await;
    assert_eq!([rating(&world, &ann).await, rating(&world, &cat).await], ["895", "904"]);

    assert_refused(
        &ann.command(world.channel, "/moderate correct winner:red match:1").await,
        "Only moderators",
    );
    assert_refused(
        &world.moderator().command(world.channel, "/moderate correct winner:blue match:1").await,
        "already",
    );
    assert_says(
        &world.moderator().command(first.room, "/moderate correct winner:red").await,
        "worked out again",
    );
    moderate(&world, "/moderate correct winner:red match:1 reason:misclick").await;
    assert_eq!(first.wait_for_text("corrected the result. Red wins!").await.notified.len(), 2);
    world.wait_for(world.channel, |it| it.content.contains("**Red wins! A moderator corrected")).await;
    assert_eq!([rating(&world, &ann).await, rating(&world, &cat).await], ["1105", "882"]);
    assert_says(&ann.command(world.channel, "/stats").await, "Against Ben: won 1, drawn 0, lost 0");

    moderate(&world, "/moderate correct winner:none match:1").await;
    assert_eq!([rating(&world, &ann).await, rating(&world, &cat).await], ["none", "895"]);
    assert_eq!(first.status().await, "cancelled");
    assert_says(
        &world.moderator().command(world.channel, "/moderate log").await,
        "corrected match 1. Before: Blue wins! Now: Red wins! Reason: misclick",
    );
    world.finish();
}

#[tokio::test]
async fn either_command_corrects_a_tournaments_table_its_match_and_the_ratings() {
    let world = World::start().await;
    start(&world, "format:round-robin", &world.players::<2>()).await;
    let only = bout(&world, 1).await;
    let [red, blue] = [only.red.clone(), only.blue.clone()];
    Match::in_room(&world, only.thread, vec![red.clone(), blue.clone()]).await.played().await;
    only.red_resigns().await;
    champion_is(&world, &blue).await;

    moderate(&world, &format!("/tournament correct entrant:@{} against:@{} result:win", red.name, blue.name))
        .await;
    champion_is(&world, &red).await;
    assert_eq!(rating(&world, &red).await, "1105");
    assert_says(
        &red.command(world.channel, "/match history tournament:1").await,
        &format!("🏆 {} · corrected", red.name),
    );

    moderate(&world, "/moderate correct winner:draw match:1").await;
    let sheet = red.command(world.channel, "/tournament export").await;
    let row = &rows(&sheet.attachments[0].bytes)[0];
    assert_eq!(
        ["red", "winner", "red_points", "match"].map(|it| row[it].as_str()),
        [red.name.as_str(), "draw", "0.5", "1"]
    );
    assert_eq!(rating(&world, &red).await, "1000");
    world.finish();
}
