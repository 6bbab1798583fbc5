//! One shard's loop: connect, resume or log in, pass events on, and wait before trying again.

use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use serde_json::json;
use serenity::all::GatewayIntents;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::connection::{Connection, End, Fatal, IDENTIFY, PATIENCE, Payload, RESUME, dropped};
use super::events::{self, Event};
use super::logins::{self, Logins};
use crate::bot::discord::client::Discord;

const LONGEST_RETRY: Duration = Duration::from_secs(30);
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_max_delay(LONGEST_RETRY)
    .without_max_times();
/// After a connection that worked this long, the waits between connections start again from the shortest.
const LASTING_CONNECTION: Duration = Duration::from_secs(10);
/// Likewise for a session, and the waits between logins.
const LASTING_SESSION: Duration = Duration::from_secs(10 * 60);
/// The address for resuming is that of one machine, which may be gone.
const ATTEMPTS_AT_THE_RESUME_URL: u32 = 3;
/// Discord greets but will not resume: after this many tries the session counts as lost.
const UNANSWERED_RESUMES: u32 = 5;

/// What all shards have in common.
pub(super) struct Shared {
    pub discord: Discord,
    pub url: String,
    pub total: u32,
    pub logins: Logins,
    pub events: UnboundedSender<Event>,
    /// How many of them are connected.
    pub connected: watch::Sender<u32>,
}

pub(super) struct Shard {
    shared: Arc<Shared>,
    number: u32,
    connection: Option<Connection>,
    connected_since: Option<Instant>,
    session: Option<Session>,
    last_login: Option<Instant>,
    short_sessions: u32,
}

struct Session {
    id: String,
    resume_url: String,
    sequence: Option<u64>,
    /// Since it was last connected. The second leaves out those that found no gateway at all.
    failed_resumes: u32,
    resumes_sent: u32,
}

impl Shard {
    pub fn new(shared: Arc<Shared>, number: u32) -> Shard {
        Shard {
            shared,
            number,
            connection: None,
            connected_since: None,
            session: None,
            last_login: None,
            short_sessions: 0,
        }
    }

    /// Ends only if connecting again cannot help.
    pub async fn stay_connected(&mut self) -> Fatal {
        let mut delays = RETRIES.build();
        loop {
            let Err(end) = self.converse().await;
            if self.disconnect() >= LASTING_CONNECTION {
                delays = RETRIES.build();
            }
            let delay = delays.next().unwrap_or(LONGEST_RETRY);
            tracing::warn!(shard = self.number, cause = %end, "a connection to the gateway ended");
            match end {
                End::Dropped(_) => _ = self.session.take_if(|it| it.resumes_sent >= UNANSWERED_RESUMES),
                End::SessionLost => self.session = None,
                End::Fatal(fatal) => return fatal,
            }
            sleep(delay).await;
        }
    }

    pub async fn hang_up(self) {
        if let Some(connection) = self.connection {
            connection.log_out().await;
        }
    }

    async fn converse(&mut self) -> Result<std::convert::Infallible, End> {
        self.connection = Some(match self.session.as_mut() {
            Some(session) => session.resume(&self.shared).await?,
            None => self.log_in().await?,
        });
        while let Some(connection) = &mut self.connection {
            let next = connection.next_event();
            let payload = match self.connected_since {
                Some(_) => next.await?,
                None => timeout(2 * PATIENCE, next).await.map_err(|_| dropped("no session began"))??,
            };
            self.hear(payload);
        }
        Err(dropped("there is no connection"))
    }

    async fn log_in(&mut self) -> Result<Connection, End> {
        if let Some(last) = self.last_login.take() {
            self.short_sessions = if last.elapsed() < LASTING_SESSION { self.short_sessions + 1 } else { 0 };
            sleep_until(last + logins::spacing(self.short_sessions)).await;
        }
        let turn = self.shared.logins.wait_for_turn().await;
        let mut connection = Connection::open(&self.shared.url, None).await?;
        turn.used();
        self.last_login = Some(Instant::now());
        let identity = json!({
            "token": self.shared.discord.token(),
            "intents": GatewayIntents::GUILDS.bits(),
            "shard": [self.number, self.shared.total],
            "properties": { "os": std::env::consts::OS, "browser": "faceoff", "device": "faceoff" },
        });
        connection.send(IDENTIFY, identity).await.map(|()| connection)
    }

    fn hear(&mut self, Payload { event, data, .. }: Payload) {
        let name = event.unwrap_or_default();
        if name == "READY" {
            let text = |key: &str| data[key].as_str().unwrap_or_default().to_owned();
            let resume_url = text("resume_gateway_url");
            self.session = Some(Session {
                id: text("session_id"),
                resume_url,
                sequence: None,
                failed_resumes: 0,
                resumes_sent: 0,
            });
        }
        for event in events::read(&self.shared.discord, &name, data) {
            // Nobody listens once the bot is stopping.
            let _ = self.shared.events.send(event);
        }
        if matches!(&*name, "READY" | "RESUMED") && self.connected_since.replace(Instant::now()).is_none() {
            self.session
                .iter_mut()
                .for_each(|session| (session.failed_resumes, session.resumes_sent) = (0, 0));
            self.shared.connected.send_modify(|count| *count += 1);
        }
    }

    /// Returns how long the connection worked.
    fn disconnect(&mut self) -> Duration {
        if let (Some(connection), Some(session)) = (self.connection.take(), &mut self.session) {
            session.sequence = connection.sequence;
        }
        let Some(since) = self.connected_since.take() else { return Duration::ZERO };
        self.shared.connected.send_modify(|count| *count -= 1);
        since.elapsed()
    }
}

impl Session {
    async fn resume(&mut self, shared: &Shared) -> Result<Connection, End> {
        let url =
            if self.failed_resumes < ATTEMPTS_AT_THE_RESUME_URL { &self.resume_url } else { &shared.url };
        self.failed_resumes += 1;
        let mut connection = Connection::open(url, self.sequence).await?;
        self.resumes_sent += 1;
        let request = json!({ "token": shared.discord.token(), "session_id": self.id, "seq": self.sequence });
        connection.send(RESUME, request).await.map(|()| connection)
    }
}
