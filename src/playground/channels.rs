//! What the bot may do in a channel: post, edit, delete and start threads.

use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;
use serenity::all::{ChannelId, MessageFlags, MessageId, Permissions, RoleId, UserId};

use super::directory::{Channel, ChannelKind, EVERYONE};
use super::message::{AllowedMentions, Draft, MentionKind, Message};
use super::refusal::{Refusal, require_length};
use super::state::{Room, State};
use super::visibility::Audience;

const NONCE_LIFETIME: Duration = Duration::from_secs(180);

impl State {
    pub(super) fn bot_permissions(&self, channel: &Channel) -> Permissions {
        match channel.kind {
            ChannelKind::Text { bot_permissions, .. } => bot_permissions,
            ChannelKind::Thread { parent, .. } => {
                self.room(parent).map_or(Permissions::empty(), |parent| self.bot_permissions(&parent.channel))
            }
            ChannelKind::Forum { .. } | ChannelKind::Dm { .. } => EVERYONE,
        }
    }

    /// The channel, if the bot can see it and has `needed` there.
    pub(super) fn reach(&self, id: ChannelId, needed: Permissions) -> Result<&Channel, Refusal> {
        let channel = &self.room(id)?.channel;
        let granted = self.bot_permissions(channel);
        if self.server_of(channel).is_some_and(|server| !server.has_bot) || !granted.view_channel() {
            return Err(Refusal::MissingAccess);
        }
        if granted.contains(needed) { Ok(channel) } else { Err(Refusal::MissingPermissions) }
    }

    /// Ephemeral messages exist only for the interaction that made them.
    fn public_message(&self, channel: ChannelId, id: MessageId) -> Result<&Message, Refusal> {
        let message = self.message(channel, id)?;
        if message.is_private() { Err(Refusal::UnknownMessage) } else { Ok(message) }
    }

    fn check_unlocked(&self, channel: &Channel) -> Result<(), Refusal> {
        match channel.kind {
            ChannelKind::Thread { locked: true, .. } if !self.bot_permissions(channel).manage_threads() => {
                Err(Refusal::ThreadLocked)
            }
            _ => Ok(()),
        }
    }

    fn check_editable(&self, channel: ChannelId) -> Result<(), Refusal> {
        let channel = &self.room(channel)?.channel;
        if let ChannelKind::Thread { archived: true, .. } = channel.kind {
            return Err(Refusal::ThreadArchived);
        }
        self.check_unlocked(channel)
    }

    pub(super) fn create_message(&mut self, id: ChannelId, draft: &Draft) -> Result<Message, Refusal> {
        let mut needed = match self.room(id)?.channel.kind {
            ChannelKind::Text { .. } => Permissions::SEND_MESSAGES,
            ChannelKind::Forum { .. } => return Err(Refusal::NotATextChannel),
            ChannelKind::Thread { .. } => Permissions::SEND_MESSAGES_IN_THREADS,
            ChannelKind::Dm { .. } if !self.servers.values().any(|server| server.has_bot) => {
                return Err(Refusal::NoMutualServer);
            }
            ChannelKind::Dm { user } if self.users.get(&user).is_some_and(|user| user.dms_open) => {
                Permissions::empty()
            }
            ChannelKind::Dm { .. } => return Err(Refusal::DmsClosed),
        };
        needed.set(Permissions::ATTACH_FILES, draft.has_uploads());
        self.reach(id, needed)?;

        let room = self.room_mut(id)?;
        while room.nonces.pop_front_if(|(sent, ..)| sent.elapsed() > NONCE_LIFETIME).is_some() {}
        let enforced = draft.nonce.as_ref().filter(|_| draft.enforce_nonce);
        let twins = room.nonces.iter().filter(|(_, nonce, _)| Some(nonce) == enforced);
        if let Some(twin) = twins.filter_map(|(.., twin)| room.messages.get(twin)).next_back() {
            return Ok(twin.clone());
        }

        let blank = Message::blank(MessageId::new(self.next_snowflake()), id);
        let message = self.post(&blank, draft)?;
        if let Some(nonce) = &draft.nonce {
            self.room_mut(id)?.nonces.push_back((Instant::now(), nonce.clone(), message.id));
        }
        Ok(message)
    }

