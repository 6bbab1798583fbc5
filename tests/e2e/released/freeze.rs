//! Freezing a release: a server's evening is played on its binary, and what that leaves is kept.
//!
//! `tests/releases/README.md` has the command, and lists the matches.

use std::collections::BTreeMap;
use std::path::PathBuf;

use faceoff::playground::{ChannelId, Fault, Message, Route};
use serde::Serialize;

use super::snapshot::{self, Snapshot};
use super::surface;
use crate::duel::{Match, cards, cells};
use crate::harness::{Person, World};

/// Returns its one channel.
pub fn add_second_server(world: &World) -> ChannelId {
    let server = world.discord.add_server("Second");
    let admins = faceoff::playground::Permissions::ADMINISTRATOR;
    world.discord.add_role(server, "Owners", admins, &[world.admin().id]);
    world.discord.add_channel(server, "hall")
}

#[tokio::test]
#[ignore = "writes the fixtures of a release"]
async fn freeze_a_release() {
    let folder = PathBuf::from(std::env::var_os("FREEZE_INTO").expect("FREEZE_INTO names the folder"));
    let world = World::start().await;
    settings(&world).await;
    finished_matches(&world).await;
    waiting_matches(&world).await;
    battle(&world).await;
    hockey_with_a_queue_and_a_penalty(&world).await;
    interrupted_matches(&world).await;
    moderation(&world).await;
    tournaments(&world).await;
    panels(&world).await;
    unsent_messages(&world).await;

    let keep = |name: &str, text: String| std::fs::write(folder.join(name), text + "\n").unwrap();
    std::fs::create_dir_all(&folder).unwrap();
    keep("commands.json", pretty(&world.discord.commands()));
    world.kill().await;
    keep("discord.json", serde_json::to_string(&Snapshot::take(&world)).unwrap().replace("{\"id", "\n{\"id"));
    keep("custom_ids.tsv", snapshot::custom_ids(&world));
    keep("flags.json", pretty(&surface::flags(&world).await));

    let listed = world.cli_json(&["matches", "--json"]).await;
    let mut records = BTreeMap::new();
    for id in listed.as_array().unwrap().iter().map(|listed| listed["id"].as_u64().unwrap()) {
        records.insert(id, world.cli_json(&["export", &id.to_string()]).await);
    }
    keep("matches.json", pretty(&listed));
    keep("records.json", pretty(&records));
    world.database().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    std::fs::copy(world.path("faceoff.db"), folder.join("database.sqlite")).unwrap();
    world.finish();
}

fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).unwrap()
}

/// Taps each label in what the tap before it showed.
async fn tap(person: &Person, start: &Message, labels: &[&str]) -> Message {
    let mut shown = start.clone();
    for label in labels {
        shown = person.click(&shown, label).await;
    }
    shown
}

async fn start(world: &World, command: &str, red: &Person, blue: &Person) -> Match {
    let threads = world.discord.threads(world.channel).len();
    let challenge = red.command(world.channel, &format!("{command} opponent:@{}", blue.name)).await;
    blue.click(&challenge, "Accept").await;
    Match::in_room(world, world.thread(world.channel, threads).await, vec![red.clone(), blue.clone()]).await
}

async fn skirmish(world: &World, red: &Person, blue: &Person) -> Match {
    start(world, "/capella new map:skirmish", red, blue).await
}

async fn play(game: &mut Match, labels: &[&str]) {
    tap(&game.decider(), &game.board, labels).await;
    game.advance().await;
}

async fn face_off(game: &mut Match) {
    for _ in 0..2 {
        play(game, &["Balanced"]).await;
    }
}

async fn agree(game: &Match, asker: &Person, judge: &Person, proposal: &str) {
    asker.command(game.room, &format!("/match {proposal}")).await;
    judge.click(&judge.wait_for(game.room, |offer| offer.has_button("Accept")).await, "Accept").await;
}

/// Between them, the two servers and Lou have every setting away from its default.
async fn settings(world: &World) {
    let hall = add_second_server(world);
    let admin = world.admin();
    for options in [
        "allow-channel:#general turn-time:2 days reason:Slow play",
        "moderator-role:@Moderators matches-per-user:20 matches-per-server:500",
    ] {
        admin.command(world.channel, &format!("/moderate settings {options}")).await;
    }
    admin.command(hall, "/moderate settings threads:false hints:false language:uk turn-time:off").await;
    let [.., lou] = world.players::<12>();
    let choices = "language:ru notify:dm always-intercept:false always-receive:false text-view:true";
    lou.command(world.channel, &format!("/preferences {choices}")).await;
}

