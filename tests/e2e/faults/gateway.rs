//! A gateway that drops the bot, and what the bot misses meanwhile.

use std::time::Duration;

use faceoff::playground::{Disconnect, Message, Options};
use serde_json::json;

use super::{all_sent, patient, plays_on, quiet_match, world_with};
use crate::duel::{Match, assert_refused, prompt_of};
use crate::harness::{Setup, World};

/// The Unix time at which the board says that time runs out.
pub fn time_limit(board: &Message) -> Option<u64> {
    board.content.rsplit_once("<t:")?.1.split(':').next()?.parse().ok()
}

/// Longer than the outages that the bot thinks too short to show.
pub const OUTAGE: Duration = Duration::from_secs(4);

/// Waits for the board to show the outage's time given back, less a second for rounding.
pub async fn time_is_given_back(game: &Match) {
    let least = time_limit(&game.board).unwrap() + OUTAGE.as_secs() - 1;
    let later =
        |board: &Message| prompt_of(board) == prompt_of(&game.board) && time_limit(board) >= Some(least);
    game.world.wait_for(game.room, later).await;
}

#[tokio::test]
async fn a_click_during_a_resumable_drop_is_played_after_it() {
    let (world, game) = quiet_match().await;
    world.discord.drop_gateway(Disconnect::Resumable);
    plays_on(game).await;
    assert_eq!(world.discord.identifies(), 1);
}

#[tokio::test]
async fn an_odd_close_is_resumed_at_the_sessions_own_address() {
    let (world, mut game) = quiet_match().await;
    for code in [None, Some(4003)] {
        world.discord.drop_gateway(Disconnect::Closed(code));
        assert!(game.step().await);
    }
    assert_eq!((world.discord.identifies(), world.discord.visits_to_the_resume_url()), (1, 2));
    world.finish();
}

/// The clocks stop and `/health` says so, and the same session goes on once Discord speaks again.
async fn outlasts(silence: Disconnect) {
    let discord = Options { heartbeat_interval: Duration::from_millis(500), ..patient() };
    let environment = [("FACEOFF_METRICS", "127.0.0.1:0")];
    let world = World::start_with(Setup { discord, environment: &environment, ..Setup::default() }).await;
    let game = Match::skirmish(&world).await;
    let address = world.log().split_once("address=").unwrap().1.lines().next().unwrap().to_owned();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let health = async || client.get(format!("http://{address}/health")).send().await.unwrap().status();
    assert_eq!(health().await, 200);

    world.discord.drop_gateway(silence);
    world.wait_until("a reconnection", || (world.discord.visits_to_the_resume_url() > 0).then_some(())).await;
    world.poll_until("the bot to notice", || world.log().contains("the gateway is down").then_some(())).await;
    assert_eq!(health().await, 503);
    world.discord.heal();
    world.wait_until("the bot to be back", || world.discord.bot_is_ready().then_some(())).await;
    assert_eq!(world.discord.identifies(), 1);
    plays_on(game).await;
}

#[tokio::test]
async fn a_connection_that_goes_silent_is_replaced() {
    outlasts(Disconnect::Silent).await;
}

#[tokio::test]
async fn a_reconnection_that_is_never_answered_is_tried_again() {
    outlasts(Disconnect::Unanswered).await;
}

#[tokio::test]
async fn logins_grow_rarer_while_every_session_is_invalid() {
    let (world, game) = quiet_match().await;
    world.discord.drop_gateway(Disconnect::InvalidSessions);
    world.wait_until("a second login", || (world.discord.logins().len() == 2).then_some(())).await;
    world.discord.heal();
    world.wait_until("a new session", || (world.discord.identifies() == 2).then_some(())).await;
    let logins = world.discord.logins();
    // A slow machine can only lengthen the wait, which is 10 s after one of 5 s.
    assert!(logins[2] - logins[1] > Duration::from_secs(9));
    plays_on(game).await;
}

#[tokio::test]
async fn a_player_whose_decoration_has_no_sku_can_play() {
    let world = world_with(patient()).await;
    let decoration = json!({ "asset": "a_fed43ab12698df65902ba06727e20c0e", "sku_id": null });
    for player in world.players::<2>() {
        world.discord.add_oddity(player.id, "avatar_decoration_data", decoration.clone());
    }
    plays_on(Match::skirmish(&world).await).await;
}

#[tokio::test]
async fn an_interaction_that_cannot_be_read_is_answered_and_logged() {
    let world = world_with(patient()).await;
    let [ann] = world.players();
    world.discord.add_oddity(ann.id, "username", json!(null));
    assert_refused(&ann.command(world.channel, "/help").await, "went wrong");
    assert!(world.log().contains("an interaction could not be read"));
    assert!(!world.log().contains("interaction-token"));
    world.finish();
}

#[tokio::test]
async fn a_lost_session_is_replaced() {
    let (world, game) = quiet_match().await;
    world.discord.drop_gateway(Disconnect::SessionLost);
    world.wait_until("a new session", || (world.discord.identifies() == 2).then_some(())).await;
    plays_on(game).await;
}

#[tokio::test]
async fn clocks_stand_still_while_the_gateway_is_down() {
    let (world, game) = quiet_match().await;
    world.discord.drop_gateway(Disconnect::HeldDown);
    world.poll_until("the bot to notice", || world.log().contains("the gateway is down").then_some(())).await;
    tokio::time::sleep(OUTAGE).await;
    world.discord.heal();
    time_is_given_back(&game).await;
    plays_on(game).await;
}

#[tokio::test]
async fn each_shard_serves_its_servers_and_leaves_the_others_alone() {
    let mut world = world_with(Options { shards: 2, ..patient() }).await;
    let on_the_first = Match::skirmish(&world).await;
    world.channel = world.discord.add_channel(world.discord.add_server("Second"), "general");
    let mut on_the_second = Match::skirmish(&world).await;
    world.restart().await;
    // Its cards are picked by DM, and so on the first shard.
    on_the_second.reach_a_battle().await;
    assert!(on_the_second.step().await);
    plays_on(on_the_first).await;
}

#[tokio::test]
async fn a_removal_that_the_bot_missed_ends_the_servers_matches() {
    let (world, game) = quiet_match().await;
    world.discord.add_server("Another that they share");
    world.kill().await;
    world.discord.remove_bot(world.server);
    world.start_bot().await;
    let ann = game.mover();
    ann.wait_for(ann.dm, |dm| dm.content.contains("was removed from its server")).await;
    assert_eq!(game.status().await, "cancelled");
    world.finish();
}

#[tokio::test]
async fn another_applications_token_ends_no_match() {
    let (world, game) = quiet_match().await;
    let elsewhere = world.discord.add_channel(world.discord.add_server("The other bot's"), "general");
    world.kill().await;
    world.database().execute("UPDATE application SET id = id + 1", []).unwrap();
    world.discord.remove_bot(world.server);
    world.start_bot().await;
    game.mover().command(elsewhere, "/capella new").await;
    all_sent(&world).await;
    assert_eq!(game.status().await, "running");
    world.finish();
}
