//! The users' side of an interaction: commands, clicks and menus.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use serenity::all::{ChannelId, InteractionId, UserId};
use tokio::sync::oneshot;

use super::command_line::{Purpose, Typist};
use super::controls::Menu;
use super::directory::{BOT, Channel, ChannelKind};
use super::interactions::{Ack, Interaction, TOKEN_LIFETIME, Trigger, new_token};
use super::message::{FILE_LIMIT, Message};
use super::payloads;
use super::stand_in::StandIn;
use super::state::State;

#[derive(Clone, Debug)]
pub struct Answer {
    pub interaction: InteractionId,
    pub ack: Ack,
    /// From the user's act to the acknowledgement.
    pub latency: Duration,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ActError {
    /// Discord's client would not let the user do this, so the bot never heard of it.
    #[error("{0}")]
    Impossible(String),
    /// The bot did not acknowledge in time.
    #[error("This interaction failed.")]
    Unanswered,
}

fn impossible(why: impl Into<String>) -> ActError {
    ActError::Impossible(why.into())
}

/// Acting as a user. Each method returns when the bot has acknowledged, or when its time is up.
impl StandIn {
    /// Runs a line such as `/capella new opponent:@Ben map:skirmish`.
    pub async fn command(&self, user: UserId, channel: ChannelId, line: &str) -> Result<Answer, ActError> {
        self.type_line(user, channel, line, Purpose::Run).await
    }

    /// Asks for suggestions for the last option of an unfinished line, such as `/capella move to:b`.
    pub async fn autocomplete(
        &self,
        user: UserId,
        channel: ChannelId,
        line: &str,
    ) -> Result<Answer, ActError> {
        self.type_line(user, channel, line, Purpose::Complete).await
    }

    /// Clicks a button as it stands in `message`, which may be an outdated copy.
    pub async fn click(&self, user: UserId, message: &Message, label: &str) -> Result<Answer, ActError> {
        let button = message.button(label).filter(|button| !button.disabled);
        let custom_id = button.and_then(|button| button.custom_id.as_deref());
        let custom_id =
            custom_id.ok_or_else(|| impossible(format!("There is no button {label:?} to click.")))?;
        self.press(user, message, custom_id, None).await
    }

    /// Picks options, by label or value, in the first menu of `message` that has them all.
    pub async fn select(&self, user: UserId, message: &Message, picks: &[&str]) -> Result<Answer, ActError> {
        let values_in = |menu: &Menu| -> Option<Vec<String>> {
            let allowed = menu.min_values.unwrap_or(1)..=menu.max_values.unwrap_or(1);
            let find = |pick: &&str| {
                menu.options.iter().find(|option| option.label == *pick || option.value == *pick)
            };
            let values = picks.iter().map(|pick| find(pick).map(|option| option.value.clone()));
            (!menu.disabled && allowed.contains(&picks.len())).then(|| values.collect())?
        };
        let found = message.menus().find_map(|menu| Some((menu, values_in(menu)?)));
        let (menu, values) = found.ok_or_else(|| impossible(format!("No menu lets one pick {picks:?}.")))?;
        self.press(user, message, &menu.custom_id, Some(&values)).await
    }

    /// Sends any `custom_id`, also a stale or forged one: as a menu's with `values`, else as a button's.
    pub async fn press(
        &self,
        user: UserId,
        message: &Message,
        custom_id: &str,
        values: Option<&[String]>,
    ) -> Result<Answer, ActError> {
        if !message.is_visible_to(user) {
            return Err(impossible("That message is somebody else's."));
        }
        let data = match values {
            Some(values) => json!({ "component_type": 3, "custom_id": custom_id, "values": values }),
            None => json!({ "component_type": 2, "custom_id": custom_id }),
        };
        self.interact(user, message.channel, |state, _| {
            let current = state.message(message.channel, message.id).unwrap_or(message);
            let event = json!({ "data": data, "message": payloads::message(state, current) });
            Ok((Trigger::Component { message: message.id }, event))
        })
        .await
    }