/// Matches 1 to 4.
async fn finished_matches(world: &World) {
    let [ann, ben, cat, .., kim] = world.players::<11>();
    let mut played = skirmish(world, &ann, &ben).await;
    played.play_out().await;
    let summary = played.summary().await;
    tap(&ann, &summary, &["Replay"]).await;
    let review = tap(&ann, &summary, &["Review"]).await;
    let is_ready = |page: &Message| page.id == review.id && page.has_button("Replay");
    let review = ann.wait_for(played.room, is_ready).await;
    ann.click(&review, &review.buttons().next().unwrap().label).await;

    let mut resigned = start(world, "/hockey new goals:3", &ann, &ben).await;
    face_off(&mut resigned).await;
    play(&mut resigned, &["Hold all"]).await;
    play(&mut resigned, &["Hold all"]).await;
    ben.command(resigned.room, "/match resign").await;
    resigned.summary().await;

    let drawn = skirmish(world, &ann, &cat).await;
    agree(&drawn, &ann, &cat, "draw").await;
    drawn.summary().await;

    let forgotten = skirmish(world, &kim, &cat).await;
    kim.command(forgotten.room, "/match resign").await;
    forgotten.summary().await;
    kim.erase_themselves().await;
}

/// Matches 5 and 6.
async fn waiting_matches(world: &World) {
    let [ann, ben] = world.players();
    let lobby = ann.command(world.channel, "/capella new").await;
    tap(&ann, &lobby, &["Add computer", "Blue: easy"]).await;
    tap(&ann, &lobby, &["Add computer"]).await;
    ann.command(world.channel, &format!("/hockey new opponent:@{} period-time:10m", ben.name)).await;
}

/// Match 7: Cat has played her card, and Dan has not.
async fn battle(world: &World) {
    let [_, _, cat, dan] = world.players();
    let mut game = skirmish(world, &cat, &dan).await;
    game.reach_a_battle().await;
    game.hand(&dan).await;
    let hand = game.hand(&cat).await;
    cat.click(&hand, &cards(&hand)[0]).await;
}

/// Match 8: Ann and Ben against Cat and Dan.
async fn hockey_with_a_queue_and_a_penalty(world: &World) {
    let players @ [ann, ben, cat, dan] = &world.players();
    let threads = world.discord.threads(world.channel).len();
    let lobby = ann.command(world.channel, "/hockey new period-turns:20").await;
    for (player, side) in [(ben, "Join red"), (cat, "Join blue"), (dan, "Join blue")] {
        player.click(&lobby, side).await;
    }
    ann.click(&lobby, "Start").await;
    let mut game = Match::in_room(world, world.thread(world.channel, threads).await, players.to_vec()).await;
    face_off(&mut game).await;
    play(&mut game, &["Hold all"]).await;
    play(&mut game, &["Hold all"]).await;
    let fouled = if game.decider().id == ann.id { "Blue" } else { "Red" };
    play(&mut game, &["Check or foul…", &format!("Foul {fouled} 5: 3-turn penalty")]).await;
    face_off(&mut game).await;
    while game.decider().id != ann.id {
        play(&mut game, &["Hold all"]).await;
    }
    play(&mut game, &["✋"]).await;

    tap(ben, &game.board, &["Plan my move", "⬇️", "2 to e12"]).await;
    dan.command(game.room, "/hockey move orders:1 w 1").await;
    for labels in [&["Coach"][..], &["Hint"], &["More…", "Team"], &["More…", "Resign or leave…"], &["More…"]]
    {
        tap(ann, &game.board, labels).await;
    }
}

