//! A gateway that drops the bot, and what the bot misses meanwhile.

use std::time::Duration;

use faceoff::playground::{Disconnect, Message, Options};

use super::{all_sent, patient, plays_on, quiet_match, world_with};
use crate::duel::{Match, prompt_of};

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
async fn a_lost_session_is_replaced() {
    let (world, game) = quiet_match().await;
    world.discord.drop_gateway(Disconnect::SessionLost);
    world.wait_until("a new session", || (world.discord.identifies() == 2).then_some(())).await;
    assert!(!world.log().contains("reached timeout"), "the clocks ran while serenity waited for itself");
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
