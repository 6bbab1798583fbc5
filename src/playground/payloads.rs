//! The JSON in which Discord describes users, servers, channels and messages.

use std::time::SystemTime;

use serde_json::{Value, json};
use serenity::all::{ChannelId, MessageFlags, RoleId, UserId};

use super::directory::{BOT, Channel, ChannelKind, EVERYONE, Role, Server};
use super::message::{Attachment, Message};
use super::state::{State, time_of};
use super::visibility::Audience;

pub const BOT_NAME: &str = "Faceoff";

fn timestamp(time: SystemTime) -> String {
    humantime::format_rfc3339_millis(time).to_string()
}

pub fn user(state: &State, id: UserId) -> Value {
    match state.users.get(&id) {
        Some(user) => {
            let mut described = json!({
                "id": id, "username": format!("user{}", id.get() - BOT.get()), "global_name": user.name,
                "discriminator": "0", "avatar": null,
            });
            user.oddities.iter().for_each(|(field, value)| described[field] = value.clone());
            described
        }
        None => json!({
            "id": id, "username": BOT_NAME, "global_name": null, "discriminator": "0001", "avatar": null, "bot": true,
        }),
    }
}

/// A member as `resolved` holds them: without `user`, `deaf` and `mute`.
pub fn partial_member(server: &Server, id: UserId) -> Value {
    json!({
        "nick": null, "roles": server.roles_of(id), "permissions": server.permissions_of(id),
        "joined_at": timestamp(time_of(server.id.get())), "flags": 0,
    })
}

pub fn member(state: &State, server: &Server, id: UserId) -> Value {
    let mut member = partial_member(server, id);
    member["user"] = user(state, id);
    member["deaf"] = false.into();
    member["mute"] = false.into();
    member
}

pub fn role(id: RoleId, role: &Role) -> Value {
    json!({
        "id": id, "name": role.name, "permissions": role.permissions, "position": 0, "color": 0,
        "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
        "hoist": false, "managed": false, "mentionable": true, "flags": 0,
    })
}

/// A server as `GET /users/@me/guilds` lists it, with what the bot may do in at least one channel.
pub fn guild_summary(state: &State, server: &Server) -> Value {
    let rooms = server.channels.iter().filter_map(|id| state.rooms.get(id));
    let permissions = rooms.map(|room| state.bot_permissions(&room.channel)).reduce(|all, more| all | more);
    json!({
        "id": server.id, "name": server.name, "icon": null, "owner": false, "features": [],
        "permissions": permissions.unwrap_or(EVERYONE),
    })
}

/// A server as `GUILD_CREATE` describes it to a bot without privileged intents.
pub fn guild(state: &State, server: &Server) -> Value {
    let roles: Vec<_> = server.roles.iter().map(|(id, details)| role(*id, details)).collect();
    let rooms = server.channels.iter().filter_map(|id| state.rooms.get(id));
    let channels: Vec<_> = rooms.map(|room| channel(state, &room.channel)).collect();
    let is_active = |it: &&Channel| matches!(it.kind, ChannelKind::Thread { archived: false, server: of, .. } if of == server.id);
    let threads = state.rooms.values().map(|room| &room.channel).filter(is_active);
    let threads: Vec<_> = threads.map(|thread| channel(state, thread)).collect();
    let mut guild = json!({
        "id": server.id, "name": server.name, "owner_id": server.owner(),
        "preferred_locale": server.locale, "roles": roles, "channels": channels, "threads": threads,
        "members": [member(state, server, BOT)], "member_count": state.users.len() + 1,
        "joined_at": timestamp(time_of(server.id.get())),
        "large": false, "unavailable": false, "premium_progress_bar_enabled": false,
    });
    let zero = "verification_level default_message_notifications explicit_content_filter mfa_level \
                system_channel_flags premium_tier nsfw_level";
    let empty = "emojis features stickers voice_states presences stage_instances guild_scheduled_events";
    zero.split(' ').for_each(|key| guild[key] = json!(0));
    empty.split(' ').for_each(|key| guild[key] = json!([]));
    guild
}

pub fn channel_type(state: &State, channel: &Channel) -> u8 {
    let audience = state.rooms.get(&channel.id).map(|room| &room.audience);
    match channel.kind {
        ChannelKind::Text { .. } => 0,
        ChannelKind::Dm { .. } => 1,
        ChannelKind::Thread { .. } if matches!(audience, Some(Audience::Members(_))) => 12,
        ChannelKind::Thread { .. } => 11,
        ChannelKind::Forum { .. } => 15,
    }
}

pub fn channel(state: &State, channel: &Channel) -> Value {
    let (id, name, kind) = (channel.id, &channel.name, channel_type(state, channel));
    match channel.kind {
        ChannelKind::Text { server, .. } | ChannelKind::Forum { server } => json!({
            "id": id, "type": kind, "guild_id": server, "name": name, "parent_id": null, "position": 0,
            "permission_overwrites": state.overwrites(id, server, state.bot_permissions(channel)),
        }),
        ChannelKind::Dm { user: recipient } => {
            json!({ "id": id, "type": kind, "recipients": [user(state, recipient)] })
        }
        ChannelKind::Thread { server, parent, archived, locked } => json!({
            "id": id, "type": kind, "guild_id": server, "name": name, "parent_id": parent,
            "owner_id": if state.is_fixture(id) { state.server_of(channel).map(Server::owner) } else { Some(BOT) },
            "thread_metadata": {
                "archived": archived, "locked": locked, "auto_archive_duration": 1440,
                "archive_timestamp": timestamp(time_of(id.get())),
            },
        }),
    }
}

pub fn attachment_path(message: &Message, file: &Attachment) -> String {
    format!("/attachments/{}/{}/{}", message.channel, message.id, file.id)
}

pub fn message(state: &State, message: &Message) -> Value {
    let attachments = message.attachments.iter().map(|file| {
        let url = format!("http://{}{}", state.address, attachment_path(message, file));
        json!({
            "id": file.id, "filename": file.filename, "description": file.alt_text, "size": file.size,
            "url": url, "proxy_url": url,
        })
    });
    let thread = state.rooms.get(&ChannelId::new(message.id.get())).map(|room| channel(state, &room.channel));
    let mut flags = MessageFlags::empty();
    flags.set(MessageFlags::EPHEMERAL, message.is_private());
    flags.set(MessageFlags::LOADING, message.thinking);
    flags.set(MessageFlags::HAS_THREAD, thread.is_some());
    json!({
        "id": message.id, "channel_id": message.channel, "author": user(state, BOT),
        "type": if message.invoked.is_some() { 20 } else { 0 }, "flags": flags,
        "content": message.content, "components": message.rows, "attachments": attachments.collect::<Vec<_>>(),
        "timestamp": timestamp(time_of(message.id.get())), "edited_timestamp": message.edited.map(timestamp),
        "mentions": message.mentioned.iter().map(|id| user(state, *id)).collect::<Vec<_>>(),
        "mention_roles": [], "mention_everyone": false, "embeds": [], "tts": false, "pinned": false, "thread": thread,
    })
}
