//! Looking at what the bot has done, and waiting for it to do more.

use std::collections::BTreeMap;
use std::time::Instant;

use serenity::all::{ChannelId, InteractionId, MessageId, UserId};

use super::directory::{Channel, User};
use super::message::Message;
use super::rest::Request;
use super::route::Route;
use super::stand_in::StandIn;
use super::state::{Room, State};

impl State {
    /// Oldest first.
    pub(super) fn seen_by<'a>(
        &self,
        viewer: UserId,
        room: &'a Room,
    ) -> impl DoubleEndedIterator<Item = &'a Message> + use<'a> {
        let admitted = self.can_see(viewer, room);
        room.messages.values().filter(move |message| admitted && message.is_visible_to(viewer))
    }

    fn revisions_where(&self, wanted: impl Fn(&Message) -> bool) -> Vec<Message> {
        self.revisions.iter().filter(|message| wanted(message)).cloned().collect()
    }
}

impl StandIn {
    pub fn user(&self, id: UserId) -> Option<User> {
        self.state().users.get(&id).cloned()
    }

    pub fn channel(&self, id: ChannelId) -> Option<Channel> {
        self.state().rooms.get(&id).map(|room| room.channel.clone())
    }

    /// The threads of a channel, oldest first.
    pub fn threads(&self, parent: ChannelId) -> Vec<Channel> {
        let state = self.state();
        let channels = state.rooms.values().map(|room| &room.channel);
        let mut threads: Vec<_> =
            channels.filter(|channel| channel.parent() == Some(parent)).cloned().collect();
        threads.sort_by_key(|thread| thread.id);
        threads
    }

    /// What `viewer` sees in a channel now, oldest first.
    pub fn messages(&self, channel: ChannelId, viewer: UserId) -> Vec<Message> {
        let state = self.state();
        state.room(channel).map(|room| state.seen_by(viewer, room).cloned().collect()).unwrap_or_default()
    }

    /// The current version of a message, unless it is deleted.
    pub fn message(&self, channel: ChannelId, id: MessageId) -> Option<Message> {
        self.state().message(channel, id).ok().cloned()
    }

    /// Every version of every message anywhere, deleted ones too, oldest first. Needs history.
    pub fn revisions(&self) -> Vec<Message> {
        self.state().revisions.clone()
    }

    /// Every version of every message that `viewer` could ever have seen, in a channel that is not
    /// hidden from them now. Needs history.
    pub fn ever_seen_by(&self, viewer: UserId) -> Vec<Message> {
        let state = self.state();
        let is_hidden = |id| state.room(id).is_ok_and(|room| !state.can_see(viewer, room));
        state.revisions_where(|seen| seen.is_visible_to(viewer) && !is_hidden(seen.channel))
    }

    /// What the bot wrote or edited through an interaction, oldest first. Needs history.
    pub fn shown_through(&self, interaction: InteractionId) -> Vec<Message> {
        self.state().revisions_where(|shown| shown.via == Some(interaction))
    }

    /// The messages that alerted `user`, as they were posted. Needs history.
    pub fn notifications(&self, user: UserId) -> Vec<Message> {
        self.state().revisions_where(|sent| sent.edited.is_none() && sent.notified.contains(&user))
    }

    /// Needs history.
    pub fn requests(&self) -> Vec<Request> {
        self.state().requests.clone()
    }

    pub fn request_counts(&self) -> BTreeMap<Route, u64> {
        self.state().request_counts.clone()
    }

    /// The refusals that were the bot's own fault.
    pub fn violations(&self) -> Vec<String> {
        self.state().violations.clone()
    }

    /// The registered commands, as Discord would list them.
    pub fn commands(&self) -> serde_json::Value {
        self.state().commands.list()
    }

    /// Whether every shard is connected and commands are registered.
    pub fn bot_is_ready(&self) -> bool {
        let state = self.state();
        state.gateway.has_every_shard() && !state.commands.definitions.is_empty()
    }

    /// How many gateway sessions have been started. Resuming starts none.
    pub fn identifies(&self) -> usize {
        self.state().gateway.identifies
    }

    /// When the bot asked for a new session, whether or not it got one.
    pub fn logins(&self) -> Vec<Instant> {
        self.state().gateway.logins.clone()
    }

    /// How many connections were made to the address that a session names for resuming.
    pub fn visits_to_the_resume_url(&self) -> usize {
        self.state().gateway.visits_to_the_resume_url
    }

    /// Waits until `check` finds something, trying it after every change anywhere. It has no time limit.
    pub async fn wait_until<T>(&self, mut check: impl FnMut() -> Option<T>) -> T {
        let mut changes = self.changes();
        loop {
            if let Some(found) = check() {
                return found;
            }
            // The sender lives as long as `self`, so this cannot fail.
            let _ = changes.changed().await;
        }
    }

    /// Waits for the newest message that `viewer` sees in `channel` and `wanted` accepts; `None` if the
    /// channel is deleted first. Only that channel wakes it, and it has no time limit.
    ///
    /// `wanted` runs under the stand-in's lock, so it must not call the stand-in.
    pub async fn wait_for_message(
        &self,
        channel: ChannelId,
        viewer: UserId,
        mut wanted: impl FnMut(&Message) -> bool,
    ) -> Option<Message> {
        loop {
            let mut changes = {
                let state = self.state();
                let room = state.room(channel).ok()?;
                if let Some(found) = state.seen_by(viewer, room).rfind(|message| wanted(message)) {
                    return Some(found.clone());
                }
                room.changed.subscribe()
            };
            changes.changed().await.ok()?;
        }
    }
}
