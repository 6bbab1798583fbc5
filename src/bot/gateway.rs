//! What arrives over the gateway, other than commands, and whether the gateway is up.

use std::sync::Arc;
use std::time::Duration;

use poise::FrameworkError;
use serenity::all::{ConnectionStage, FullEvent, ShardManager};

use super::app::App;
use super::problem::Problem;
use super::{clicks, commands};
use crate::table::{Cancellation, ChannelId, GuildId, Obstacle, UserId};

const WATCH_EVERY: Duration = Duration::from_millis(200);

pub async fn on_event(app: &App, event: &FullEvent) -> Result<(), Problem> {
    match event {
        FullEvent::InteractionCreate { interaction } => clicks::on_interaction(app, interaction).await,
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

async fn leave_server(app: &App, guild: GuildId) -> Result<(), Problem> {
    app.referee.transact(move |desk| desk.abandon_tournaments(guild, None)).await?;
    for id in app.referee.read(move |db| db.matches_in(guild, true, u32::MAX)).await? {
        app.referee.adjust(id, |change| change.cancel(Cancellation::BotRemoved)).await?;
    }
    Ok(())
}

async fn lose_room(app: &App, guild: u64, room: u64) -> Result<(), Problem> {
    let room = ChannelId(room);
    app.referee.transact(move |desk| desk.abandon_tournaments(GuildId(guild), Some(room))).await?;
    for id in app.referee.read(move |db| db.matches_under(GuildId(guild), room)).await? {
        app.referee.adjust(id, move |change| change.meet_obstacle(room, Obstacle::Deleted)).await?;
    }
    Ok(())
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
