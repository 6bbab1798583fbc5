//! A match on the live board. A move counts from its tap until every one of its pages has the new board.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use faceoff::playground::{Ack, Message, StandIn, UserId};
use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite};

use crate::Run;
use crate::duel::Duel;
use crate::tally::Tally;

const PATIENCE: Duration = Duration::from_secs(60);
static WRONG_KEYS: AtomicU64 = AtomicU64::new(0);

pub struct Pages {
    /// The two players' come first.
    pages: Vec<Page>,
    rng: ChaCha8Rng,
}

/// It parses no more than it must, since the generator shares its cores with the bot.
struct Page {
    socket: WebSocketStream<TcpStream>,
    board: String,
}

#[derive(Deserialize)]
struct Board<'a> {
    #[serde(borrow)]
    you: You<'a>,
}

#[derive(Deserialize)]
struct You<'a> {
    #[serde(borrow)]
    controls: Vec<Control<'a>>,
}

#[derive(Deserialize)]
struct Control<'a> {
    #[serde(borrow)]
    tap: &'a RawValue,
}

/// The address and the key that **Open board** gives.
pub async fn link(discord: &StandIn, user: UserId, board: &Message) -> anyhow::Result<(String, String)> {
    let Ack::Reply(answer) = discord.click(user, board, "Open board").await?.ack else { bail!("no link") };
    let url = answer.buttons().find_map(|button| button.url.as_ref()).context("no link")?;
    let (address, key) = url.trim_start_matches("http://").split_once("/#").context("no key")?;
    Ok((address.to_owned(), key.to_owned()))
}

pub async fn flood(address: String) {
    loop {
        let _ = Page::open(&address, "wrong").await;
        WRONG_KEYS.fetch_add(1, Ordering::Relaxed);
    }
}

pub fn wrong_keys() -> u64 {
    WRONG_KEYS.load(Ordering::Relaxed)
}

impl Page {
    async fn open(address: &str, key: &str) -> anyhow::Result<Page> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let (socket, _) = client_async(format!("ws://{address}/socket"), stream).await?;
        let mut page = Page { socket, board: String::new() };
        page.socket.send(json!({ "key": key }).to_string().into()).await?;
        while page.board.is_empty() {
            page.hear().await?;
        }
        Ok(page)
    }

    /// Returns a message that is no board.
    async fn hear(&mut self) -> anyhow::Result<Option<String>> {
        match self.socket.next().await.context("the page was closed")?? {
            tungstenite::Message::Text(text) if text.starts_with(r#"{"is":"board""#) => self.board = text,
            tungstenite::Message::Text(text) => return Ok(Some(text)),
            _ => {}
        }
        Ok(None)
    }

    fn prompt(&self) -> Option<u32> {
        self.board.split_once(r#""prompt":"#)?.1.split_once(',')?.0.parse().ok()
    }

    /// Not the flag of a team's member.
    fn is_awaited(&self) -> bool {
        self.board.contains(r#""isAwaited":true,"advice""#)
    }

    fn pick(&self, rng: &mut ChaCha8Rng) -> Option<String> {
        if self.board.contains(r#""formations""#) {
            let board: Value = self.board.parse().ok()?;
            return Some(
                json!({ "line_up": board["you"]["private"]["lineUp"]["formations"][0]["points"] })
                    .to_string(),
            );
        }
        let controls = serde_json::from_str::<Board<'_>>(&self.board).ok()?.you.controls;
        let moves: Vec<&str> =
            controls.iter().map(|control| control.tap.get()).filter(|tap| tap.starts_with('{')).collect();
        moves.choose(rng).map(|tap| (*tap).to_owned())
    }
}

impl Pages {
    /// All links come first, so that no page waits so long unread that it is dropped.
    pub async fn open_all(discord: &StandIn, duels: Vec<Duel>, count: usize) -> anyhow::Result<Vec<Pages>> {
        let spectators: Vec<UserId> =
            (2..count).map(|nth| discord.add_user(&format!("Fan{nth}"), "en-US")).collect();
        let mut links = Vec::new();
        for duel in &duels {
            for &user in duel.players.iter().chain(&spectators) {
                links.push(link(discord, user, &duel.board).await?);
            }
        }
        let mut all = Vec::new();
        for (duel, links) in duels.into_iter().zip(links.chunks(count)) {
            let mut pages = Vec::new();
            for (address, key) in links {
                pages.push(Page::open(address, key).await?);
            }
            all.push(Pages { pages, rng: duel.rng });
        }
        Ok(all)
    }

    pub async fn play(mut self, run: Arc<Run>) -> Tally {
        let mut tally = Tally::default();
        while let Some(mover) = self.pages.iter().position(Page::is_awaited)
            && run.next_turn().await
        {
            if !matches!(timeout(PATIENCE, self.take_a_turn(mover, &mut tally)).await, Ok(Ok(()))) {
                tally.stuck += 1;
                break;
            }
        }
        // Its pages stay open while the others play.
        while run.is_under_way() {
            let _ = timeout(Duration::from_millis(200), self.pages[0].hear()).await;
            self.pages.rotate_left(1);
        }
        tally
    }

    async fn take_a_turn(&mut self, mover: usize, tally: &mut Tally) -> anyhow::Result<()> {
        let page = &mut self.pages[mover];
        let prompt = page.prompt().context("no prompt")?;
        let tap = page.pick(&mut self.rng).context("nothing to tap")?;
        let began = Instant::now();
        page.socket.send(format!(r#"{{"tap":{{"prompt":{prompt},"tap":{tap}}}}}"#).into()).await?;
        loop {
            match page.hear().await? {
                Some(answer) if answer.contains(r#""done""#) => break,
                Some(answer) if answer.contains(r#""refused""#) => {
                    tally.refused += 1;
                    return Ok(());
                }
                _ => {}
            }
        }
        tally.acknowledgements.push(began.elapsed());
        let shown = page.prompt();
        // The first card of a battle leaves the prompt as it is, and is seen lying on the table.
        let is_behind = |page: &Page| {
            page.prompt() < shown
                || shown == Some(prompt) && page.board.contains(r#""battle":{"red":false,"blue":false}"#)
        };
        for page in &mut self.pages {
            while is_behind(page) {
                page.hear().await?;
            }
        }
        tally.boards.push(began.elapsed());
        Ok(())
    }
}
