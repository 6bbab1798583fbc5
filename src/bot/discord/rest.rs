//! The ordinary requests, which count against Discord's rate limits.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all as discord;

use super::client::Discord;
use super::error::DiscordError;
use super::message::Message;
use crate::locale::text::clip;
use crate::table::{ChannelId, UserId};

pub const MAX_THREAD_NAME: usize = 100;
const ARCHIVE_AFTER_MINUTES: u32 = 1440;
const SERVERS_IN_A_PAGE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageId(pub u64);

impl From<discord::Message> for MessageId {
    fn from(message: discord::Message) -> MessageId {
        MessageId(message.id.get())
    }
}

impl Discord {
    /// For a few minutes, Discord posts only one message with the same `nonce`.
    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: u64,
    ) -> Result<MessageId, DiscordError> {
        let (mut body, uploads) = message.body();
        body["nonce"] = format!("{nonce:x}").into();
        body["enforce_nonce"] = true.into();
        self.tally("post", self.rest.send_message(channel.0.into(), uploads, &body).await)
            .map(MessageId::from)
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), DiscordError> {
        let (body, uploads) = message.body();
        self.tally("edit", self.rest.edit_message(channel.0.into(), id.0.into(), &body, uploads).await)
            .map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), DiscordError> {
        self.tally("delete", self.rest.delete_message(channel.0.into(), id.0.into(), None).await)
    }

    /// A thread has the id of the message that it starts from, so asking twice is safe.
    pub async fn start_thread(
        &self,
        channel: ChannelId,
        from: MessageId,
        name: &str,
    ) -> Result<ChannelId, DiscordError> {
        let body =
            json!({ "name": clip(name, MAX_THREAD_NAME), "auto_archive_duration": ARCHIVE_AFTER_MINUTES });
        match self.tally(
            "thread",
            self.rest.create_thread_from_message(channel.0.into(), from.0.into(), &body, None).await,
        ) {
            Ok(thread) => Ok(ChannelId(thread.id.get())),
            Err(DiscordError::ThreadExists) => Ok(ChannelId(from.0)),
            Err(error) => Err(error),
        }
    }

    pub async fn open_dm(&self, user: UserId) -> Result<ChannelId, DiscordError> {
        let body = json!({ "recipient_id": user.to_string() });
        self.tally("open_dm", self.rest.create_private_channel(&body).await).map(|dm| ChannelId(dm.id.get()))
    }

    /// The gateway's address and the number of shards. It is also the first use of the token.
    pub async fn find_gateway(&self) -> Result<discord::BotGateway, DiscordError> {
        retry_briefly(|| self.rest.get_bot_gateway()).await
    }

    pub async fn register(&self, commands: &[discord::CreateCommand]) -> Result<(), DiscordError> {
        retry_briefly(|| self.rest.create_global_commands(&commands)).await.map(drop)
    }

    /// Every server that the bot is in.
    pub async fn servers(&self) -> Result<Vec<discord::GuildInfo>, DiscordError> {
        let mut servers: Vec<discord::GuildInfo> = Vec::new();
        loop {
            let after = servers.last().map(|last| discord::GuildPagination::After(last.id));
            let page = self.rest.get_guilds(after, Some(SERVERS_IN_A_PAGE as u64)).await?;
            let is_last = page.len() < SERVERS_IN_A_PAGE;
            servers.extend(page);
            if is_last {
                return Ok(servers);
            }
        }
    }
}

/// Tries a request for a few seconds.
async fn retry_briefly<T, F: Future<Output = serenity::Result<T>>>(
    request: impl Fn() -> F,
) -> Result<T, DiscordError> {
    let backoff = ExponentialBuilder::new().with_min_delay(Duration::from_millis(200)).with_max_times(5);
    let attempt = || async { request().await.map_err(DiscordError::from) };
    attempt.retry(backoff).when(|error| matches!(error, DiscordError::Passing(_))).await
}
