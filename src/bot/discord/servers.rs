//! What the gateway has told of each server's roles, channels and threads: enough to know who sees what.

use std::collections::HashMap;
use std::sync::{OnceLock, PoisonError, RwLock};

use serenity::all::Permissions;

use super::descriptions::{self, Overwrite};
use crate::table::{ChannelId, GuildId, Obstacle, ThreadKind, UserId, Venue};

#[derive(Default)]
pub struct Servers {
    known: RwLock<HashMap<GuildId, Server>>,
    bot: OnceLock<UserId>,
}

pub(super) struct Server {
    /// Also the id of its @everyone role.
    id: GuildId,
    pub owner: UserId,
    pub roles: HashMap<u64, Permissions>,
    pub bot_roles: Option<Vec<u64>>,
    channels: HashMap<ChannelId, Channel>,
    /// The active ones, and those that were seen to be locked.
    threads: HashMap<ChannelId, Thread>,
}

struct Channel {
    overwrites: Vec<Overwrite>,
    takes_only_posts: bool,
}

struct Thread {
    parent: ChannelId,
    is_private: bool,
    is_locked: bool,
}

impl Servers {
    /// Whether this member is known to see a channel or a thread. Discord does not tell the bot who is in a
    /// private thread.
    pub fn can_see(&self, guild: GuildId, user: UserId, roles: &[u64], room: ChannelId) -> bool {
        let look = |server: &Server| {
            let thread = server.threads.get(&room);
            let granted = server.permissions(user, roles, thread.map_or(room, |thread| thread.parent))?;
            let is_private = thread.is_some_and(|thread| thread.is_private);
            Some(granted.view_channel() && (!is_private || granted.manage_threads()))
        };
        self.read(guild, look).unwrap_or(false)
    }

    /// Whether this member is known not to see a channel.
    pub fn is_shut_out(&self, guild: GuildId, user: UserId, roles: &[u64], channel: ChannelId) -> bool {
        self.read(guild, |server| server.permissions(user, roles, channel))
            .is_some_and(|it| !it.view_channel())
    }

    /// The kind of a thread in `parent`, if that can be told.
    pub fn thread_kind(&self, guild: GuildId, parent: ChannelId, is_private: bool) -> Option<ThreadKind> {
        if is_private {
            return Some(ThreadKind::Private);
        }
        let is_post = self.read(guild, |server| Some(server.channels.get(&parent)?.takes_only_posts))?;
        Some(if is_post { ThreadKind::Post } else { ThreadKind::Public })
    }

    /// The kind of a match's thread, if that is active.
    pub fn kind_of_thread_at(&self, venue: &Venue) -> Option<ThreadKind> {
        let is_private =
            self.read(venue.guild, |server| Some(server.threads.get(&venue.thread?)?.is_private))?;
        self.thread_kind(venue.guild, venue.channel, is_private)
    }

    /// Threads are not counted.
    pub fn has_channel(&self, guild: GuildId, channel: ChannelId) -> bool {
        self.read(guild, |server| server.channels.get(&channel).map(drop)).is_some()
    }

    pub fn is_locked(&self, venue: &Venue) -> bool {
        self.read(venue.guild, |server| Some(server.threads.get(&venue.thread?)?.is_locked)).unwrap_or(false)
    }

    /// The permission that the bot is known to lack for posting in a match's room.
    pub fn missing_permission(&self, venue: &Venue) -> Option<Obstacle> {
        let look =
            |server: &Server| server.permissions(self.bot()?, server.bot_roles.as_ref()?, venue.channel);
        let granted = self.read(venue.guild, look)?;
        let can_send =
            if venue.thread.is_some() { granted.send_messages_in_threads() } else { granted.send_messages() };
        if granted.view_channel() {
            (!can_send).then_some(Obstacle::CannotSend)
        } else {
            Some(Obstacle::CannotView)
        }
    }

    pub(super) fn bot(&self) -> Option<UserId> {
        self.bot.get().copied()
    }

    pub(super) fn set_bot(&self, bot: UserId) {
        self.bot.get_or_init(|| bot);
    }

    pub(super) fn replace(&self, id: GuildId, described: &descriptions::Guild) {
        let bot = described.members.iter().find(|member| Some(member.user()) == self.bot());
        let mut server = Server {
            id,
            owner: UserId(described.owner_id.get()),
            roles: described.roles.iter().map(|role| (role.id.get(), role.permissions)).collect(),
            bot_roles: bot.map(descriptions::Member::roles),
            channels: HashMap::new(),
            threads: HashMap::new(),
        };
        described.channels.iter().chain(&described.threads).for_each(|channel| server.put_channel(channel));
        self.known.write().unwrap_or_else(PoisonError::into_inner).insert(id, server);
    }

    pub(super) fn forget(&self, guild: GuildId) {
        self.known.write().unwrap_or_else(PoisonError::into_inner).remove(&guild);
    }

    pub(super) fn change(&self, guild: GuildId, edit: impl FnOnce(&mut Server)) {
        if let Some(server) = self.known.write().unwrap_or_else(PoisonError::into_inner).get_mut(&guild) {
            edit(server);
        }
    }

