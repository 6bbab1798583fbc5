//! Who and what exists: users, servers, roles and channels, and the default world.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Map, Value, json};
use serenity::all::{ChannelId, GuildId, Permissions, RoleId, UserId};

use super::message::Message;
use super::payloads;
use super::stand_in::StandIn;
use super::state::{Room, State};
use super::visibility::Audience;

/// Users, servers and roles count up from this moment in 2022. It is a multiple of every shard count
/// up to 16, so the first server is on shard 0, the second on shard 1, and so on.
const FOUNDED: u64 = 720_720 * 320_000;
pub const BOT: UserId = UserId::new((FOUNDED << 22) + 1);

const PLAYERS: [&str; 12] =
    ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lou"];

/// What `@everyone` may do, and with it the bot.
pub const EVERYONE: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::USE_APPLICATION_COMMANDS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// A person. Everybody is a member of every server.
#[derive(Clone, Debug)]
pub struct User {
    pub id: UserId,
    pub name: String,
    pub locale: String,
    pub dms_open: bool,
    /// Their direct messages with the bot.
    pub dm: ChannelId,
    /// Fields that Discord adds to their description, or has otherwise.
    pub oddities: Map<String, Value>,
}

pub struct Server {
    pub id: GuildId,
    pub name: String,
    pub locale: String,
    pub has_bot: bool,
    pub channels: Vec<ChannelId>,
    pub roles: BTreeMap<RoleId, Role>,
    pub roles_of: HashMap<UserId, Vec<RoleId>>,
}

pub struct Role {
    pub name: String,
    pub permissions: Permissions,
}

#[derive(Clone, Debug)]
pub struct Channel {
    pub id: ChannelId,
    pub name: String,
    pub kind: ChannelKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChannelKind {
    Text { server: GuildId, bot_permissions: Permissions },
    Forum { server: GuildId },
    Thread { server: GuildId, parent: ChannelId, archived: bool, locked: bool },
    Dm { user: UserId },
}

/// The world that every stand-in starts with.
#[derive(Clone, Debug)]
pub struct Defaults {
    pub server: GuildId,
    pub general: ChannelId,
    pub games: ChannelId,
    /// Ann, Ben, Cat and so on to Lou.
    pub players: [UserId; 12],
    /// Has Manage Messages.
    pub moderator: UserId,
    /// Has Administrator, and owns the server.
    pub admin: UserId,
}

impl Channel {
    pub fn server(&self) -> Option<GuildId> {
        match self.kind {
            ChannelKind::Text { server, .. }
            | ChannelKind::Forum { server }
            | ChannelKind::Thread { server, .. } => Some(server),
            ChannelKind::Dm { .. } => None,
        }
    }

    pub fn parent(&self) -> Option<ChannelId> {
        if let ChannelKind::Thread { parent, .. } = self.kind { Some(parent) } else { None }
    }
}

impl Server {
    pub fn roles_of(&self, user: UserId) -> &[RoleId] {
        self.roles_of.get(&user).map_or(&[], Vec::as_slice)
    }

    /// The first administrator, or else someone who is not a user here.
    pub fn owner(&self) -> UserId {
        let admins = self.roles_of.keys().filter(|&&user| self.permissions_of(user).administrator());
        admins.min().copied().unwrap_or(UserId::new(BOT.get() - 2))
    }

    pub fn permissions_of(&self, user: UserId) -> Permissions {
        let roles = self.roles_of(user).iter().filter_map(|role| self.roles.get(role));
        let granted = roles.fold(EVERYONE, |all, role| all | role.permissions);
        if granted.administrator() { Permissions::all() } else { granted }
    }
}

impl State {
    fn next_fixture_id(&mut self) -> u64 {
        self.fixtures += 1;
        BOT.get() + self.fixtures
    }

    /// Whether people made it, and not the bot.
    pub(super) fn is_fixture(&self, id: ChannelId) -> bool {
        id.get() <= BOT.get() + self.fixtures
    }

    pub(super) fn announce_server(&mut self, id: GuildId) {
        if let Some(server) = self.servers.get(&id) {
            let payload = payloads::guild(self, server);
            self.gateway.dispatch(Some(id), "GUILD_CREATE", &payload);
        }
    }

