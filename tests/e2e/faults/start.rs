//! What can go wrong while the bot starts, short of a wrong token.

use faceoff::playground::{Disconnect, Fault, Route};
use serde_json::json;

use super::{patient, plays_on, quiet_match};
use crate::duel::Match;
use crate::harness::{Setup, World};

async fn prepare() -> World {
    World::prepare(Setup { discord: patient(), ..Setup::default() }).await
}

#[tokio::test]
async fn the_bot_waits_for_a_discord_that_is_down() {
    let world = prepare().await;
    world.discord.fail(Route::GatewayBot, Fault::ServerError(503), 6);
    world.discord.fail(Route::PutCommands, Fault::ServerError(503), 2);
    world.start_bot().await;
    assert!(world.log().contains("cannot reach Discord"));
    plays_on(Match::skirmish(&world).await).await;
}

#[tokio::test]
async fn the_bot_waits_for_a_gateway_that_is_down() {
    let world = prepare().await;
    world.discord.drop_gateway(Disconnect::HeldDown);
    let heal = async {
        world.poll_until("a complaint", || world.log().contains("cannot reach Discord").then_some(())).await;
        world.discord.heal();
    };
    tokio::join!(world.start_bot(), heal);
    plays_on(Match::skirmish(&world).await).await;
}

#[tokio::test]
async fn registering_keeps_an_entry_point_and_installs_commands_for_servers_only() {
    let world = prepare().await;
    world.discord.add_entry_point();
    world.start_bot().await;
    let commands = world.discord.commands();
    assert!(commands.as_array().unwrap().iter().all(|command| command["integration_types"] == json!([0])));
    plays_on(Match::skirmish(&world).await).await;
}

#[tokio::test]
async fn a_refusal_to_register_is_logged_and_stops_no_match() {
    let (world, game) = quiet_match().await;
    world.discord.fail(Route::PutCommands, Fault::Refused(30_034), 1);
    world.restart().await;
    world.poll_until("the error", || world.log().contains("could not be registered").then_some(())).await;
    plays_on(game).await;
}

#[tokio::test]
async fn no_login_is_made_while_discord_says_that_none_is_left() {
    let world = prepare().await;
    world.discord.use_up_logins();
    let heal = async {
        world.poll_until("a complaint", || world.log().contains("logins are used up").then_some(())).await;
        assert!(world.discord.logins().is_empty());
        world.discord.heal();
    };
    tokio::join!(world.start_bot(), heal);
    world.finish();
}
