//! Two players who tap at random, and start a new match whenever theirs ends.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::ValueEnum;
use faceoff::playground::{Ack, ActError, Answer, ChannelId, Message, StandIn, UserId};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use tokio::time::timeout;

use crate::Run;
use crate::tally::Tally;

const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Kind {
    Hockey,
    Capella,
    /// Hockey by `/hockey move`
    Typed,
    /// Hockey against `hard`, as fast as it replies. These matches only load the bot, and are not counted
    Computer,
}

pub struct Duel {
    kind: Kind,
    pub players: [UserId; 2],
    channel: ChannelId,
    pub board: Message,
    pub rng: ChaCha8Rng,
}

/// The choice that a `custom_id` names, and its prompt.
fn read(custom_id: &str) -> Option<(u32, &str)> {
    let mut parts = custom_id.splitn(4, ':').skip(2);
    Some((parts.next()?.parse().ok()?, parts.next()?))
}

/// The prompt of a board that awaits a person.
fn prompt_of(board: &Message) -> Option<u32> {
    board.mentioned.first()?;
    Some(read(board.button("More…")?.custom_id.as_deref()?)?.0)
}

async fn wait_for(
    discord: &StandIn,
    room: ChannelId,
    viewer: UserId,
    wanted: impl FnMut(&Message) -> bool,
) -> Option<Message> {
    timeout(PATIENCE, discord.wait_for_message(room, viewer, wanted)).await.ok()?
}

impl Duel {
    pub async fn start(discord: &StandIn, kind: Kind, seed: u64) -> anyhow::Result<Duel> {
        let players = ["Red", "Blue"].map(|side| discord.add_user(&format!("{side}{seed}"), "en-US"));
        let channel = discord.add_channel(discord.defaults().server, &format!("duel-{seed}"));
        let board = challenge(discord, kind, players, channel).await.context("a match did not start")?;
        Ok(Duel { kind, players, channel, board, rng: ChaCha8Rng::seed_from_u64(seed) })
    }

    pub async fn play(mut self, run: Arc<Run>) -> Tally {
        let mut tally = Tally::default();
        while if self.kind == Kind::Computer { run.is_under_way() } else { run.next_turn().await } {
            if self.board.rows.is_empty() {
                match challenge(&run.discord, self.kind, self.players, self.channel).await {
                    Some(board) => self.board = board,
                    None => tally.refused += 1,
                }
            }
            if !self.board.rows.is_empty() {
                self.take_a_turn(&run.discord, &mut tally).await;
            }
        }
        if self.kind == Kind::Computer { Tally::default() } else { tally }
    }

    async fn take_a_turn(&mut self, discord: &StandIn, tally: &mut Tally) -> Option<()> {
        // A board names whoever must act first, also when that is out of turn.
        let mover =
            *self.board.mentioned.iter().min_by_key(|user| self.board.content.find(&format!("<@{user}>")))?;
        let (prompt, old) = (prompt_of(&self.board)?, self.board.id);
        let (mut message, mut custom_id) =
            (self.board.clone(), self.pick(&self.board.clone(), &["a:", "g:menu:", "secret"])?);
        if self.kind == Kind::Computer {
            custom_id = self.pick(&message, &["g:hold"]).or_else(|| self.pick(&message, &["a:"]))?;
        }
        let is_battle = custom_id.ends_with("secret");
        if is_battle {
            let (dm, card) = (discord.user(mover)?.dm, custom_id.replace("secret", "g:card:0"));
            let is_hand = |dm: &Message| dm.buttons().any(|button| button.custom_id.as_ref() == Some(&card));
            (message, custom_id) = (wait_for(discord, dm, mover, is_hand).await?, card);
        } else if custom_id.contains(":g:menu:") && self.kind != Kind::Typed {
            let Ack::Update(menu) = note(tally, discord.press(mover, &message, &custom_id, None).await)?
            else {
                return None;
            };
            (custom_id, message) = (self.pick(&menu, &["a:"])?, menu);
        }

        let began = Instant::now();
        let answer = if self.kind == Kind::Typed {
            let action = self.pick(&message, &["a:"])?;
            let orders = read(&action)?.1.strip_prefix("a:")?;
            discord.command(mover, message.channel, &format!("/hockey move orders:{orders}")).await
        } else {
            discord.press(mover, &message, &custom_id, None).await
        };
        note(tally, answer)?;
        if is_battle && self.board.mentioned.len() == 2 {
            self.board.mentioned.retain(|&user| user != mover);
            tally.first_picks += 1;
            return Some(());
        }
        // The last board of a match has no controls, and is a new message.
        let is_last = |board: &Message| {
            board.id > old
                && board.rows.is_empty()
                && board.attachments.iter().any(|file| file.filename == "board.png")
        };
        match wait_for(discord, self.board.channel, mover, |board| {
            prompt_of(board) > Some(prompt) || is_last(board)
        })
        .await
        {
            Some(board) => {
                tally.boards.push(began.elapsed());
                self.board = board;
            }
            None => tally.stuck += 1,
        }
        Some(())
    }

    fn pick(&mut self, message: &Message, kinds: &[&str]) -> Option<String> {
        let wanted = |id: &&String| {
            read(id).is_some_and(|(_, choice)| kinds.iter().any(|kind| choice.starts_with(kind)))
        };
        let ids: Vec<&String> = message
            .buttons()
            .filter(|button| !button.disabled)
            .filter_map(|button| button.custom_id.as_ref())
            .filter(wanted)
            .collect();
        ids.choose(&mut self.rng).map(|id| (*id).clone())
    }
}

/// The acknowledgement, unless the bot refused or kept silent.
fn note(tally: &mut Tally, answer: Result<Answer, ActError>) -> Option<Ack> {
    let Ok(Answer { ack, latency, .. }) = answer else {
        tally.unanswered += 1;
        return None;
    };
    tally.acknowledgements.push(latency);
    if matches!(&ack, Ack::Reply(reply) if reply.is_private() && reply.content.contains("nothing was")) {
        tally.refused += 1;
        return None;
    }
    Some(ack)
}

/// Starts a match, and returns its first board.
async fn challenge(
    discord: &StandIn,
    kind: Kind,
    [red, blue]: [UserId; 2],
    channel: ChannelId,
) -> Option<Message> {
    if kind == Kind::Computer {
        let answer =
            discord.command(red, channel, "/hockey new computer:hard period-turns:999").await.ok()?;
        let Ack::Reply(header) = answer.ack else { return None };
        return first_board(discord, &header, red).await;
    }
    let game = if kind == Kind::Capella { "capella" } else { "hockey" };
    // With a clock, as most matches have, but one that never runs out during a run.
    let line = format!("/{game} new turn-time:1h opponent:@{}", discord.user(blue)?.name);
    if matches!(discord.command(red, channel, &line).await.ok()?.ack, Ack::Reply(reply) if reply.is_private())
    {
        return None;
    }
    let header = wait_for(discord, channel, red, |message| message.has_button("Accept")).await?;
    while !matches!(
        discord.click(blue, &header, "Accept").await.ok()?.ack,
        Ack::Update(_) | Ack::DeferredUpdate
    ) {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    first_board(discord, &header, red).await
}

async fn first_board(discord: &StandIn, header: &Message, viewer: UserId) -> Option<Message> {
    let has_thread =
        |message: &Message| message.id == header.id && message.button("Go to the match").is_some();
    wait_for(discord, header.channel, viewer, has_thread).await?;
    wait_for(discord, ChannelId::new(header.id.get()), viewer, |message| prompt_of(message).is_some()).await
}
