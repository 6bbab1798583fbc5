//! One hand on the mouse. It acts as any user, knows no game's rules, and writes each move in the ledger.

use std::time::Duration;

use faceoff::playground::{Ack, ActError, Answer, ChannelId, Message, UserId};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Simulation;
use super::ledger::{Means, Move, now};
use super::secrets::{card_called, written_at};

/// After this a user stops looking at the spinner, and the act stays in doubt.
const PATIENCE: Duration = Duration::from_secs(5);
const PANELS_DEEP: usize = 4;
const TO_THE_MIDDLE: &str = "a:move c";

pub struct Visitor<'a> {
    pub simulation: &'a Simulation,
    pub rng: ChaCha8Rng,
}

/// A button, or one option of a menu.
#[derive(Clone)]
pub struct Control {
    custom_id: String,
    label: String,
    value: Option<String>,
    attacks: bool,
}

impl Control {
    pub fn all_of(message: &Message) -> Vec<Control> {
        let buttons = message.buttons().filter(|button| !button.disabled).filter_map(|button| {
            let (label, attacks) = (button.label.clone(), button.emoji() == Some("⚔️"));
            Some(Control { custom_id: button.custom_id.clone()?, label, value: None, attacks })
        });
        // The checks read English.
        let menus = message.menus().filter(|menu| !menu.custom_id.ends_with("language"));
        let options = menus.flat_map(|menu| {
            menu.options.iter().map(|option| Control {
                custom_id: menu.custom_id.clone(),
                label: option.label.clone(),
                value: Some(option.value.clone()),
                attacks: false,
            })
        });
        buttons.chain(options).collect()
    }

    /// Reads `m:<match>:<prompt>:<choice>`.
    pub fn parts(&self) -> Option<(u64, u32, &str)> {
        let mut parts = self.custom_id.strip_prefix("m:")?.splitn(3, ':');
        Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?, parts.next()?))
    }

    pub fn choice(&self) -> &str {
        self.parts().map_or("", |(.., choice)| choice)
    }

    /// The action that it plays, or the card.
    pub fn action(&self) -> Option<&str> {
        let card = || card_called(&self.label).filter(|_| self.choice().starts_with("g:card:"));
        self.choice().strip_prefix("a:").or_else(card)
    }

    /// Or to the end, where nobody is left to move against.
    fn leads_to_a_move(&self) -> bool {
        ["a:", "g:", "secret", "resume", "add:", "board", "claim"]
            .iter()
            .any(|start| self.choice().starts_with(start))
    }
}

/// Whom a board, a challenge or an offer calls on first.
pub fn first_mentioned(message: &Message) -> Option<UserId> {
    // A board may first tell someone else of dropped orders. Its call to act begins with a side's badge.
    let call = message.content.lines().find(|line| line.starts_with(['🔴', '🟦']) && line.contains("<@"));
    call.unwrap_or(&message.content).split_once("<@")?.1.split_once('>')?.0.parse().ok()
}

impl<'a> Visitor<'a> {
    pub fn new(simulation: &'a Simulation, seed: u64, number: u64) -> Visitor<'a> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(number);
        Visitor { simulation, rng }
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.choose(&mut self.rng).cloned()
    }

    pub fn anyone(&mut self) -> UserId {
        self.pick(&self.simulation.world.discord.defaults().players).unwrap()
    }

    /// A control that leads towards a move. Battles are sought, since they have the secrets.
    pub fn promising(&mut self, message: &Message) -> Option<Control> {
        let mut controls = Control::all_of(message);
        controls.retain(Control::leads_to_a_move);
        let preferences: [fn(&Control) -> bool; 3] = [
            |control| control.action().is_some(),
            |control| control.attacks,
            |control| control.choice().starts_with(TO_THE_MIDDLE),
        ];
        for preferred in preferences {
            if controls.iter().any(preferred) && self.rng.random_bool(0.8) {
                controls.retain(preferred);
            }
        }
        self.pick(&controls)
    }

    pub fn any_control(&mut self, message: &Message) -> Option<Control> {
        self.pick(&Control::all_of(message))
    }

    /// Clicks in a message, and on through the private panels that open.
    pub async fn click_through(
        &mut self,
        user: UserId,
        mut message: Message,
        choose: fn(&mut Self, &Message) -> Option<Control>,
    ) {
        for _ in 0..PANELS_DEEP {
            let Some(control) = choose(self, &message) else { return };
            let Some(panel) = self.click(user, &message, &control).await.filter(Message::is_private) else {
                return;
            };
            message = panel;
        }
    }

    pub async fn click(&self, user: UserId, message: &Message, control: &Control) -> Option<Message> {
        let played = control.parts().zip(control.action()).map(|((id, prompt, _), action)| Move {
            id,
            user,
            action: Some(action.to_owned()),
            means: Means::Button { message: message.id, prompt, drawn_at: written_at(message) },
            at: now(),
        });
        let values = control.value.as_ref().map(std::slice::from_ref);
        let press = self.simulation.world.discord.press(user, message, &control.custom_id, values);
        self.act(user, message.channel, played, press).await
    }

    pub async fn click_label(&self, user: UserId, message: &Message, label: &str) -> Option<Message> {
        let control = Control::all_of(message).into_iter().find(|control| control.label == label)?;
        self.click(user, message, &control).await
    }

    /// Gives a command, and taps the **Confirm** that it brings twice at once.
    pub async fn confirm_twice(&self, user: UserId, channel: ChannelId, line: &str) -> Option<()> {
        let question = self.command(user, channel, line, None).await?;
        let confirm = || self.click_label(user, &question, "Confirm");
        tokio::join!(confirm(), confirm());
        Some(())
    }

    pub async fn command(
        &self,
        user: UserId,
        channel: ChannelId,
        line: &str,
        played: Option<Move>,
    ) -> Option<Message> {
        self.act(user, channel, played, self.simulation.world.discord.command(user, channel, line)).await
    }

    pub async fn suggestion(&mut self, user: UserId, channel: ChannelId, line: &str) -> Option<String> {
        let asked = self.simulation.world.discord.autocomplete(user, channel, line);
        let Ack::Choices(choices) = self.patiently(asked).await?.ok()?.ack else { return None };
        Some(self.pick(&choices)?.value.as_str()?.to_owned())
    }

    /// Returns what the bot showed, if it did so soon.
    async fn act(
        &self,
        user: UserId,
        channel: ChannelId,
        played: Option<Move>,
        act: impl Future<Output = Result<Answer, ActError>>,
    ) -> Option<Message> {
        let answer = match self.patiently(act).await {
            Some(Err(ActError::Impossible(_))) => return None,
            answer => answer.and_then(Result::ok),
        };
        self.simulation.ledger.write(played, answer.as_ref());
        let Answer { ack, interaction, .. } = answer?;
        if let Ack::Reply(message) | Ack::Update(message) = ack {
            return Some(message);
        }
        let own = |message: &Message| message.via == Some(interaction) && !message.thinking;
        let shown = self.simulation.world.discord.wait_for_message(channel, user, own);
        self.patiently(tokio::time::timeout(PATIENCE / 10, shown)).await?.ok()?
    }

    pub async fn patiently<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            done = work => Some(done),
            () = self.simulation.killed.notified() => None,
            () = tokio::time::sleep(PATIENCE) => None,
        }
    }
}