    /// Fills in a new message and alerts those whom it may mention. Posting reopens an archived thread.
    pub(super) fn post(&mut self, blank: &Message, draft: &Draft) -> Result<Message, Refusal> {
        let mut message = blank.rewritten(draft)?;
        message.mentioned = self.mentioned(&message, draft);
        if !message.is_private() {
            self.check_unlocked(&self.room(message.channel)?.channel)?;
            let mut alerted = message.mentioned.clone();
            let room = self.room_mut(message.channel)?;
            if let Audience::Members(members) = &mut room.audience {
                members.extend(&alerted);
            }
            match &mut room.channel.kind {
                ChannelKind::Thread { archived: archived @ true, .. } => {
                    *archived = false;
                    self.announce_channel(message.channel, "UPDATE");
                }
                ChannelKind::Dm { user } => alerted = vec![*user],
                _ => {}
            }
            let room = self.room(message.channel)?;
            alerted.retain(|&user| self.can_see(user, room));
            if !draft.has_flag(MessageFlags::SUPPRESS_NOTIFICATIONS) {
                message.notified = alerted;
            }
        }
        self.show(message)
    }

    pub(super) fn edit_message(
        &mut self,
        channel: ChannelId,
        id: MessageId,
        draft: &Draft,
    ) -> Result<Message, Refusal> {
        let needed = if draft.has_uploads() { Permissions::ATTACH_FILES } else { Permissions::empty() };
        self.reach(channel, needed)?;
        let old = Message { via: None, ..self.public_message(channel, id)?.clone() };
        self.revise(&old, draft)
    }

    pub(super) fn revise(&mut self, old: &Message, draft: &Draft) -> Result<Message, Refusal> {
        if !old.is_private() {
            self.check_editable(old.channel)?;
        }
        let mut message = old.rewritten(draft)?;
        if draft.has_content() {
            message.mentioned = self.mentioned(&message, draft);
        }
        message.edited = (!old.thinking).then(SystemTime::now);
        self.show(message)
    }

    pub(super) fn delete_message(&mut self, channel: ChannelId, id: MessageId) -> Result<(), Refusal> {
        self.reach(channel, Permissions::empty())?;
        self.public_message(channel, id)?;
        self.check_editable(channel)?;
        self.remove_message(channel, id)
    }

    /// Whom the text mentions, as far as `allowed_mentions` lets it.
    fn mentioned(&self, message: &Message, draft: &Draft) -> Vec<UserId> {
        let allowed =
            draft.allowed_mentions.clone().unwrap_or_else(|| AllowedMentions::assumed(message.via.is_some()));
        let parses = |kind| allowed.parse.contains(&kind);
        let text = &message.content;
        let server = self.room(message.channel).ok().and_then(|room| self.server_of(&room.channel));
        let calls_everyone = text.contains("@everyone") || text.contains("@here");
        if server.is_some() && parses(MentionKind::Everyone) && calls_everyone {
            return self.users.keys().copied().collect();
        }
        let mut mentioned = Vec::new();
        for (tag, _) in text.split("<@").skip(1).filter_map(|rest| rest.split_once('>')) {
            if let Some(Ok(role)) = tag.strip_prefix('&').map(str::parse::<RoleId>) {
                if parses(MentionKind::Roles) || allowed.roles.contains(&role) {
                    let members = server.iter().flat_map(|server| &server.roles_of);
                    mentioned
                        .extend(members.filter(|(_, roles)| roles.contains(&role)).map(|(user, _)| *user));
                }
            } else if let Ok(user) = tag.trim_start_matches('!').parse::<UserId>()
                && self.users.contains_key(&user)
                && (parses(MentionKind::Users) || allowed.users.contains(&user))
            {
                mentioned.push(user);
            }
        }
        mentioned.sort_unstable();
        mentioned.dedup();
        mentioned
    }

    /// The thread takes the id of the message that it starts from.
    pub(super) fn start_thread(
        &mut self,
        parent: ChannelId,
        from: MessageId,
        body: &Value,
    ) -> Result<Channel, Refusal> {
        let ChannelKind::Text { server, .. } = self.reach(parent, Permissions::CREATE_PUBLIC_THREADS)?.kind
        else {
            return Err(Refusal::WrongChannelType);
        };
        self.public_message(parent, from)?;
        let name = body["name"].as_str().unwrap_or_default().trim();
        require_length("thread name", name, 1, 100)?;
        let id = ChannelId::new(from.get());
        if self.rooms.contains_key(&id) {
            return Err(Refusal::ThreadExists);
        }
        let kind = ChannelKind::Thread { server, parent, archived: false, locked: false };
        let thread = Channel { id, name: name.into(), kind };
        self.rooms.insert(id, Room::new(thread.clone()));
        self.announce_channel(id, "CREATE");
        Ok(thread)
    }
}