/// Matches 9 to 12: a pause with an offer, an open seat, a face-off, and a match against the computer.
async fn interrupted_matches(world: &World) {
    let [_, _, _, _, eve, fay, gus, hal] = world.players();
    let mut paused = skirmish(world, &eve, &fay).await;
    paused.step().await;
    agree(&paused, &eve, &fay, "pause").await;
    paused.wait_for_text("The match is paused").await;
    eve.command(paused.room, "/match draw").await;
    paused.wait_for_text("offers a draw").await;

    let vacated = skirmish(world, &gus, &hal).await;
    hal.command(vacated.room, "/match leave").await;
    vacated.wait_for_text("needs a player").await;

    let lining_up = start(world, "/hockey new", &gus, &hal).await;
    tap(&lining_up.decider(), &lining_up.board, &["Place freely", "a", "a1"]).await;

    let threads = world.discord.threads(world.channel).len();
    gus.command(world.channel, "/capella new computer:hard").await;
    let room = world.thread(world.channel, threads).await;
    gus.wait_for(room, |board| board.mentioned == [gus.id] && !cells(board).is_empty()).await;
}

/// Matches 13 and 14, and five questions that wait for their answers.
async fn moderation(world: &World) {
    let [.., gus, _, ivy, jon] = world.players::<10>();
    let moderator = world.moderator();
    let game = skirmish(world, &ivy, &jon).await;
    for line in [
        "/moderate reset reason:A false start",
        "/moderate replace player:@Jon computer:easy",
        "/moderate end winner:red reason:Out of time",
    ] {
        moderator.confirm(game.room, line).await;
    }
    game.summary().await;
    moderator.command(world.channel, "/moderate end match:12 reason:Asked for").await;
    moderator.command(world.channel, "/moderate reset").await;
    for line in ["/match log", "/match pause", "/capella move to:c1"] {
        gus.command(world.channel, line).await;
    }
}

/// A knockout with one semi-final decided, a round robin with a corrected result, and a sign-up.
async fn tournaments(world: &World) {
    let [_, _, _, _, eve, fay, gus, hal, ivy, jon] = world.players();
    let moderator = world.moderator();
    for (format, entrants) in
        [("knockout", [&eve, &fay, &gus, &hal]), ("round-robin", [&gus, &hal, &ivy, &jon])]
    {
        let threads = world.discord.threads(world.channel).len();
        let line = format!("/tournament new game:capella map:skirmish format:{format}");
        let card = entrants[0].command(world.channel, &line).await;
        for entrant in entrants {
            entrant.click(&card, "Join").await;
        }
        entrants[0].click(&card, "Start").await;
        let first = Match::in_room(world, world.thread(world.channel, threads).await, Vec::new()).await;
        Match::in_room(world, world.thread(world.channel, threads + 1).await, Vec::new()).await;
        first.mover().command(first.room, "/match resign").await;
        world.wait_for(first.room, |summary| summary.has_button("Replay")).await;
        entrants[3].click(&card, "Withdraw").await;
    }
    let line = "/tournament correct tournament:2 entrant:@Ivy against:@Jon result:draw reason:Agreed";
    moderator.confirm(world.channel, line).await;
    moderator.command(world.channel, "/tournament cancel tournament:2 reason:Holidays").await;

    let card = eve.command(world.channel, "/tournament new game:hockey goals:2 starts-in:7 days").await;
    for entrant in [eve, fay] {
        entrant.click(&card, "Join").await;
    }
}

/// The screens that belong to no match.
async fn panels(world: &World) {
    let [ann] = world.players();
    for (line, labels) in [
        ("/help", &[][..]),
        ("/preferences", &[]),
        ("/privacy", &["Erase me…"]),
        ("/leaderboard", &[]),
        ("/stats", &[]),
        ("/rules", &["Team Hockey"]),
        ("/tutorial game:capella", &[]),
        ("/tutorial game:hockey", &[]),
    ] {
        tap(&ann, &ann.command(world.channel, line).await, labels).await;
    }
}

/// The last two matches: Discord took neither a battle's reveal with its board, nor a result.
async fn unsent_messages(world: &World) {
    let [.., ivy, jon] = world.players::<10>();
    let mut fought = skirmish(world, &ivy, &jon).await;
    fought.reach_a_battle().await;
    let hands = [fought.hand(&ivy).await, fought.hand(&jon).await];
    let resigned = skirmish(world, &jon, &ivy).await;

    for route in [Route::CreateMessage, Route::EditMessage] {
        world.discord.fail(route, Fault::ServerError(503), usize::MAX);
    }
    for (fighter, hand) in [&ivy, &jon].into_iter().zip(&hands) {
        fighter.click(hand, &cards(hand)[0]).await;
    }
    ivy.command(world.channel, &format!("/match resign match:{}", resigned.id())).await;
}