    fn read<T>(&self, guild: GuildId, look: impl FnOnce(&Server) -> Option<T>) -> Option<T> {
        self.known.read().unwrap_or_else(PoisonError::into_inner).get(&guild).and_then(look)
    }
}

impl Server {
    pub fn put_channel(&mut self, described: &descriptions::Channel) {
        let id = described.id();
        match described.parent() {
            Some(_) if described.is_archived() && !described.is_locked() => _ = self.threads.remove(&id),
            Some(parent) => {
                let thread =
                    Thread { parent, is_private: described.is_private(), is_locked: described.is_locked() };
                self.threads.insert(id, thread);
            }
            None => {
                let overwrites = described.permission_overwrites.clone();
                self.channels
                    .insert(id, Channel { overwrites, takes_only_posts: described.takes_only_posts() });
            }
        }
    }

    pub fn remove_channel(&mut self, id: ChannelId) {
        self.channels.remove(&id);
        self.threads.retain(|&thread_id, thread| thread_id != id && thread.parent != id);
    }

    /// In Discord's order: the roles together, then the overwrites for @everyone, the roles and the member.
    fn permissions(&self, user: UserId, roles: &[u64], channel: ChannelId) -> Option<Permissions> {
        let overwrites = &self.channels.get(&channel)?.overwrites;
        let everyone = [self.id.0];
        let mut granted: Permissions =
            everyone.iter().chain(roles).filter_map(|role| self.roles.get(role).copied()).collect();
        if user == self.owner || granted.administrator() {
            return Some(Permissions::all());
        }
        for ids in [&everyone, roles, &[user.0]] {
            let applying = || overwrites.iter().filter(|overwrite| ids.contains(&overwrite.id.get()));
            granted -= applying().map(|overwrite| overwrite.deny).collect::<Permissions>();
            granted |= applying().map(|overwrite| overwrite.allow).collect::<Permissions>();
        }
        Some(granted)
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;

    use super::*;

    const GUILD: GuildId = GuildId(1);
    const OWNER: u64 = 2;
    const BANNED: u64 = 3;
    const GUEST: u64 = 4;
    const ANYONE: u64 = 5;
    const STAFF: u64 = 10;
    const MUTED: u64 = 11;
    const ADMINS: u64 = 12;
    const THREAD_MANAGERS: u64 = 13;
    const OPEN: u64 = 20;
    const CLOSED: u64 = 21;
    const THREAD_IN_CLOSED: u64 = 22;
    const PRIVATE_THREAD: u64 = 23;

    fn sees(user: u64, roles: &[u64], room: u64) -> bool {
        let view = Permissions::VIEW_CHANNEL;
        let allow = |id: u64| json!({ "id": id, "allow": view, "deny": "0" });
        let deny = |id: u64| json!({ "id": id, "allow": "0", "deny": view });
        let overwrites = [deny(BANNED), allow(GUEST), allow(STAFF), deny(MUTED), deny(GUILD.0)];
        let described = json!({
            "owner_id": OWNER,
            "roles": [
                { "id": GUILD.0, "permissions": view },
                { "id": ADMINS, "permissions": Permissions::ADMINISTRATOR },
                { "id": THREAD_MANAGERS, "permissions": Permissions::MANAGE_THREADS },
            ],
            "channels": [{ "id": OPEN, "type": 0 }, { "id": CLOSED, "type": 0, "permission_overwrites": overwrites }],
            "threads": [
                { "id": THREAD_IN_CLOSED, "type": 11, "parent_id": CLOSED },
                { "id": PRIVATE_THREAD, "type": 12, "parent_id": OPEN },
            ],
        });
        let servers = Servers::default();
        servers.replace(GUILD, &descriptions::Guild::deserialize(described).unwrap());
        servers.can_see(GUILD, UserId(user), roles, ChannelId(room))
    }

    #[test]
    fn a_members_overwrite_beats_a_roles_and_one_allowing_role_is_enough() {
        assert!(sees(ANYONE, &[], OPEN));
        assert!(!sees(ANYONE, &[], CLOSED));
        assert!(sees(ANYONE, &[STAFF, MUTED], CLOSED));
        assert!(!sees(BANNED, &[STAFF], CLOSED));
        assert!(sees(GUEST, &[MUTED], CLOSED));
    }

    #[test]
    fn no_overwrite_binds_the_owner_or_an_administrator() {
        assert!(sees(OWNER, &[], CLOSED));
        assert!(sees(BANNED, &[ADMINS], CLOSED));
    }

    #[test]
    fn a_public_thread_is_seen_with_its_channel_and_a_private_one_only_with_manage_threads() {
        assert!(sees(ANYONE, &[STAFF], THREAD_IN_CLOSED));
        assert!(!sees(ANYONE, &[], THREAD_IN_CLOSED));
        assert!(sees(ANYONE, &[THREAD_MANAGERS], PRIVATE_THREAD));
        assert!(!sees(ANYONE, &[STAFF], PRIVATE_THREAD));
    }

    #[test]
    fn nobody_sees_an_unknown_channel() {
        assert!(!sees(OWNER, &[ADMINS], 99));
    }
}
