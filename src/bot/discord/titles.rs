//! Looking a channel up, and renaming a thread.

use serde_json::{Value, json};
use serenity::http::{LightMethod, Request, Route};

use super::client::Discord;
use super::descriptions::Channel;
use super::error::DiscordError;
use super::rest::request;
use crate::table::{ChannelId, UserId};

/// A channel or a thread, as Discord has it now.
pub struct ChannelFacts {
    pub name: String,
    /// Who started it, if it is a thread.
    pub owner: Option<UserId>,
    pub is_archived: bool,
    pub is_locked: bool,
}

impl Discord {
    pub async fn channel_facts(&self, id: ChannelId) -> Result<ChannelFacts, DiscordError> {
        let request = Request::new(Route::Channel { channel_id: id.0.into() }, LightMethod::Get);
        let channel: Channel = self.fetch(("get_channel", Some(id)), request).await?;
        Ok(ChannelFacts {
            owner: channel.owner_id.map(|owner| UserId(owner.get())),
            is_archived: channel.is_archived(),
            is_locked: channel.is_locked(),
            name: channel.name.unwrap_or_default(),
        })
    }

    /// Also reopens the thread, since an archived one takes no other change.
    pub async fn rename_thread(&self, id: ChannelId, name: &str) -> Result<(), DiscordError> {
        self.edit_thread(id, json!({ "name": name, "archived": false })).await
    }

    pub async fn archive_thread(&self, id: ChannelId) -> Result<(), DiscordError> {
        self.edit_thread(id, json!({ "archived": true })).await
    }

    async fn edit_thread(&self, id: ChannelId, body: Value) -> Result<(), DiscordError> {
        let edit = request(LightMethod::Patch, Route::Channel { channel_id: id.0.into() }, &body, Vec::new());
        self.fetch::<Channel>(("edit_thread", Some(id)), edit).await.map(drop)
    }
}
