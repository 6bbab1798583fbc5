//! The WebSocket gateway: sessions, shards, heartbeats, and resuming with a replay of missed events.

use std::collections::VecDeque;
use std::time::Instant;

use axum::extract::State as Shared;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{GatewayIntents, GuildId};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::directory::BOT;
use super::payloads;
use super::stand_in::StandIn;
use super::state::State;

/// A session that has missed more events than this cannot be resumed.
const REPLAY_LIMIT: usize = 1000;
pub const RESUME_PATH: &str = "/gateway/resume";

type Socket = UnboundedSender<Frame>;

/// How the gateway drops the bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disconnect {
    /// It may resume, and then hears what it missed.
    Resumable,
    /// It must identify anew, and what it missed is lost.
    SessionLost,
    /// It cannot connect at all until [`StandIn::heal`].
    HeldDown,
    /// A close with this code, or with none. It may resume.
    Closed(Option<u16>),
    /// The connection stays open but says nothing, and so do new ones until [`StandIn::heal`].
    Silent,
    /// It may resume, but until [`StandIn::heal`] new connections say nothing.
    Unanswered,
    /// Every session is called invalid until [`StandIn::heal`].
    InvalidSessions,
}

#[derive(Default)]
pub struct Gateway {
    sessions: Vec<Session>,
    /// The last disconnection, until it is healed.
    pub outage: Option<Disconnect>,
    /// Connections that are open, but neither hear nor speak.
    silenced: Vec<Socket>,
    pub logins: Vec<Instant>,
    pub has_no_logins_left: bool,
    pub visits_to_the_resume_url: usize,
    pub identifies: usize,
}

struct Session {
    id: String,
    shard: Shard,
    intents: GatewayIntents,
    sequence: u64,
    /// The latest events, the last of which has number `sequence`.
    recent: VecDeque<Frame>,
    socket: Option<Socket>,
}

/// Its number, and how many there are.
#[derive(Clone, Copy, Deserialize)]
struct Shard(u64, u64);

#[derive(Deserialize)]
struct Identify {
    token: String,
    intents: GatewayIntents,
    shard: Option<Shard>,
}

impl Shard {
    /// Direct messages go to shard 0.
    fn serves(self, server: Option<GuildId>) -> bool {
        server.map_or(0, |server| (server.get() >> 22) % self.1) == self.0
    }
}

fn text(json: &Value) -> Frame {
    Frame::Text(json.to_string().into())
}

fn invalid_session() -> Frame {
    text(&json!({ "op": 9, "d": false }))
}

fn close(code: u16, reason: &'static str) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: reason.into() }))
}

/// Whether the connection was still there.
fn send(socket: &Socket, frame: Frame) -> bool {
    socket.send(frame).is_ok()
}

impl Session {
    fn dispatch(&mut self, event: &str, data: &Value) -> bool {
        if !matches!(event, "READY" | "RESUMED" | "INTERACTION_CREATE") && !self.intents.guilds() {
            return false;
        }
        self.sequence += 1;
        let frame =
            Frame::Text(format!(r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#, self.sequence).into());
        if self.recent.len() == REPLAY_LIMIT {
            self.recent.pop_front();
        }
        self.recent.push_back(frame.clone());
        self.socket.as_ref().is_some_and(|socket| send(socket, frame))
    }

    fn hang_up(&mut self, code: Option<u16>) {
        if let Some(socket) = self.socket.take() {
            send(
                &socket,
                code.map_or(Frame::Close(None), |code| close(code, "The stand-in dropped the connection.")),
            );
        }
    }
}

impl Gateway {
    /// Sends an event to the shard that serves `server`, and tells whether that was connected.
    pub fn dispatch(&mut self, server: Option<GuildId>, event: &str, data: &Value) -> bool {
        let session = self.sessions.iter_mut().find(|session| session.shard.serves(server));
        session.is_some_and(|session| session.dispatch(event, data))
    }

    pub fn has_every_shard(&self) -> bool {
        let connected = self.sessions.iter().filter(|session| session.socket.is_some()).count() as u64;
        self.sessions.first().is_some_and(|session| session.shard.1 == connected)
    }

    pub fn disconnect(&mut self, how: Disconnect) {
        self.outage = Some(how);
        for session in &mut self.sessions {
            match how {
                Disconnect::Resumable | Disconnect::HeldDown | Disconnect::Unanswered => {
                    session.hang_up(Some(4000))
                }
                Disconnect::SessionLost => session.hang_up(Some(4009)),
                Disconnect::Closed(code) => session.hang_up(code),
                Disconnect::Silent => self.silenced.extend(session.socket.take()),
                Disconnect::InvalidSessions => {
                    _ = session.socket.take().map(|socket| send(&socket, invalid_session()))
                }
            }
        }
        if matches!(how, Disconnect::SessionLost | Disconnect::InvalidSessions) {
            self.sessions.clear();
        }
    }

    fn detach(&mut self, socket: &Socket) {
        self.silenced.retain(|silenced| !silenced.same_channel(socket));
        for session in &mut self.sessions {
            session.socket.take_if(|attached| attached.same_channel(socket));
        }
    }

    fn resume(&mut self, request: &Value, socket: &Socket) -> Option<()> {
        let session = self.sessions.iter_mut().find(|session| request["session_id"] == session.id)?;
        let missed = session.sequence.checked_sub(request["seq"].as_u64()?)?;
        let first_missed = session.recent.len().checked_sub(usize::try_from(missed).ok()?)?;
        session.hang_up(Some(4000));
        for frame in session.recent.range(first_missed..) {
            send(socket, frame.clone());
        }
        session.socket = Some(socket.clone());
        session.dispatch("RESUMED", &json!({}));
        Some(())
    }
}

impl State {
    pub(super) fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address)
    }

