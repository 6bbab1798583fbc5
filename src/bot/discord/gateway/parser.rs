//! Handing a slash command to poise, which parses it and calls its function.

use std::sync::Arc;

use serenity::all::{
    Context, FullEvent, GatewayIntents, Interaction, Shard, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::connection::PATIENCE;
use crate::bot::discord::client::Discord;
use crate::bot::discord::error::DiscordError;

/// What poise wants to be given with each command. Of all this it uses only the HTTP client.
pub struct CommandParser {
    discord: Discord,
    context: Context,
    manager: Arc<ShardManager>,
}

impl CommandParser {
    /// serenity makes a `Context` only from a connected shard, so this opens one and drops it unused.
    pub async fn new(discord: &Discord, gateway_url: &str) -> Result<CommandParser, DiscordError> {
        let http = Arc::clone(&discord.http);
        let ws_url = Arc::new(Mutex::new(gateway_url.to_owned()));
        let intents = GatewayIntents::empty();
        let info = ShardInfo { id: ShardId(0), total: 1 };
        let shard = timeout(PATIENCE, Shard::new(Arc::clone(&ws_url), "", info, intents, None))
            .await
            .map_err(|_| DiscordError::Passing("the gateway did not answer".into()))?
            .map_err(|error| DiscordError::Passing(error.to_string()))?;
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url,
            http: Arc::clone(&http),
            intents,
            presence: None,
        });
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: None,
            manager: Arc::clone(&manager),
            shard,
            http: Arc::clone(&http),
        });
        let context =
            Context { data: Arc::default(), shard: ShardMessenger::new(&runner), shard_id: info.id, http };
        Ok(CommandParser { discord: discord.clone(), context, manager })
    }

    pub async fn dispatch<U: Send + Sync, E>(
        &self,
        options: &poise::FrameworkOptions<U, E>,
        user_data: &U,
        interaction: Interaction,
    ) {
        let framework = poise::FrameworkContext {
            serenity_context: &self.context,
            bot_id: self.discord.servers.bot().map_or_else(Default::default, |bot| bot.0.into()),
            options,
            user_data,
            shard_manager: &self.manager,
        };
        poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
    }
}
