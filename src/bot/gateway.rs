//! What arrives over the gateway, other than commands, and whether the gateway is up.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use poise::FrameworkError;
use serenity::all::{ConnectionStage, FullEvent, Ready, ShardId, ShardManager, ShardRunnerMessage};

use super::app::App;
use super::problem::Problem;
use super::{clicks, commands};
use crate::store::Db;
use crate::table::{Cancellation, Change, ChannelId, GuildId, MatchId, Obstacle, UserId};

const WATCH_EVERY: Duration = Duration::from_millis(200);
/// A shard looks for orders twice a second.
const SHARD_POLL: Duration = Duration::from_millis(600);
/// Each match that loses its place sends a few messages, and Discord allows 50 requests a second.
const NEWS_PACE: Duration = Duration::from_millis(100);
const NORMAL_CLOSURE: u16 = 1000;

pub async fn on_event(app: &App, event: &FullEvent) -> Result<(), Problem> {
    match event {
        FullEvent::InteractionCreate { interaction } => clicks::on_interaction(app, interaction).await,
        FullEvent::Ready { data_about_bot } => leave_lost_servers(app, data_about_bot).await?,
        FullEvent::GuildCreate { guild, .. } => {
            if let Ok(mut owners) = app.owners.lock() {
                owners.insert(GuildId(guild.id.get()), UserId(guild.owner_id.get()));
            }
        }
        // An unavailable server is only having an outage.
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            leave_server(app, GuildId(incomplete.id.get())).await?
        }
        FullEvent::ChannelDelete { channel, .. } => {
            lose_room(app, channel.guild_id.get(), channel.id.get()).await?
        }
        FullEvent::ThreadDelete { thread, .. } => {
            lose_room(app, thread.guild_id.get(), thread.id.get()).await?
        }
        _ => {}
    }
    Ok(())
}

/// Discord does not repeat a removal that the bot missed, but a new session lists the servers that remain.
async fn leave_lost_servers(app: &App, ready: &Ready) -> Result<(), Problem> {
    let (application, servers) =
        (ready.application.id.get(), app.referee.read(Db::servers_with_open_matches).await?);
    // Neither another application's token, set by mistake, nor an empty list may end every match.
    if !app.referee.store.write(move |db| db.belongs_to(application)).await? || ready.guilds.is_empty() {
        return Ok(());
    }
    let on_this_shard = |guild: &GuildId| {
        ready
            .shard
            .is_none_or(|shard| (guild.0 >> 22) % u64::from(shard.total.max(1)) == u64::from(shard.id.0))
    };
    let listed: HashSet<u64> = ready.guilds.iter().map(|guild| guild.id.get()).collect();
    for guild in servers.into_iter().filter(on_this_shard).filter(|guild| !listed.contains(&guild.0)) {
        leave_server(app, guild).await?;
    }
    Ok(())
}

async fn leave_server(app: &App, guild: GuildId) -> Result<(), Problem> {
    app.referee.transact(move |desk| desk.abandon_tournaments(guild, None)).await?;
    let ids = app.referee.read(move |db| db.matches_in(guild, true, u32::MAX)).await?;
    adjust_each(app, ids, |change| change.cancel(Cancellation::BotRemoved)).await
}

async fn lose_room(app: &App, guild: u64, room: u64) -> Result<(), Problem> {
    let room = ChannelId(room);
    app.referee.transact(move |desk| desk.abandon_tournaments(GuildId(guild), Some(room))).await?;
    let ids = app.referee.read(move |db| db.matches_under(GuildId(guild), room)).await?;
    adjust_each(app, ids, move |change| change.meet_obstacle(room, Obstacle::Deleted)).await
}

/// One match that fails keeps the news from no other.
async fn adjust_each(
    app: &App,
    ids: Vec<MatchId>,
    edit: impl Fn(&mut Change<'_>) + Copy + Send + 'static,
) -> Result<(), Problem> {
    let mut result = Ok(());
    for id in ids {
        result = result.and(app.referee.adjust(id, edit).await);
        tokio::time::sleep(NEWS_PACE).await;
    }
    Ok(result?)
}

/// What is left for poise to report: handlers answer their own problems.
pub async fn on_error(error: FrameworkError<'_, App, Problem>) {
    let (app, command) = match &error {
        FrameworkError::UnknownInteraction { framework, interaction, .. } => {
            (framework.user_data, *interaction)
        }
        other => match other.ctx() {
            Some(poise::Context::Application(ctx)) => (ctx.data(), ctx.interaction),
            _ => return tracing::error!(%error, "an event could not be handled"),
        },
    };
    // An app that still shows an older release's commands, most likely.
    tracing::warn!(command = command.data.name, "a command did not match its definition");
    if command.data.autocomplete().is_none() {
        commands::call(app, command).serve("command", |_| async { Err(Problem::Lapsed) }).await;
    }
}

/// Lets match time run only while every shard is connected.
pub async fn watch_shards(app: App, manager: Arc<ShardManager>, shards: u32) {
    // A shard that loses its session waits five seconds for word of its own shutdown, and counts as
    // connected meanwhile. serenity sends that word after each restart, so only the first lacks it.
    manager.shutdown_finished(ShardId(0));
    loop {
        let connected = manager
            .runners
            .lock()
            .await
            .values()
            .filter(|runner| runner.stage == ConnectionStage::Connected)
            .count();
        if connected == shards as usize {
            app.referee.start_clocks();
        } else if app.referee.clock.is_running() {
            tracing::warn!(connected, shards, "the gateway is down, and so are the clocks");
            app.referee.clock.stop();
        }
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