    fn greet(&mut self, socket: &Socket) {
        if matches!(self.gateway.outage, Some(Disconnect::Silent | Disconnect::Unanswered)) {
            return self.gateway.silenced.push(socket.clone());
        }
        let millis = self.options.heartbeat_interval.as_millis() as u64;
        send(socket, text(&json!({ "op": 10, "d": { "heartbeat_interval": millis } })));
    }

    fn check_token(&self, token: &str) -> Result<(), Frame> {
        let right = token.strip_prefix("Bot ").unwrap_or(token) == self.token;
        if right { Ok(()) } else { Err(close(4004, "Authentication failed.")) }
    }

    /// Handles a frame from the bot. The error is the frame with which to close.
    pub(super) fn hear(&mut self, frame: &str, socket: &Socket) -> Result<(), Frame> {
        let undecodable = |_| close(4002, "Error while decoding payload.");
        let frame: Value = serde_json::from_str(frame).map_err(undecodable)?;
        match frame["op"].as_u64() {
            _ if self.gateway.silenced.iter().any(|silenced| silenced.same_channel(socket)) => {}
            _ if self.gateway.outage == Some(Disconnect::HeldDown) => {
                return Err(close(4000, "The gateway is down."));
            }
            Some(1) => _ = send(socket, text(&json!({ "op": 11 }))),
            Some(2) => self.identify(Identify::deserialize(&frame["d"]).map_err(undecodable)?, socket)?,
            Some(3) => {} // A presence update, which nobody here can see.
            Some(6) => {
                self.check_token(frame["d"]["token"].as_str().unwrap_or_default())?;
                if self.gateway.resume(&frame["d"], socket).is_none() {
                    send(socket, invalid_session());
                }
            }
            _ => return Err(close(4001, "Unknown opcode.")),
        }
        Ok(())
    }

    fn identify(&mut self, request: Identify, socket: &Socket) -> Result<(), Frame> {
        let Identify { token, intents, shard } = request;
        self.check_token(&token)?;
        let shard = shard.unwrap_or(Shard(0, 1));
        if shard.0 >= shard.1 {
            return Err(close(4010, "Invalid shard."));
        } else if shard.1 < self.options.shards.into() {
            return Err(close(4011, "Sharding required."));
        } else if intents.is_privileged() {
            return Err(close(4014, "Disallowed intent(s)."));
        }

        self.gateway.logins.push(Instant::now());
        if self.gateway.outage == Some(Disconnect::InvalidSessions) {
            send(socket, invalid_session());
            return Ok(());
        }

        let id = format!("session-{}", self.next_snowflake());
        let servers: Vec<_> =
            self.servers.values().filter(|server| server.has_bot && shard.serves(Some(server.id))).collect();
        let unavailable: Vec<_> =
            servers.iter().map(|server| json!({ "id": server.id, "unavailable": true })).collect();
        let ready = json!({
            "v": 10, "user": payloads::user(self, BOT), "guilds": unavailable, "session_id": id,
            "resume_gateway_url": format!("ws://{}{RESUME_PATH}", self.address),
            "shard": [shard.0, shard.1],
            "application": { "id": BOT, "flags": 0 },
        });
        let recent = VecDeque::new();
        let mut session = Session { id, shard, intents, sequence: 0, recent, socket: Some(socket.clone()) };
        session.dispatch("READY", &ready);
        for server in servers {
            session.dispatch("GUILD_CREATE", &payloads::guild(self, server));
        }

        let sessions = &mut self.gateway.sessions;
        for mut replaced in sessions.extract_if(.., |old| old.shard.0 == shard.0 || old.shard.1 != shard.1) {
            replaced.socket.take_if(|old| old.same_channel(socket));
            replaced.hang_up(Some(4009));
        }
        sessions.push(session);
        self.gateway.identifies += 1;
        Ok(())
    }
}

pub async fn connect(Shared(stand_in): Shared<StandIn>, uri: Uri, upgrade: WebSocketUpgrade) -> Response {
    stand_in.change(|state| state.gateway.visits_to_the_resume_url += usize::from(uri.path() == RESUME_PATH));
    if stand_in.state().gateway.outage == Some(Disconnect::HeldDown) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(|connection| converse(stand_in, connection))
}

async fn converse(stand_in: StandIn, mut connection: WebSocket) {
    let (socket, mut outgoing) = unbounded_channel();
    stand_in.state().greet(&socket);
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => {
                if connection.send(frame).await.is_err() {
                    break;
                }
            }
            // After a close frame this reads on until the bot answers it, so that it surely arrives.
            incoming = connection.recv() => match incoming {
                Some(Ok(Frame::Text(frame))) => {
                    if let Err(closing) = stand_in.change(|state| state.hear(&frame, &socket)) {
                        send(&socket, closing);
                    }
                }
                Some(Ok(Frame::Close(_)) | Err(_)) | None => break,
                Some(Ok(_)) => {}
            },
        }
    }
    stand_in.change(|state| state.gateway.detach(&socket));
}
