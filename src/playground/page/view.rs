//! Everything that one user sees, sent to the page whenever something has changed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use axum::extract::State as Shared;
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ChannelId, MessageId, UserId};

use crate::playground::directory::BOT;
use crate::playground::state::{Room, State, time_of};
use crate::playground::{Attachment, ChannelKind, Message, StandIn, payloads};

const LONGEST_POLL: Duration = Duration::from_secs(25);
const MESSAGES_SHOWN: usize = 200;

type Marks = HashMap<(UserId, ChannelId), MessageId>;

/// The last message that each user has seen in each channel.
#[derive(Clone, Default)]
pub struct ReadMarks(Arc<Mutex<Marks>>);

#[derive(Deserialize)]
pub struct Viewpoint {
    user: Option<UserId>,
    channel: Option<ChannelId>,
    /// The version that the page has; the reply waits for a later one.
    after: Option<u64>,
}

pub async fn next(
    Shared(stand_in): Shared<StandIn>,
    Extension(ReadMarks(marks)): Extension<ReadMarks>,
    Json(viewpoint): Json<Viewpoint>,
) -> Json<Value> {
    let mut changes = stand_in.changes();
    if viewpoint.after == Some(*changes.borrow_and_update()) {
        // Running out of time only means sending the same again.
        let _ = tokio::time::timeout(LONGEST_POLL, changes.changed()).await;
    }
    let version = *changes.borrow();
    let online = stand_in.bot_is_ready();
    let (state, defaults) = (stand_in.state(), stand_in.defaults());
    let mut marks = marks.lock().unwrap_or_else(PoisonError::into_inner);

    let user = viewpoint.user.filter(|user| state.users.contains_key(user)).unwrap_or(defaults.players[0]);
    let rooms = rooms_of(&state, user);
    // Somebody else's DMs stand for one's own, so that switching users keeps the place.
    let wanted = match viewpoint.channel.and_then(|id| state.rooms.get(&id)).map(|room| &room.channel) {
        Some(channel) if channel.server().is_some() => channel.id,
        Some(_) => state.users.get(&user).map_or(defaults.general, |user| user.dm),
        None => defaults.general,
    };
    let open = rooms.iter().find(|room| room.channel.id == wanted).or(rooms.first());
    let seen: Vec<_> = open.iter().flat_map(|room| state.seen_by(user, room)).collect();
    if let Some(last) = seen.last() {
        marks.insert((user, last.channel), last.id);
    }

    let users = state.users.values().map(|user| {
        let mentions: usize = rooms_of(&state, user.id).iter().map(|room| unread(&state, &marks, room, user.id).1).sum();
        json!({ "id": user.id, "name": user.name, "locale": user.locale, "dmsOpen": user.dms_open, "mentions": mentions })
    });
    let channels = rooms.iter().map(|room| {
        let (channel, (unread, mentions)) = (&room.channel, unread(&state, &marks, room, user));
        let (kind, closed) = match channel.kind {
            ChannelKind::Text { .. } | ChannelKind::Forum { .. } => ("text", false),
            ChannelKind::Thread { archived, locked, .. } => ("thread", archived || locked),
            ChannelKind::Dm { .. } => ("dm", false),
        };
        json!({
            "id": channel.id, "name": channel.name, "kind": kind, "server": channel.server(), "parent": channel.parent(),
            "closed": closed, "locked": matches!(channel.kind, ChannelKind::Thread { locked: true, .. }),
            "unread": unread, "mentions": mentions,
        })
    });
    let servers = state.servers.values().map(|server| {
        let roles: Vec<_> =
            server.roles.iter().map(|(id, role)| json!({ "id": id, "name": role.name })).collect();
        json!({ "id": server.id, "name": server.name, "locale": server.locale, "roles": roles })
    });
    let messages = seen[seen.len().saturating_sub(MESSAGES_SHOWN)..].iter().map(|seen| message(seen, user));
    Json(json!({
        "version": version, "online": online, "user": user, "channel": open.map(|room| room.channel.id),
        "bot": { "id": BOT, "name": payloads::BOT_NAME }, "users": Value::from_iter(users),
        "servers": Value::from_iter(servers), "channels": Value::from_iter(channels),
        "messages": Value::from_iter(messages), "commands": state.commands.list(), "violations": state.violations,
    }))
}

/// Oldest first.
fn rooms_of(state: &State, viewer: UserId) -> Vec<&Room> {
    let mut rooms: Vec<_> = state.rooms.values().filter(|room| state.can_see(viewer, room)).collect();
    rooms.sort_by_key(|room| room.channel.id);
    rooms
}

/// How many messages are new to `user`, and how many of those alerted them.
fn unread(state: &State, marks: &Marks, room: &Room, user: UserId) -> (usize, usize) {
    let mark = marks.get(&(user, room.channel.id));
    let new = state.seen_by(user, room).rev().take_while(|message| Some(&message.id) > mark);
    new.fold((0, 0), |(all, alerts), message| {
        (all + 1, alerts + usize::from(message.notified.contains(&user)))
    })
}

fn message(message: &Message, viewer: UserId) -> Value {
    let files = message.attachments.iter().map(|file| {
        json!({
            "url": payloads::attachment_path(message, file), "name": file.filename, "alt": file.alt_text,
            "size": file.size, "dimensions": dimensions(file),
        })
    });
    let sent = time_of(message.id.get()).duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    json!({
        "id": message.id, "channel": message.channel, "sent": sent.as_millis() as u64, "content": message.content,
        "rows": message.rows, "files": Value::from_iter(files), "private": message.is_private(),
        "thinking": message.thinking, "edited": message.edited.is_some(),
        "mentionsMe": message.mentioned.contains(&viewer),
        "invoked": message.invoked.as_ref().map(|(user, command)| json!({ "user": user, "command": command })),
    })
}

/// Read from a picture's header, so that the page can leave room for it before it loads.
fn dimensions(file: &Attachment) -> Option<(u32, u32)> {
    let bytes = file.bytes.as_ref();
    if bytes.starts_with(b"GIF") {
        gif::Decoder::new(bytes).ok().map(|gif| (gif.width().into(), gif.height().into()))
    } else {
        png::Decoder::new(std::io::Cursor::new(bytes)).read_header_info().ok().map(png::Info::size)
    }
}
