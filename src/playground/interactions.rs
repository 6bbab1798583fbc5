//! The bot's side of an interaction: one acknowledgement in time, then follow-ups while the token lasts.

use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ChannelId, InteractionId, MessageFlags, MessageId, UserId};
use tokio::sync::oneshot;

use super::acting::Answer;
use super::controls::{Choice, check_choices};
use super::message::{Draft, Message, Upload};
use super::refusal::Refusal;
use super::state::State;

pub const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60);

/// What the user did.
#[derive(Clone, Debug)]
pub enum Trigger {
    Command { path: String },
    Autocomplete,
    Component { message: MessageId },
}

/// The bot's first answer to an interaction.
#[derive(Clone, Debug)]
pub enum Ack {
    Reply(Message),
    /// "Faceoff is thinking…"
    DeferredReply(Message),
    DeferredUpdate,
    Update(Message),
    Choices(Vec<Choice>),
}

pub struct Interaction {
    pub token: String,
    pub user: UserId,
    pub channel: ChannelId,
    pub trigger: Trigger,
    pub began: Instant,
    /// Whoever waits for the acknowledgement; `None` once it has come.
    pub waiting: Option<oneshot::Sender<Answer>>,
    pub original: Option<MessageId>,
    pub follow_ups: Vec<MessageId>,
    pub revoked: bool,
    /// Whether a fault or a refusal got in the bot's way.
    pub disturbed: bool,
}

impl Trigger {
    pub fn code(&self) -> u8 {
        match self {
            Self::Command { .. } => 2,
            Self::Component { .. } => 3,
            Self::Autocomplete => 4,
        }
    }

    fn message(&self) -> Option<MessageId> {
        match self {
            Self::Component { message } => Some(*message),
            Self::Command { .. } | Self::Autocomplete => None,
        }
    }
}

/// Tokens have a prefix by which a test can find one in a log, and hold their interaction's id.
pub fn new_token(id: InteractionId) -> String {
    format!("interaction-token.{id}.{:016x}", rand::random::<u64>())
}

impl State {
    pub(super) fn interaction_with(&self, token: &str) -> Option<InteractionId> {
        let id = token.split('.').nth(1)?.parse().ok()?;
        self.interactions.get(&id).filter(|interaction| interaction.token == token).map(|_| id)
    }

    pub(super) fn acknowledge(
        &mut self,
        id: InteractionId,
        body: &Value,
        uploads: Vec<Upload>,
    ) -> Result<(), Refusal> {
        let interaction = self.interactions.get(&id).ok_or(Refusal::UnknownInteraction)?;
        if interaction.waiting.is_none() {
            return Err(Refusal::AlreadyAcknowledged);
        }
        let latency = interaction.began.elapsed();
        if interaction.revoked || latency > self.options.ack_deadline {
            return Err(Refusal::UnknownInteraction);
        }
        let (channel, trigger, data) = (interaction.channel, interaction.trigger.clone(), &body["data"]);
        let kind = &body["type"];
        let ack = match (kind.as_u64(), &trigger, trigger.message()) {
            (Some(8), Trigger::Autocomplete, _) => {
                let choices = Vec::deserialize(&data["choices"])?;
                check_choices(&choices)?;
                Ack::Choices(choices)
            }
            (_, Trigger::Autocomplete, _) => {
                return Err(Refusal::InvalidForm("autocomplete takes type 8".into()));
            }
            (Some(4), ..) => {
                let draft = Draft::read(data, uploads)?;
                let blank = self.blank_reply(id, &draft, true)?;
                Ack::Reply(self.post(&blank, &draft)?)
            }
            (Some(5), ..) => {
                let blank = self.blank_reply(id, &Draft::read(data, uploads)?, true)?;
                Ack::DeferredReply(self.show(Message { thinking: true, ..blank })?)
            }
            (Some(6), _, Some(_)) => Ack::DeferredUpdate,
            (Some(7), _, Some(message)) => {
                let old = Message { via: Some(id), ..self.message(channel, message)?.clone() };
                Ack::Update(self.revise(&old, &Draft::read(data, uploads)?)?)
            }
            _ => return Err(Refusal::InvalidForm(format!("type {kind} does not answer {trigger:?}"))),
        };

        let interaction = self.interactions.get_mut(&id).ok_or(Refusal::UnknownInteraction)?;
        interaction.original = match &ack {
            Ack::Reply(message) | Ack::DeferredReply(message) => Some(message.id),
            _ => trigger.message(),
        };
        if let Some(waiting) = interaction.waiting.take() {
            // The user may have stopped waiting, which is not the bot's concern.
            let _ = waiting.send(Answer { interaction: id, ack, latency });
        }
        Ok(())
    }

    fn blank_reply(&mut self, id: InteractionId, draft: &Draft, first: bool) -> Result<Message, Refusal> {
        let message = MessageId::new(self.next_snowflake());
        let interaction = self.interactions.get(&id).ok_or(Refusal::UnknownInteraction)?;
        let invoked = match &interaction.trigger {
            Trigger::Command { path } if first => Some((interaction.user, path.clone())),
            _ => None,
        };
        let private_to = draft.has_flag(MessageFlags::EPHEMERAL).then_some(interaction.user);
        Ok(Message { invoked, private_to, via: Some(id), ..Message::blank(message, interaction.channel) })
    }

    /// An interaction becomes a webhook once acknowledged.
    fn webhook(&self, id: InteractionId) -> Result<&Interaction, Refusal> {
        let interaction = self.interactions.get(&id).ok_or(Refusal::ExpiredToken)?;
        if interaction.revoked || interaction.began.elapsed() > TOKEN_LIFETIME {
            return Err(Refusal::ExpiredToken);
        }
        if self.server_of(&self.room(interaction.channel)?.channel).is_some_and(|server| !server.has_bot) {
            return Err(Refusal::MissingAccess);
        }
        if interaction.waiting.is_some() { Err(Refusal::UnknownWebhook) } else { Ok(interaction) }
    }

    /// The interaction's `@original` message.
    pub(super) fn original(&self, id: InteractionId) -> Result<Message, Refusal> {
        let interaction = self.webhook(id)?;
        let message = interaction.original.ok_or(Refusal::UnknownMessage)?;
        Ok(Message { via: Some(id), ..self.message(interaction.channel, message)?.clone() })
    }

    pub(super) fn follow_up(&mut self, id: InteractionId, draft: &Draft) -> Result<Message, Refusal> {
        self.webhook(id)?;
        match self.original(id) {
            // The first follow-up to a deferred reply only edits it: same visibility, and nobody is notified.
            Ok(original) if original.thinking => self.revise(&original, draft),
            _ => {
                let blank = self.blank_reply(id, draft, false)?;
                self.interactions.entry(id).and_modify(|interaction| interaction.follow_ups.push(blank.id));
                self.post(&blank, draft)
            }
        }
    }

    /// A token reaches no message but those that it posted.
    pub(super) fn own_follow_up(&self, id: InteractionId, message: MessageId) -> Result<Message, Refusal> {
        let interaction = self.webhook(id)?;
        if !interaction.follow_ups.contains(&message) {
            return Err(Refusal::UnknownMessage);
        }
        Ok(Message { via: Some(id), ..self.message(interaction.channel, message)?.clone() })
    }
}
