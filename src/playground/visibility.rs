//! Who sees which channel: channels for some roles, private threads, and forums with their posts.

use serde_json::{Value, json};
use serenity::all::{ChannelId, GuildId, Permissions, RoleId, UserId};

use super::directory::{BOT, Channel, ChannelKind, EVERYONE};
use super::stand_in::StandIn;
use super::state::{Room, State};

/// Who sees a channel besides the bot and the administrators.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Audience {
    #[default]
    Everyone,
    /// Of a channel.
    Roles(Vec<RoleId>),
    /// Of a private thread.
    Members(Vec<UserId>),
}

impl State {
    pub(super) fn can_see(&self, user: UserId, room: &Room) -> bool {
        let Some(server) = self.server_of(&room.channel) else {
            return room.channel.kind == ChannelKind::Dm { user };
        };
        let permissions = server.permissions_of(user);
        let is_admitted = match &room.audience {
            Audience::Everyone => true,
            Audience::Roles(roles) => server.roles_of(user).iter().any(|role| roles.contains(role)),
            Audience::Members(members) => members.contains(&user) || permissions.manage_threads(),
        };
        let parent = room.channel.parent().and_then(|parent| self.rooms.get(&parent));
        user == BOT
            || permissions.administrator()
            || (is_admitted && parent.is_none_or(|parent| self.can_see(user, parent)))
    }

    /// A channel's audience, and what the bot may do there, as Discord describes them.
    pub(super) fn overwrites(&self, channel: ChannelId, server: GuildId, of_the_bot: Permissions) -> Value {
        let overwrite = |id: u64, allow: Permissions, deny: Permissions| json!({ "id": id.to_string(), "type": u8::from(id == BOT.get()), "allow": allow, "deny": deny });
        let mut overwrites = vec![overwrite(BOT.get(), of_the_bot, EVERYONE - of_the_bot)];
        if let Some(Audience::Roles(roles)) = self.rooms.get(&channel).map(|room| &room.audience) {
            let (view, none) = (Permissions::VIEW_CHANNEL, Permissions::empty());
            overwrites.push(overwrite(server.get(), none, view));
            overwrites.extend(roles.iter().map(|role| overwrite(role.get(), view, none)));
        }
        overwrites.into()
    }
}

/// Rooms that not everybody sees, or that people make.
impl StandIn {
    /// Whether `user` sees a channel, a thread or a DM now.
    pub fn can_see(&self, user: UserId, channel: ChannelId) -> bool {
        let state = self.state();
        state.room(channel).is_ok_and(|room| state.can_see(user, room))
    }

    /// Hides a channel, with its threads, from all but the holders of these roles.
    pub fn restrict(&self, channel: ChannelId, roles: &[RoleId]) {
        self.set_audience(channel, Audience::Roles(roles.into()));
    }

    pub fn unrestrict(&self, channel: ChannelId) {
        self.set_audience(channel, Audience::Everyone);
    }

    /// A channel that takes only posts, which [`StandIn::add_thread`] makes.
    pub fn add_forum(&self, server: GuildId, name: &str) -> ChannelId {
        self.add_room(name, ChannelKind::Forum { server }, Audience::Everyone)
    }

    /// A public thread, or a forum's post, as a person would start it.
    pub fn add_thread(&self, parent: ChannelId, name: &str) -> ChannelId {
        self.add_room(name, self.thread_in(parent), Audience::Everyone)
    }

    /// Whoever is mentioned in it later becomes a member too.
    pub fn add_private_thread(&self, parent: ChannelId, name: &str, members: &[UserId]) -> ChannelId {
        self.add_room(name, self.thread_in(parent), Audience::Members(members.into()))
    }

    fn thread_in(&self, parent: ChannelId) -> ChannelKind {
        let server = self.channel(parent).as_ref().and_then(Channel::server);
        let server = server.expect("a thread's parent is a channel of a server");
        ChannelKind::Thread { server, parent, archived: false, locked: false }
    }

    fn set_audience(&self, channel: ChannelId, audience: Audience) {
        self.change(|state| {
            state.rooms.get_mut(&channel)?.audience = audience;
            state.announce_channel(channel, "UPDATE")
        });
    }
}
