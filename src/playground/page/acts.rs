//! What a user does on the page.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ChannelId, GuildId, MessageId, UserId};

use super::trouble::Trouble;
use crate::playground::{Ack, ActError, StandIn};

#[derive(Deserialize)]
pub struct Request {
    user: UserId,
    act: Act,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Act {
    Command { channel: ChannelId, line: String },
    Autocomplete { channel: ChannelId, line: String },
    Press { channel: ChannelId, message: MessageId, custom_id: String, values: Option<Vec<String>> },
    Dismiss { channel: ChannelId, message: MessageId },
    SetLocale { locale: String },
    SetServerLocale { server: GuildId, locale: String },
    SetDmsOpen { open: bool },
    Trouble { trouble: Trouble, channel: ChannelId },
}

/// Replies with `error`, `choices` or nothing. Messages reach the page through its view.
pub async fn perform(State(stand_in): State<StandIn>, Json(request): Json<Request>) -> Json<Value> {
    let reply = attempt(&stand_in, request.user, request.act).await;
    Json(reply.unwrap_or_else(|error| json!({ "error": error.to_string() })))
}

async fn attempt(stand_in: &StandIn, user: UserId, act: Act) -> Result<Value, ActError> {
    let find = |channel, id| {
        stand_in.message(channel, id).ok_or(ActError::Impossible("That message is gone.".into()))
    };
    match act {
        Act::Command { channel, line } => _ = stand_in.command(user, channel, &line).await?,
        Act::Autocomplete { channel, line } => {
            if let Ack::Choices(choices) = stand_in.autocomplete(user, channel, &line).await?.ack {
                return Ok(json!({ "choices": choices }));
            }
        }
        Act::Press { channel, message, custom_id, values } => {
            stand_in.press(user, &find(channel, message)?, &custom_id, values.as_deref()).await?;
        }
        Act::Dismiss { channel, message } => {
            if find(channel, message)?.private_to == Some(user) {
                stand_in.delete_message(channel, message);
            }
        }
        Act::SetLocale { locale } => stand_in.set_user_locale(user, &locale),
        Act::SetServerLocale { server, locale } => stand_in.set_server_locale(server, &locale),
        Act::SetDmsOpen { open } => stand_in.set_dms_open(user, open),
        Act::Trouble { trouble, channel } => trouble.make(stand_in, channel)?,
    }
    Ok(json!({}))
}