    /// Tells the bot that a channel or a thread is new (`CREATE`), changed (`UPDATE`) or going (`DELETE`).
    pub(super) fn announce_channel(&mut self, id: ChannelId, what: &str) -> Option<()> {
        let channel = &self.rooms.get(&id)?.channel;
        let server = self.server_of(channel).filter(|server| server.has_bot)?.id;
        let event = format!("{}_{what}", if channel.parent().is_some() { "THREAD" } else { "CHANNEL" });
        let payload = payloads::channel(self, channel);
        self.gateway.dispatch(Some(server), &event, &payload);
        Some(())
    }
}

/// Adding to the world.
impl StandIn {
    pub(super) fn populate(&self) -> Defaults {
        let server = self.add_server("Playground");
        let [general, games] = ["general", "games"].map(|name| self.add_channel(server, name));
        let players = PLAYERS.map(|name| self.add_user(name, "en-US"));
        let staff = |name, role, permissions| {
            let user = self.add_user(name, "en-US");
            self.add_role(server, role, permissions, &[user]);
            user
        };
        let moderator = staff("Moderator", "Moderators", Permissions::MANAGE_MESSAGES);
        let admin = staff("Admin", "Admins", Permissions::ADMINISTRATOR);
        Defaults { server, general, games, players, moderator, admin }
    }

    /// A server with the bot in it, but no channel yet.
    pub fn add_server(&self, name: &str) -> GuildId {
        self.change(|state| {
            let id = GuildId::new((FOUNDED + state.servers.len() as u64) << 22);
            let everyone = Role { name: "@everyone".into(), permissions: EVERYONE };
            let server = Server {
                id,
                name: name.into(),
                locale: "en-US".into(),
                has_bot: true,
                channels: Vec::new(),
                roles: BTreeMap::from([(id.everyone_role(), everyone)]),
                roles_of: HashMap::new(),
            };
            state.servers.insert(id, server);
            state.announce_server(id);
            id
        })
    }

    pub fn add_channel(&self, server: GuildId, name: &str) -> ChannelId {
        self.add_room(name, ChannelKind::Text { server, bot_permissions: EVERYONE }, Audience::Everyone)
    }

    pub(super) fn add_room(&self, name: &str, kind: ChannelKind, audience: Audience) -> ChannelId {
        self.change(|state| {
            let id = ChannelId::new(state.next_fixture_id());
            let channel = Channel { id, name: name.into(), kind };
            if let (Some(server), None) = (channel.server(), channel.parent()) {
                state.servers.entry(server).and_modify(|server| server.channels.push(id));
            }
            state.rooms.insert(id, Room { audience, ..Room::new(channel) });
            state.announce_channel(id, "CREATE");
            id
        })
    }

    pub fn add_user(&self, name: &str, locale: &str) -> UserId {
        self.change(|state| {
            let id = UserId::new(state.next_fixture_id());
            let dm = ChannelId::new(state.next_fixture_id());
            state.users.insert(
                id,
                User {
                    id,
                    name: name.into(),
                    locale: locale.into(),
                    dms_open: true,
                    dm,
                    oddities: Map::new(),
                },
            );
            let kind = ChannelKind::Dm { user: id };
            state.rooms.insert(dm, Room::new(Channel { id: dm, name: format!("DM with {name}"), kind }));
            id
        })
    }

    pub fn add_role(
        &self,
        server: GuildId,
        name: &str,
        permissions: Permissions,
        holders: &[UserId],
    ) -> RoleId {
        self.change(|state| {
            let id = RoleId::new(state.next_fixture_id());
            if let Some(server) = state.servers.get_mut(&server) {
                let role = Role { name: name.into(), permissions };
                let event = json!({ "guild_id": server.id, "role": payloads::role(id, &role) });
                state.gateway.dispatch(Some(server.id), "GUILD_ROLE_CREATE", &event);
                server.roles.insert(id, role);
                for holder in holders {
                    server.roles_of.entry(*holder).or_default().push(id);
                }
            }
            id
        })
    }

    /// Puts back what another stand-in held, so that a database from there finds its threads and messages.
    pub fn restore(&self, threads: Vec<Channel>, messages: Vec<Message>) {
        self.change(|state| {
            state.rooms.extend(threads.into_iter().map(|thread| (thread.id, Room::new(thread))));
            messages.into_iter().for_each(|message| drop(state.show(message)));
        });
    }

    /// Takes all of a user's roles in this server away.
    pub fn demote(&self, server: GuildId, user: UserId) {
        self.change(|state| state.servers.get_mut(&server).and_then(|server| server.roles_of.remove(&user)));
    }

    /// From now on Discord describes the user with this field, as it does when it adds a feature.
    pub fn add_oddity(&self, user: UserId, field: &str, value: Value) {
        self.change(|state| state.users.get_mut(&user).map(|user| user.oddities.insert(field.into(), value)));
    }

    pub fn set_user_locale(&self, user: UserId, locale: &str) {
        self.change(|state| state.users.get_mut(&user).map(|user| user.locale = locale.into()));
    }

    pub fn set_server_locale(&self, server: GuildId, locale: &str) {
        self.change(|state| state.servers.get_mut(&server).map(|server| server.locale = locale.into()));
    }
}
