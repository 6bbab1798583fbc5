//! One WebSocket to the gateway, from its greeting to the reason why it ended.

use std::time::Duration;

use reqwest::Url;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::futures::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// How long Discord has to greet, or to acknowledge a heartbeat.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
pub(super) const IDENTIFY: u8 = 2;
pub(super) const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: u8 = 11;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Why a connection ended, which says what comes next.
#[derive(Debug, thiserror::Error)]
pub(super) enum End {
    /// The session may be resumed.
    #[error("{0}")]
    Dropped(String),
    #[error("Discord ended the session")]
    SessionLost,
    #[error(transparent)]
    Fatal(Fatal),
}

/// A close that connecting again cannot mend.
#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error("Discord rejected the token")]
    BadToken,
    #[error("code {code}: {reason}")]
    Refused { code: u16, reason: String },
}

#[derive(Deserialize)]
pub(super) struct Payload {
    op: u8,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    pub event: Option<String>,
    #[serde(rename = "d", default)]
    pub data: Value,
}

pub(super) struct Connection {
    socket: Socket,
    /// The number of the session's last event, which heartbeats and a resumption name.
    pub sequence: Option<u64>,
    heartbeat_every: Duration,
    next_heartbeat: Instant,
    /// When the oldest heartbeat that is not yet acknowledged was sent.
    unacknowledged: Option<Instant>,
}

impl Connection {
    pub async fn open(url: &str, sequence: Option<u64>) -> Result<Connection, End> {
        let greeted = async {
            let mut url = Url::parse(url).map_err(dropped)?;
            url.set_query(Some("v=10&encoding=json"));
            // A large server is described in one frame.
            let any_size = WebSocketConfig { max_frame_size: None, ..WebSocketConfig::default() };
            let (mut socket, _) =
                connect_async_with_config(url.as_str(), Some(any_size), true).await.map_err(dropped)?;
            let hello = receive(&mut socket).await?;
            let millis = hello.data["heartbeat_interval"].as_u64().filter(|_| hello.op == HELLO);
            Ok((socket, Duration::from_millis(millis.ok_or_else(|| dropped("Discord sent no greeting"))?)))
        };
        let (socket, heartbeat_every) =
            timeout(PATIENCE, greeted).await.unwrap_or_else(|_| Err(dropped("Discord did not answer")))?;
        // Discord asks for this, so that bots that were dropped together do not beat together.
        let next_heartbeat = Instant::now() + heartbeat_every.mul_f64(rand::random());
        Ok(Connection { socket, sequence, heartbeat_every, next_heartbeat, unacknowledged: None })
    }

    pub async fn send(&mut self, op: u8, data: Value) -> Result<(), End> {
        let frame = Frame::Text(json!({ "op": op, "d": data }).to_string());
        timeout(PATIENCE, self.socket.send(frame)).await.map_err(dropped)?.map_err(dropped)
    }

    /// The next event. Meanwhile it keeps the heartbeat, by which it judges whether Discord is there.
    pub async fn next_event(&mut self) -> Result<Payload, End> {
        loop {
            if Instant::now() >= self.next_heartbeat {
                self.beat().await?;
            }
            let dead_at = self.unacknowledged.map(|sent| sent + PATIENCE);
            let wake_at = dead_at.map_or(self.next_heartbeat, |dead_at| dead_at.min(self.next_heartbeat));
            let payload = tokio::select! {
                // On a stalled machine, the acknowledgement may be waiting to be read.
                biased;
                payload = receive(&mut self.socket) => payload?,
                () = sleep_until(wake_at) => {
                    if dead_at == Some(wake_at) {
                        return Err(dropped("a heartbeat was not acknowledged"));
                    }
                    continue;
                }
            };
            match payload.op {
                DISPATCH => {
                    self.sequence = payload.sequence.or(self.sequence);
                    return Ok(payload);
                }
                HEARTBEAT => self.beat().await?,
                HEARTBEAT_ACK => self.unacknowledged = None,
                INVALID_SESSION if payload.data != true => return Err(End::SessionLost),
                INVALID_SESSION | RECONNECT => return Err(dropped("Discord asked for a new connection")),
                _ => {}
            }
        }
    }

    /// Ends the session, so that Discord shows the bot as offline at once. Merely dropping keeps it.
    pub async fn log_out(mut self) {
        let goodbye = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        let _ = self.socket.close(Some(goodbye)).await;
    }

    async fn beat(&mut self) -> Result<(), End> {
        self.next_heartbeat = Instant::now() + self.heartbeat_every;
        self.unacknowledged.get_or_insert_with(Instant::now);
        self.send(HEARTBEAT, json!(self.sequence)).await
    }
}

async fn receive(socket: &mut Socket) -> Result<Payload, End> {
    loop {
        match socket.next().await.transpose().map_err(dropped)? {
            Some(Frame::Text(text)) => match serde_json::from_str(&text) {
                Ok(payload) => return Ok(payload),
                // Resuming would only bring it again.
                Err(error) => tracing::error!(%error, "a frame from the gateway could not be read"),
            },
            Some(Frame::Close(Some(frame))) => return Err(closed(frame.code.into(), &frame.reason)),
            Some(Frame::Close(None)) | None => return Err(dropped("closed without a code")),
            Some(_) => {}
        }
    }
}

fn closed(code: u16, reason: &str) -> End {
    match code {
        4004 => End::Fatal(Fatal::BadToken),
        4010..=4014 => End::Fatal(Fatal::Refused { code, reason: reason.to_owned() }),
        4007 | 4009 => End::SessionLost,
        _ => End::Dropped(format!("closed with code {code}")),
    }
}

pub(super) fn dropped(cause: impl ToString) -> End {
    End::Dropped(cause.to_string())
}
