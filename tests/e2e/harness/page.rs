//! The live board's protocol, as a page speaks it.

use std::time::Duration;

use faceoff::playground::Message;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite};

use super::{Person, Setup, World};

const PATIENCE: Duration = Duration::from_secs(45);
pub const SERVES_THE_LIVE_BOARD: (&str, &str) = ("FACEOFF_WEB", "127.0.0.1:0");

pub struct Page {
    pub socket: WebSocketStream<TcpStream>,
    pub key: String,
    /// The latest.
    pub board: Value,
    /// Every message so far, but for heartbeats.
    pub heard: Vec<String>,
}

impl World {
    pub async fn with_live_board() -> World {
        World::start_with(Setup { environment: &[SERVES_THE_LIVE_BOARD], ..Setup::default() }).await
    }

    /// Each start of the bot takes another port.
    pub fn live_address(&self) -> String {
        let log = self.log();
        let (_, rest) = log.rsplit_once("serving the live board address=").expect("it is not served");
        rest.split(' ').next().unwrap().to_owned()
    }
}

/// The key in an answer to **Open board**.
pub fn key_in(answer: &Message) -> Option<String> {
    Some(answer.buttons().find_map(|button| button.url.as_ref())?.split_once('#')?.1.to_owned())
}

impl Page {
    pub async fn of(world: &World, person: &Person, board: &Message) -> Page {
        let answer = person.click(board, "Open board").await;
        assert!(answer.is_private());
        Page::open(world, &key_in(&answer).unwrap()).await
    }

    pub async fn open(world: &World, key: &str) -> Page {
        let mut page = Page::knock(&world.live_address(), key).await.unwrap();
        page.until(|board| !board.is_null()).await;
        page
    }

    /// Connects and shows the key. `None` if nothing answers.
    pub async fn knock(address: &str, key: &str) -> Option<Page> {
        let mut page = Page::connect(address).await?;
        page.key = key.to_owned();
        page.send(json!({ "key": key }).to_string()).await.map(|()| page)
    }

    pub async fn connect(address: &str) -> Option<Page> {
        let stream = TcpStream::connect(address).await.ok()?;
        stream.set_nodelay(true).ok()?;
        let (socket, _) = client_async(format!("ws://{address}/socket"), stream).await.ok()?;
        Some(Page { socket, key: String::new(), board: Value::Null, heard: Vec::new() })
    }

    pub async fn send(&mut self, text: String) -> Option<()> {
        self.socket.send(tungstenite::Message::Text(text)).await.ok()
    }

    /// `None` once the connection has ended.
    pub async fn hear(&mut self) -> Option<Value> {
        loop {
            let Ok(next) = tokio::time::timeout(PATIENCE, self.socket.next()).await else {
                panic!("The page heard nothing after {}", self.board);
            };
            let tungstenite::Message::Text(text) = next?.ok()? else { continue };
            let message: Value = text.parse().unwrap();
            if message["is"] == "board" {
                self.board = message.clone();
            }
            if message["is"] != "beat" {
                self.heard.push(text);
                return Some(message);
            }
        }
    }

    /// All that is still said before the connection ends.
    pub async fn last_words(mut self) -> Vec<String> {
        self.heard.clear();
        while self.hear().await.is_some() {}
        self.heard
    }

    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) {
        let began = std::time::Instant::now();
        while !wanted(&self.board) {
            assert!(
                self.hear().await.is_some() && began.elapsed() < PATIENCE,
                "It ended on {:?}",
                self.heard.last()
            );
        }
    }

    /// The `done` or the `refused`. `None` if the connection ends first.
    pub async fn try_asking(&mut self, request: Value) -> Option<Value> {
        self.send(request.to_string()).await?;
        loop {
            let message = self.hear().await?;
            if message["is"] == "done" || message["is"] == "refused" {
                return Some(message);
            }
        }
    }

    /// A test taps faster than a person, and so waits out the limit on requests.
    pub async fn ask(&mut self, request: Value) -> Value {
        loop {
            let answer = self.try_asking(request.clone()).await.expect("the connection ended");
            if !answer["words"].as_str().is_some_and(|words| words.contains("too fast")) {
                return answer;
            }
        }
    }

    pub fn prompt(&self) -> u64 {
        self.board["match"]["prompt"].as_u64().unwrap()
    }

    pub fn is_awaited(&self) -> bool {
        self.board["you"]["isAwaited"] == true
    }

    pub fn controls(&self) -> Vec<Value> {
        self.board["you"]["controls"].as_array().cloned().unwrap_or_default()
    }

    /// The first control with this mark, or whose label begins so.
    #[track_caller]
    pub fn control(&self, wanted: &str) -> Value {
        let fits = |it: &Value| it["mark"] == wanted || it["label"].as_str().unwrap().starts_with(wanted);
        self.controls()
            .into_iter()
            .find(fits)
            .unwrap_or_else(|| panic!("no {wanted:?} in {}", self.board["you"]))
    }

    pub fn request_for(&self, control: &Value) -> Value {
        json!({ "tap": { "prompt": self.prompt(), "tap": control["tap"] } })
    }

    pub async fn tap(&mut self, wanted: &str) {
        self.play(&self.control(wanted)).await;
    }

    pub async fn play(&mut self, control: &Value) {
        assert_eq!(self.ask(self.request_for(control)).await, json!({ "is": "done" }), "{control}");
    }

    pub async fn select(&mut self, seat: u8) {
        assert_eq!(self.ask(json!({ "select": seat })).await["is"], "done");
    }

    /// After this, everything that was committed before has been heard.
    pub async fn catch_up(&mut self) {
        self.ask(json!({ "tap": { "prompt": u32::MAX, "tap": "resume" } })).await;
        self.heard.pop();
    }
}
