//! Looking a channel up, and renaming a thread.

use serde_json::{Value, json};

use super::client::Discord;
use super::error::DiscordError;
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
        let channel = self.tally("get_channel", self.rest.get_channel(id.0.into()).await)?;
        let channel = channel.guild().ok_or_else(|| DiscordError::Lasting("the channel is a DM".into()))?;
        Ok(ChannelFacts {
            owner: channel.owner_id.map(|owner| UserId(owner.get())),
            is_archived: channel.thread_metadata.is_some_and(|thread| thread.archived),
            is_locked: channel.thread_metadata.is_some_and(|thread| thread.locked),
            name: channel.name,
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
        self.tally("edit_thread", self.rest.edit_thread(id.0.into(), &body, None).await).map(drop)
    }
}
