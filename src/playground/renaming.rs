//! New names: of a person, and of a thread.

use serde_json::Value;
use serenity::all::{ChannelId, Permissions, UserId};

use super::directory::{Channel, ChannelKind};
use super::refusal::{Refusal, require_length};
use super::stand_in::StandIn;
use super::state::State;

impl State {
    /// Changes a thread's name, or whether it is archived. An archived one takes a change only as it reopens.
    pub(super) fn edit_thread(&mut self, id: ChannelId, body: &Value) -> Result<Channel, Refusal> {
        self.reach(id, Permissions::empty())?;
        let thread = &mut self.room_mut(id)?.channel;
        let ChannelKind::Thread { archived, locked, .. } = &mut thread.kind else {
            return Err(Refusal::MissingPermissions);
        };
        let stays_archived = body["archived"].as_bool().unwrap_or(*archived);
        if *locked {
            return Err(Refusal::ThreadLocked);
        }
        if *archived && stays_archived {
            return Err(Refusal::ThreadArchived);
        }
        if let Some(name) = body["name"].as_str() {
            require_length("thread name", name, 1, 100)?;
            name.clone_into(&mut thread.name);
        }
        *archived = stays_archived;
        let thread = thread.clone();
        self.announce_channel(id, "UPDATE");
        Ok(thread)
    }
}

impl StandIn {
    /// The bot is not told, since it has no intent for members.
    pub fn rename_user(&self, user: UserId, name: &str) {
        self.change(|state| state.users.get_mut(&user).map(|user| user.name = name.into()));
    }

    /// As a moderator would.
    pub fn rename_channel(&self, id: ChannelId, name: &str) {
        self.change(|state| state.rooms.get_mut(&id).map(|room| room.channel.name = name.into()));
    }
}
