//! One user of the stand-in, as a scenario wants them: act, and get what the bot showed.

use faceoff::playground::{Ack, ActError, Answer, ChannelId, Choice, Message, UserId};

use super::world::World;

/// Acts return the first thing that the bot showed in answer, also when it deferred. To see the
/// acknowledgement itself, or to let an act fail, use `world.discord` with the person's `id`.
#[derive(Clone)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    /// Their direct messages with the bot.
    pub dm: ChannelId,
    world: World,
}

impl Person {
    pub(super) fn new(world: World, id: UserId) -> Self {
        let user = world.discord.user(id).expect("there is no such user");
        Self { id, name: user.name, dm: user.dm, world }
    }

    pub async fn command(&self, channel: ChannelId, line: &str) -> Message {
        self.shown(line, None, self.world.discord.command(self.id, channel, line)).await
    }

    /// The suggestions for the last option of an unfinished line.
    pub async fn autocomplete(&self, channel: ChannelId, line: &str) -> Vec<Choice> {
        match self.answered(line, self.world.discord.autocomplete(self.id, channel, line).await).ack {
            Ack::Choices(choices) => choices,
            other => self.world.fail(&format!("{line:?} was answered with {other:?}")),
        }
    }

    /// Clicks the button as it stands in `message`; with an outdated copy, that is a stale click.
    pub async fn click(&self, message: &Message, label: &str) -> Message {
        self.shown(label, Some(message), self.world.discord.click(self.id, message, label)).await
    }

    /// Picks options by label or value.
    pub async fn select(&self, message: &Message, picks: &[&str]) -> Message {
        self.shown(&picks.join(", "), Some(message), self.world.discord.select(self.id, message, picks)).await
    }

    /// Clicks a button with this `custom_id`, whether or not `message` has one.
    pub async fn press(&self, message: &Message, custom_id: &str) -> Message {
        self.shown(custom_id, Some(message), self.world.discord.press(self.id, message, custom_id, None))
            .await
    }

    /// Gives a command, and confirms the question that it asks.
    pub async fn confirm(&self, channel: ChannelId, line: &str) -> Message {
        self.click(&self.command(channel, line).await, "Confirm").await
    }

    /// Goes through `/privacy` to its end.
    pub async fn erase_themselves(&self) -> Message {
        let question = self.click(&self.command(self.world.channel, "/privacy").await, "Erase me…").await;
        self.click(&question, "Confirm").await
    }

    /// The newest message that they see in `channel` and `wanted` accepts, as soon as there is one.
    pub async fn wait_for(&self, channel: ChannelId, wanted: impl FnMut(&Message) -> bool) -> Message {
        self.world.wait_as(self.id, channel, wanted).await
    }

    #[track_caller]
    fn answered(&self, what: &str, result: Result<Answer, ActError>) -> Answer {
        result.unwrap_or_else(|error| self.world.fail(&format!("{} tried {what:?}: {error}", self.name)))
    }

    async fn shown(
        &self,
        what: &str,
        clicked: Option<&Message>,
        act: impl Future<Output = Result<Answer, ActError>>,
    ) -> Message {
        let discord = &self.world.discord;
        let version_of =
            |message: &Message| discord.message(message.channel, message.id).map(|now| now.edited);
        let before = clicked.and_then(version_of);
        let answer = self.answered(what, act.await);
        // After a deferral the bot may also write through the channel, where nothing names the interaction.
        let changed = || clicked.filter(|clicked| version_of(clicked) != before);
        let outcome = || {
            let shown = discord.shown_through(answer.interaction).into_iter().find(|shown| !shown.thinking);
            shown.or_else(|| {
                changed().map(|old| discord.message(old.channel, old.id).unwrap_or_else(|| old.clone()))
            })
        };
        match answer.ack {
            Ack::Reply(message) | Ack::Update(message) => message,
            Ack::DeferredReply(_) | Ack::DeferredUpdate => {
                self.world.wait_until(&format!("the deferred answer to {what:?}"), outcome).await
            }
            other => self.world.fail(&format!("{what:?} was answered with {other:?}")),
        }
    }
}
