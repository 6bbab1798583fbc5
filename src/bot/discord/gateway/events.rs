//! Discord's events, reduced to what the bot acts on. Reading one also brings the servers' cache up to date.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{GenericId, Interaction};

use crate::bot::discord::client::Discord;
use crate::bot::discord::descriptions::{Channel, Guild, Identified, Member, Role};
use crate::bot::discord::responder::Responder;
use crate::table::{ChannelId, GuildId, Obstacle, ThreadKind, UserId};

/// Parts of a user or an interaction that the bot never reads, and whose shape serenity often has wrong.
const ORNAMENTS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

pub enum Event {
    /// A shard has a new session.
    Ready(Ready),
    Interaction(Box<Interaction>),
    Unreadable(Unreadable),
    /// Its channels are now known afresh.
    ServerDescribed(GuildId),
    ServerLost(GuildId),
    RoomLost(LostRoom),
    /// The bot may now be able to post where it could not.
    AccessChanged(GuildId),
}

#[derive(Clone)]
pub struct Ready {
    pub application: u64,
    pub bot: UserId,
    pub name: String,
    /// The shard's number, and how many there are.
    pub shard: [u64; 2],
    pub servers: Vec<GuildId>,
}

/// An interaction that can be told no more than that it failed.
pub struct Unreadable {
    pub responder: Responder,
    pub locale: String,
}

/// A channel that was deleted, or a thread that was deleted or locked.
#[derive(Clone, Copy)]
pub struct LostRoom {
    pub guild: GuildId,
    pub room: ChannelId,
    pub obstacle: Obstacle,
    pub thread_kind: Option<ThreadKind>,
}

pub(super) fn read(discord: &Discord, name: &str, data: Value) -> Vec<Event> {
    let read = match name {
        "INTERACTION_CREATE" => return Vec::from_iter(interaction(discord, data)),
        "READY" => ready(discord, &data).map(|ready| vec![Event::Ready(ready)]),
        _ => {
            let key = if matches!(name, "GUILD_CREATE" | "GUILD_UPDATE" | "GUILD_DELETE") {
                "id"
            } else {
                "guild_id"
            };
            let Ok(guild) = GenericId::deserialize(&data[key]).map(|id| GuildId(id.get())) else {
                return Vec::new();
            };
            // What is remembered of the server may now be wrong, and knowing nothing is safer.
            server_event(discord, guild, name, &data).inspect_err(|_| discord.servers.forget(guild))
        }
    };
    read.unwrap_or_else(|error| {
        tracing::error!(event = name, %error, "an event could not be read");
        Vec::new()
    })
}

fn ready(discord: &Discord, data: &Value) -> serde_json::Result<Ready> {
    let application = Identified::deserialize(&data["application"])?.id.get();
    discord.http.set_application_id(application.into());
    let bot = UserId(Identified::deserialize(&data["user"])?.id.get());
    discord.servers.set_bot(bot);
    let servers = Vec::<Identified>::deserialize(&data["guilds"])?;
    Ok(Ready {
        application,
        bot,
        name: data["user"]["username"].as_str().unwrap_or_default().to_owned(),
        shard: Option::deserialize(&data["shard"])?.unwrap_or([0, 1]),
        servers: servers.iter().map(|server| GuildId(server.id.get())).collect(),
    })
}

fn server_event(
    discord: &Discord,
    guild: GuildId,
    name: &str,
    data: &Value,
) -> serde_json::Result<Vec<Event>> {
    let servers = &discord.servers;
    let lost = |channel: &Channel, obstacle| {
        let thread_kind =
            channel.parent().and_then(|parent| servers.thread_kind(guild, parent, channel.is_private()));
        Event::RoomLost(LostRoom { guild, room: channel.id(), obstacle, thread_kind })
    };
    let with_locks = |threads: &[Channel]| {
        let locked = threads.iter().filter(|thread| thread.is_locked());
        locked.map(|thread| lost(thread, Obstacle::Locked)).chain([Event::AccessChanged(guild)]).collect()
    };
    match name {
        // An unavailable server is only having an outage.
        "GUILD_CREATE" | "GUILD_DELETE" if data["unavailable"] == true => return Ok(Vec::new()),
        "GUILD_CREATE" => {
            let described = Guild::deserialize(data)?;
            servers.replace(guild, &described);
            let mut events: Vec<Event> = with_locks(&described.threads);
            events.push(Event::ServerDescribed(guild));
            return Ok(events);
        }
        "GUILD_DELETE" => {
            servers.forget(guild);
            return Ok(vec![Event::ServerLost(guild)]);
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" => {
            let channel = Channel::deserialize(data)?;
            servers.change(guild, |server| server.remove_channel(channel.id()));
            return Ok(vec![lost(&channel, Obstacle::Deleted)]);
        }
        "CHANNEL_CREATE" | "THREAD_CREATE" | "CHANNEL_UPDATE" | "THREAD_UPDATE" => {
            let channel = Channel::deserialize(data)?;
            servers.change(guild, |server| server.put_channel(&channel));
            return Ok(if name.ends_with("UPDATE") { with_locks(&[channel]) } else { Vec::new() });
        }
        "THREAD_LIST_SYNC" => {
            let threads = Vec::<Channel>::deserialize(&data["threads"])?;
            servers.change(guild, |server| threads.iter().for_each(|thread| server.put_channel(thread)));
            return Ok(with_locks(&threads));
        }
        "GUILD_UPDATE" => {
            let owner = UserId(GenericId::deserialize(&data["owner_id"])?.get());
            servers.change(guild, |server| server.owner = owner);
        }
        "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => {
            let role = Role::deserialize(&data["role"])?;
            servers.change(guild, |server| _ = server.roles.insert(role.id.get(), role.permissions));
        }
        "GUILD_ROLE_DELETE" => {
            let role = GenericId::deserialize(&data["role_id"])?;
            servers.change(guild, |server| _ = server.roles.remove(&role.get()));
        }
        // Without the members intent, Discord sends this only about the bot.
        "GUILD_MEMBER_UPDATE" => {
            let member = Member::deserialize(data)?;
            if Some(member.user()) == servers.bot() {
                servers.change(guild, |server| server.bot_roles = Some(member.roles()));
            }
        }
        _ => return Ok(Vec::new()),
    }
    Ok(vec![Event::AccessChanged(guild)])
}

fn interaction(discord: &Discord, mut data: Value) -> Option<Event> {
    strip_ornaments(&mut data);
    data.as_object_mut()?.insert("entitlements".into(), Value::Array(Vec::new()));
    let error = match Interaction::deserialize(&data) {
        Ok(interaction) => return Some(Event::Interaction(Box::new(interaction))),
        Err(error) => error,
    };
    tracing::error!(%error, "an interaction could not be read");
    // Autocomplete, which is type 4, takes no message for an answer.
    let id = GenericId::deserialize(&data["id"]).ok().filter(|_| data["type"] != 4)?;
    let responder =
        Responder::new(discord.clone(), id.get().into(), data["token"].as_str()?.to_owned(), None);
    let locale = data["locale"].as_str().unwrap_or_default().to_owned();
    Some(Event::Unreadable(Unreadable { responder, locale }))
}

fn strip_ornaments(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| !ORNAMENTS.contains(&key.as_str()));
            fields.values_mut().for_each(strip_ornaments);
        }
        Value::Array(items) => items.iter_mut().for_each(strip_ornaments),
        _ => {}
    }
}
