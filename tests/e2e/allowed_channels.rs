//! A server's list of the channels in which matches may be started.

use crate::duel::{assert_refused, assert_says};
use crate::harness::World;

async fn list_has(world: &World, channels: i64) {
    let sql = "SELECT json_array_length(settings, '$.channels') FROM servers";
    let has = || (world.database().query_row(sql, [], |row| row.get(0)) == Ok(channels)).then_some(());
    world.poll_until("the list to shrink", has).await;
}

#[tokio::test]
async fn a_deleted_channel_leaves_the_list_even_if_the_bot_was_down() {
    let world = World::start().await;
    let [ann] = world.players();
    let games = world.discord.defaults().games;
    let arena = world.discord.add_channel(world.server, "arena");
    for name in ["games", "arena"] {
        world.admin().command(world.channel, &format!("/moderate settings allow-channel:#{name}")).await;
    }
    world.discord.delete_channel(games);
    list_has(&world, 1).await;
    assert_refused(&ann.command(world.channel, "/capella new").await, &format!("started in <#{arena}>."));

    world.kill().await;
    world.discord.delete_channel(arena);
    world.start_bot().await;
    list_has(&world, 0).await;
    assert!(ann.command(world.channel, "/capella new").await.has_button("Start"));
    let log = world.moderator().command(world.channel, "/moderate log").await;
    assert_says(&log, "An allowed channel was deleted");
    assert_says(&log, "The only allowed channel was deleted");
    world.finish();
}

#[tokio::test]
async fn a_setting_that_would_change_nothing_says_so_and_is_not_logged() {
    let world = World::start().await;
    let admin = world.admin();
    let set =
        async |options: &str| admin.command(world.channel, &format!("/moderate settings {options}")).await;
    assert_refused(&set("remove-channel:#games").await, "Every channel is allowed");
    assert_refused(&set("game:hockey").await, "Give both");
    assert_says(&admin.command(world.channel, "/moderate log").await, "No moderator has done anything");

    set("allow-channel:#games").await;
    assert_refused(&set("remove-channel:#general").await, "not among the allowed ones");
    assert_says(&set("remove-channel:#games").await, "**Channels:** any");
    world.finish();
}