    async fn type_line(
        &self,
        user: UserId,
        channel: ChannelId,
        line: &str,
        purpose: Purpose,
    ) -> Result<Answer, ActError> {
        self.interact(user, channel, |state, channel| {
            if let ChannelKind::Thread { archived, locked, .. } = channel.kind
                && (archived || locked)
            {
                return Err(impossible("Commands do not work in an archived or locked thread."));
            }
            let invocation = Typist { state, user, channel }.read(line, purpose).map_err(impossible)?;
            let trigger = match purpose {
                Purpose::Run => Trigger::Command { path: invocation.path },
                Purpose::Complete => Trigger::Autocomplete,
            };
            Ok((trigger, json!({ "data": invocation.data })))
        })
        .await
    }

    async fn interact(
        &self,
        user: UserId,
        channel: ChannelId,
        describe: impl FnOnce(&State, &Channel) -> Result<(Trigger, Value), ActError>,
    ) -> Result<Answer, ActError> {
        let (mut answer, deadline) = {
            let mut state = self.state();
            let room = state.room(channel).map_err(|_| impossible("That channel is gone."))?;
            let channel = room.channel.clone();
            if let Some(server) = state.server_of(&channel) {
                match channel.kind {
                    _ if !state.can_see(user, room) => return Err(impossible("That channel is hidden.")),
                    ChannelKind::Forum { .. } => return Err(impossible("A forum takes only posts.")),
                    ChannelKind::Thread { locked: true, .. }
                        if !server.permissions_of(user).manage_threads() =>
                    {
                        return Err(impossible("This thread is locked."));
                    }
                    _ => {}
                }
            }
            let (trigger, event) = describe(&state, &channel)?;
            (state.begin(user, &channel, trigger, event)?, state.options.ack_deadline)
        };
        if let Ok(Ok(answer)) = tokio::time::timeout(deadline, &mut answer).await {
            return Ok(answer);
        }
        // Looking once more under the lock catches an acknowledgement accepted at the last instant.
        let _state = self.state();
        answer.try_recv().map_err(|_| ActError::Unanswered)
    }
}

impl State {
    /// Completes `event` with who and where, and sends it to the bot.
    fn begin(
        &mut self,
        user: UserId,
        channel: &Channel,
        trigger: Trigger,
        mut event: Value,
    ) -> Result<oneshot::Receiver<Answer>, ActError> {
        let id = InteractionId::new(self.next_snowflake());
        let token = new_token(id);
        let person = self.users.get(&user).ok_or_else(|| impossible("There is no such user."))?;
        let mut whereabouts = match self.server_of(channel) {
            Some(server) if server.has_bot => json!({
                "context": 0, "guild_id": server.id, "guild_locale": server.locale,
                "member": payloads::member(self, server, user),
            }),
            Some(_) => return Err(impossible("The bot is not in this server.")),
            None if person.dm == channel.id => json!({ "context": 1, "user": payloads::user(self, user) }),
            None => return Err(impossible("Those are somebody else's direct messages.")),
        };
        let mut envelope = json!({
            "id": id, "application_id": BOT, "type": trigger.code(), "token": token, "version": 1,
            "channel_id": channel.id, "channel": payloads::channel(self, channel), "locale": person.locale,
            "app_permissions": self.bot_permissions(channel), "entitlements": [], "attachment_size_limit": FILE_LIMIT,
        });
        for part in [&mut whereabouts, &mut envelope] {
            if let (Some(event), Some(part)) = (event.as_object_mut(), part.as_object_mut()) {
                event.append(part);
            }
        }

        while let Some(oldest) =
            self.interactions.first_entry().filter(|old| old.get().began.elapsed() > TOKEN_LIFETIME)
        {
            oldest.remove();
        }
        let (waiting, answer) = oneshot::channel();
        let began = Instant::now();
        let delivered = self.gateway.dispatch(channel.server(), "INTERACTION_CREATE", &event);
        let interaction = Interaction {
            token,
            user,
            channel: channel.id,
            trigger,
            began,
            waiting: Some(waiting),
            original: None,
            follow_ups: Vec::new(),
            revoked: false,
            disturbed: !delivered,
        };
        self.interactions.insert(id, interaction);
        Ok(answer)
    }
}
