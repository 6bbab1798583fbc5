//! The ordinary requests, which count against Discord's rate limits.

use std::sync::{Arc, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{self as discord, CreateAttachment, HttpError};
use serenity::http::LightMethod::{self, Delete, Get, Patch, Post, Put};
use serenity::http::{ErrorResponse, Multipart, MultipartUpload, Request, Route};

use super::client::Discord;
use super::descriptions::Identified;
use super::error::DiscordError;
use super::limiter::Bucket;
use super::message::Message;
use crate::locale::text::clip;
use crate::table::{ChannelId, UserId};

pub const MAX_THREAD_NAME: usize = 100;
const SERVERS_IN_A_PAGE: usize = 200;
const DMS_REMEMBERED: usize = 20_000;
/// The type of the command that starts an application's Activity.
const ENTRY_POINT: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MessageId(pub u64);

impl From<Identified> for MessageId {
    fn from(message: Identified) -> MessageId {
        MessageId(message.id.get())
    }
}

/// For how many minutes of silence a thread stays in its channel's list.
#[derive(Clone, Copy)]
pub enum ArchiveAfter {
    Day = 1440,
    Week = 10_080,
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
        if message.is_silent {
            body["flags"] = discord::MessageFlags::SUPPRESS_NOTIFICATIONS.bits().into();
        }
        let request = request(Post, Route::ChannelMessages { channel_id: channel.0.into() }, &body, uploads);
        self.fetch::<Identified>(("post", Some(channel)), request).await.map(MessageId::from)
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> Result<(), DiscordError> {
        let (body, uploads) = message.body();
        let route = Route::ChannelMessage { channel_id: channel.0.into(), message_id: id.0.into() };
        self.fetch::<Identified>(("edit", Some(channel)), request(Patch, route, &body, uploads))
            .await
            .map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), DiscordError> {
        let route = Route::ChannelMessage { channel_id: channel.0.into(), message_id: id.0.into() };
        self.send(("delete", Some(channel)), Request::new(route, Delete)).await.map(drop)
    }

    /// A thread has the id of the message that it starts from, so asking twice is safe.
    pub async fn start_thread(
        &self,
        channel: ChannelId,
        from: MessageId,
        name: &str,
        archive_after: ArchiveAfter,
    ) -> Result<ChannelId, DiscordError> {
        let body =
            json!({ "name": clip(name, MAX_THREAD_NAME), "auto_archive_duration": archive_after as u32 });
        let route = Route::ChannelMessageThreads { channel_id: channel.0.into(), message_id: from.0.into() };
        match self
            .fetch::<Identified>(("thread", Some(channel)), request(Post, route, &body, Vec::new()))
            .await
        {
            Ok(_) | Err(DiscordError::ThreadExists) => Ok(ChannelId(from.0)),
            Err(error) => Err(error),
        }
    }

    /// Asks Discord once for each person, since it limits how fast DMs are opened.
    pub async fn open_dm(&self, user: UserId) -> Result<ChannelId, DiscordError> {
        let known = {
            let mut dms = self.dms.lock().unwrap_or_else(PoisonError::into_inner);
            if dms.len() >= DMS_REMEMBERED {
                dms.clear();
            }
            Arc::clone(dms.entry(user).or_default())
        };
        let open = || async {
            let body = json!({ "recipient_id": user.to_string() });
            let request = request(Post, Route::UserMeDmChannels, &body, Vec::new());
            self.fetch::<Identified>(("open_dm", None), request).await.map(|dm| ChannelId(dm.id.get()))
        };
        known.get_or_try_init(open).await.copied()
    }

    /// The gateway's address, the number of shards, and the logins that are left.
    pub async fn find_gateway(&self) -> Result<discord::BotGateway, DiscordError> {
        self.fetch(("gateway", None), Request::new(Route::GatewayBot, Get)).await
    }

    /// Replaces the application's commands, except for the one that Discord made for its Activity.
    pub async fn register(&self, commands: &[discord::CreateCommand]) -> Result<(), DiscordError> {
        let route = Route::Commands { application_id: self.application()? };
        let mut commands: Vec<Value> = commands.iter().map(|command| json!(command)).collect();
        let bucket = ("commands", None);
        match self.send(bucket, request(Put, route, &json!(commands), Vec::new())).await {
            Err(DiscordError::EntryPointOmitted) => {}
            sent => return sent.map(drop),
        }
        let list = Request::new(route, Get).params(Some(vec![("with_localizations", "true".into())]));
        let registered: Vec<Value> = self.fetch(bucket, list).await?;
        commands.extend(registered.into_iter().filter(|command| command["type"] == ENTRY_POINT));
        self.send(bucket, request(Put, route, &json!(commands), Vec::new())).await.map(drop)
    }

    /// Every server that the bot is in.
    pub async fn list_servers(&self) -> Result<Vec<discord::GuildInfo>, DiscordError> {
        let mut servers: Vec<discord::GuildInfo> = Vec::new();
        loop {
            let mut query = vec![("limit", SERVERS_IN_A_PAGE.to_string())];
            query.extend(servers.last().map(|last| ("after", last.id.to_string())));
            let request = Request::new(Route::UserMeGuilds, Get).params(Some(query));
            let page: Vec<discord::GuildInfo> = self.fetch(("servers", None), request).await?;
            let is_last = page.len() < SERVERS_IN_A_PAGE;
            servers.extend(page);
            if is_last {
                return Ok(servers);
            }
        }
    }

    pub(super) async fn fetch<T: DeserializeOwned>(
        &self,
        bucket: Bucket,
        request: Request<'_>,
    ) -> Result<T, DiscordError> {
        Ok(self.send(bucket, request).await?.json().await.map_err(serenity::Error::from)?)
    }

    async fn send(&self, bucket: Bucket, request: Request<'_>) -> Result<reqwest::Response, DiscordError> {
        let attempt = || async {
            let built = request.clone().build(&self.client, self.http.token(), self.http.proxy.as_deref())?;
            Ok(built.send().await.map_err(serenity::Error::from)?)
        };
        let sent = match self.limiter.send(bucket, attempt).await {
            Ok(refusal) if !refusal.status().is_success() => {
                let refusal =
                    ErrorResponse::from_response(refusal, request.method_ref().reqwest_method()).await;
                Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(refusal)).into())
            }
            sent => sent,
        };
        self.tally(bucket.0, sent)
    }
}

pub(super) fn request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &Value,
    uploads: Vec<CreateAttachment>,
) -> Request<'a> {
    let request = Request::new(route, method);
    if uploads.is_empty() {
        return request.body(Some(body.to_string().into_bytes()));
    }
    let upload = MultipartUpload::Attachments(uploads);
    request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(body.to_string()) }))
}
