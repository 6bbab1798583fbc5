//! The few fields that the bot reads of Discord's descriptions, so that no change to the others can break it.

use serde::Deserialize;
use serenity::all::{ChannelType, GenericId, Permissions};

use crate::table::{ChannelId, UserId};

/// Anything of which only the id matters.
#[derive(Deserialize)]
pub(super) struct Identified {
    pub id: GenericId,
}

#[derive(Deserialize)]
pub(super) struct Guild {
    pub owner_id: GenericId,
    pub roles: Vec<Role>,
    pub channels: Vec<Channel>,
    /// The active ones that the bot can see.
    #[serde(default)]
    pub threads: Vec<Channel>,
    /// The bot is among them.
    #[serde(default)]
    pub members: Vec<Member>,
}

#[derive(Deserialize)]
pub(super) struct Role {
    pub id: GenericId,
    pub permissions: Permissions,
}

#[derive(Deserialize)]
pub(super) struct Member {
    user: Identified,
    roles: Vec<GenericId>,
}

/// A channel or a thread.
#[derive(Deserialize)]
pub(super) struct Channel {
    id: GenericId,
    #[serde(rename = "type")]
    kind: u8,
    pub name: Option<String>,
    /// Who started a thread.
    pub owner_id: Option<GenericId>,
    /// A thread's channel, or a channel's category.
    parent_id: Option<GenericId>,
    #[serde(default)]
    pub permission_overwrites: Vec<Overwrite>,
    thread_metadata: Option<ThreadState>,
}

/// For the role or the member with this id.
#[derive(Clone, Deserialize)]
pub(super) struct Overwrite {
    pub id: GenericId,
    pub allow: Permissions,
    pub deny: Permissions,
}

#[derive(Deserialize)]
struct ThreadState {
    archived: bool,
    #[serde(default)]
    locked: bool,
}

impl Member {
    pub fn user(&self) -> UserId {
        UserId(self.user.id.get())
    }

    pub fn roles(&self) -> Vec<u64> {
        self.roles.iter().map(|role| role.get()).collect()
    }
}

impl Channel {
    /// serenity has no name for it.
    const MEDIA: u8 = 16;

    pub fn id(&self) -> ChannelId {
        ChannelId(self.id.get())
    }

    /// `None` unless it is a thread.
    pub fn parent(&self) -> Option<ChannelId> {
        self.parent_id.filter(|_| is_thread(self.kind.into())).map(|parent| ChannelId(parent.get()))
    }

    pub fn is_private(&self) -> bool {
        ChannelType::from(self.kind) == ChannelType::PrivateThread
    }

    pub fn takes_only_posts(&self) -> bool {
        ChannelType::from(self.kind) == ChannelType::Forum || self.kind == Channel::MEDIA
    }

    pub fn is_locked(&self) -> bool {
        self.thread_metadata.as_ref().is_some_and(|state| state.locked)
    }

    pub fn is_archived(&self) -> bool {
        self.thread_metadata.as_ref().is_some_and(|state| state.archived)
    }
}

pub(super) fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}
