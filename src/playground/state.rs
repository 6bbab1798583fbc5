//! Everything that the stand-in knows, kept behind one lock.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::{Duration, Instant, SystemTime};

use serenity::all::{ChannelId, GuildId, InteractionId, MessageId, UserId};
use tokio::sync::watch;

use super::commands::Commands;
use super::directory::{Channel, Server, User};
use super::faults::Faults;
use super::gateway::Gateway;
use super::interactions::Interaction;
use super::message::{Attachment, Message};
use super::rate_limits::Buckets;
use super::refusal::Refusal;
use super::rest::Request;
use super::route::Route;
use super::stand_in::Options;
use super::visibility::Audience;

const DISCORD_EPOCH: Duration = Duration::from_secs(1_420_070_400);

/// Without history, a channel keeps this many messages, and beyond that only those with controls.
const RECENT_MESSAGES: usize = 16;

#[derive(Default)]
pub struct State {
    pub options: Options,
    /// `host:port` of the page and the gateway.
    pub address: String,
    pub token: String,
    pub users: BTreeMap<UserId, User>,
    pub servers: BTreeMap<GuildId, Server>,
    pub rooms: HashMap<ChannelId, Room>,
    pub commands: Commands,
    pub interactions: BTreeMap<InteractionId, Interaction>,
    /// Newest first.
    pub uploads: VecDeque<Attachment>,
    pub gateway: Gateway,
    pub faults: Faults,
    pub buckets: Buckets,
    /// Every version of every message, oldest first.
    pub revisions: Vec<Message>,
    pub requests: Vec<Request>,
    pub request_counts: BTreeMap<Route, u64>,
    pub violations: Vec<String>,
    /// How many users, channels and roles have been made.
    pub fixtures: u64,
    pub last_snowflake: u64,
}

/// A channel with what is in it.
pub struct Room {
    pub channel: Channel,
    pub audience: Audience,
    pub messages: BTreeMap<MessageId, Message>,
    pub nonces: VecDeque<(Instant, serde_json::Value, MessageId)>,
    /// Wakes those who wait on this channel alone, so that thousands can wait cheaply.
    pub changed: watch::Sender<()>,
}

impl Room {
    pub fn new(channel: Channel) -> Self {
        Self {
            channel,
            audience: Audience::default(),
            messages: BTreeMap::new(),
            nonces: VecDeque::new(),
            changed: watch::Sender::new(()),
        }
    }

    fn forget_old_messages(&mut self) {
        let old = self.messages.values().rev().skip(RECENT_MESSAGES);
        let spent: Vec<_> =
            old.filter(|old| old.rows.is_empty() || old.is_private()).map(|old| old.id).collect();
        for id in spent {
            self.messages.remove(&id);
        }
    }
}

impl State {
    /// An id that holds the time and exceeds all earlier ones, as Discord's do.
    pub fn next_snowflake(&mut self) -> u64 {
        let age =
            SystemTime::now().duration_since(SystemTime::UNIX_EPOCH + DISCORD_EPOCH).unwrap_or_default();
        self.last_snowflake = (self.last_snowflake + 1).max((age.as_millis() as u64) << 22);
        self.last_snowflake
    }

    pub fn room(&self, id: ChannelId) -> Result<&Room, Refusal> {
        self.rooms.get(&id).ok_or(Refusal::UnknownChannel)
    }

    pub fn room_mut(&mut self, id: ChannelId) -> Result<&mut Room, Refusal> {
        self.rooms.get_mut(&id).ok_or(Refusal::UnknownChannel)
    }

    pub fn message(&self, channel: ChannelId, id: MessageId) -> Result<&Message, Refusal> {
        self.room(channel)?.messages.get(&id).ok_or(Refusal::UnknownMessage)
    }

    pub fn server_of(&self, channel: &Channel) -> Option<&Server> {
        self.servers.get(&channel.server()?)
    }

    /// Stores a new message, or a new version of one.
    pub fn show(&mut self, message: Message) -> Result<Message, Refusal> {
        let keep_history = self.options.keep_history;
        let room = self.room_mut(message.channel)?;
        room.messages.insert(message.id, message.clone());
        room.changed.send_replace(());
        if keep_history {
            self.revisions.push(message.clone());
        } else {
            room.forget_old_messages();
        }
        Ok(message)
    }

    pub fn remove_message(&mut self, channel: ChannelId, id: MessageId) -> Result<(), Refusal> {
        let room = self.room_mut(channel)?;
        room.messages.remove(&id).ok_or(Refusal::UnknownMessage)?;
        room.changed.send_replace(());
        Ok(())
    }
}

pub fn time_of(snowflake: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + DISCORD_EPOCH + Duration::from_millis(snowflake >> 22)
}
