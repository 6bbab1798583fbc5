//! The ordinary requests, which count against Discord's rate limits.

use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all as discord;

use super::{Discord, Fault};
use crate::bot::message::Message;
use crate::bot::text::clip;
use crate::table::{ChannelId, UserId};

const MAX_THREAD_NAME: usize = 100;
const ARCHIVE_AFTER_MINUTES: u32 = 1440;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageId(pub u64);

impl From<discord::Message> for MessageId {
    fn from(message: discord::Message) -> MessageId {
        MessageId(message.id.get())
    }
}

impl Discord {
    /// For a few minutes, Discord posts only one message with the same `nonce`.
    pub async fn post(&self, channel: ChannelId, message: &Message, nonce: u64) -> Result<MessageId, Fault> {
        let (mut body, uploads) = message.body();
        body["nonce"] = format!("{nonce:x}").into();
        body["enforce_nonce"] = true.into();
        self.tally("post", self.rest.send_message(channel.0.into(), uploads, &body).await)
            .map(MessageId::from)
    }

    pub async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message) -> Result<(), Fault> {
        let (body, uploads) = message.body();
        self.tally("edit", self.rest.edit_message(channel.0.into(), id.0.into(), &body, uploads).await)
            .map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Fault> {
        self.tally("delete", self.rest.delete_message(channel.0.into(), id.0.into(), None).await)
    }

    /// A thread has the id of the message that it starts from, so asking twice is safe.
    pub async fn start_thread(
        &self,
        channel: ChannelId,
        from: MessageId,
        name: &str,
    ) -> Result<ChannelId, Fault> {
        let body =
            json!({ "name": clip(name, MAX_THREAD_NAME), "auto_archive_duration": ARCHIVE_AFTER_MINUTES });
        match self.tally(
            "thread",
            self.rest.create_thread_from_message(channel.0.into(), from.0.into(), &body, None).await,
        ) {
            Ok(thread) => Ok(ChannelId(thread.id.get())),
            Err(Fault::ThreadExists) => Ok(ChannelId(from.0)),
            Err(fault) => Err(fault),
        }
    }

    pub async fn open_dm(&self, user: UserId) -> Result<ChannelId, Fault> {
        let body = json!({ "recipient_id": user.to_string() });
        self.tally("open_dm", self.rest.create_private_channel(&body).await).map(|dm| ChannelId(dm.id.get()))
    }
}
