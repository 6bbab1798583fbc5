//! The gateway: connecting, knowing whether it is up, and hanging up.

use std::time::Duration;

use serenity::all::{
    Client, ClientBuilder, ConnectionStage, Framework, GatewayIntents, ShardId, ShardManager,
    ShardRunnerMessage,
};

use super::client::Discord;

const WATCH_EVERY: Duration = Duration::from_millis(200);
/// A shard looks for orders twice a second.
const SHARD_POLL: Duration = Duration::from_millis(600);
const NORMAL_CLOSURE: u16 = 1000;

/// A client for the gateway at `url`, whose shards have yet to be started.
pub async fn client(
    discord: &Discord,
    url: String,
    framework: impl Framework + 'static,
) -> serenity::Result<Client> {
    let builder = ClientBuilder::new_with_http(discord.gateway_http(), GatewayIntents::GUILDS);
    let client = builder.framework(framework).await?;
    // If its own request for it failed, the builder has put the public gateway here.
    *client.ws_url.lock().await = url;
    Ok(client)
}

/// Tells, several times a second and for ever, how many shards are connected.
pub async fn watch(manager: &ShardManager, tell: impl Fn(usize)) {
    // A shard that loses its session waits five seconds for word of its own shutdown, and counts as
    // connected meanwhile. serenity sends that word after each restart, so only the first lacks it.
    manager.shutdown_finished(ShardId(0));
    loop {
        tell(
            manager.runners.lock().await.values().filter(|it| it.stage == ConnectionStage::Connected).count(),
        );
        tokio::time::sleep(WATCH_EVERY).await;
    }
}

/// Closes every session, so that Discord shows the bot as offline at once.
pub async fn hang_up(manager: &ShardManager) {
    // `shutdown_all` would take the word that waits for a restart, and forget a shard before telling it.
    for (id, runner) in manager.runners.lock().await.drain() {
        runner.runner_tx.send_to_shard(ShardRunnerMessage::Shutdown(id, NORMAL_CLOSURE));
    }
    tokio::time::sleep(SHARD_POLL).await;
}
