//! One open page, from its key to its last board.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Message;
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, watch};
use tokio::time::{Instant, interval_at, sleep, timeout};

use super::hub::Hub;
use super::limits::{HEARTBEAT, STRANGERS_TIME};
use super::protocol::{Hello, PageRequest};
use super::replay::Replay;
use super::rights::{self, Role};
use super::room::{Room, Snapshot};
use super::scene::{self, Look};
use super::socket::{Gone, Socket};
use super::{taps, words};
use crate::locale::{Lang, t};
use crate::play::{Problem, check_replayable, keys};
use crate::store::{BoardKey, KeyHash};
use crate::table::Refusal;

/// A page that is over its limit is not listened to for this long.
const PENALTY: Duration = Duration::from_millis(250);
/// On a busy machine a replay may get no processor at all.
const REPLAY_WAIT: Duration = Duration::from_secs(20);

struct Session<'a> {
    hub: &'a Hub,
    socket: Socket,
    room: Arc<Room>,
    latest: watch::Receiver<Option<Arc<Snapshot>>>,
    key: KeyHash,
    lang: Lang,
    look: Look,
    /// The hash of the last board. The same is never sent again, or its coming would tell of a secret.
    sent: Option<u64>,
    hasher: RandomState,
}

/// Without a hub, no key is right. `stranger` is the place that a page has until it has shown one.
pub async fn serve(
    hub: Option<&Hub>,
    mut socket: Socket,
    stranger: OwnedSemaphorePermit,
) -> Result<(), Gone> {
    let key = timeout(STRANGERS_TIME, identify(hub, &mut socket)).await.or(Err(Gone))??;
    let Some((hub, key)) = hub.zip(key) else { return deny(&mut socket).await };
    drop(stranger);
    if !hub.allows_request(&key.hash) {
        return Err(Gone);
    }
    let room = hub.room(key.of);
    let lang = Lang::choose(None, &key.rights.language);
    let latest = room.latest.subscribe();
    let look = Look::default();
    Session { hub, socket, room, latest, key: key.hash, lang, look, sent: None, hasher: RandomState::new() }
        .run()
        .await
}

async fn identify(hub: Option<&Hub>, socket: &mut Socket) -> Result<Option<BoardKey>, Gone> {
    let hello = socket.hear().await?.and_then(|text| serde_json::from_str::<Hello>(&text).ok());
    let Some((hub, Hello { key })) = hub.zip(hello) else { return Ok(None) };
    // A key that could not be looked up is not wrong: the page will try again.
    hub.find_key(keys::hash_of(&key)).await.or(Err(Gone))
}

/// The one answer to a key that is wrong, replaced, expired or missing.
async fn deny<T>(socket: &mut Socket) -> Result<T, Gone> {
    socket.say(json!({ "is": "denied" })).await.and(Err(Gone))
}

impl Session<'_> {
    async fn run(&mut self) -> Result<(), Gone> {
        self.hub.refresh(&self.room).await.or(Err(Gone))?;
        let (snapshot, _) = self.check_rights().await?;
        let mut replaced = self.room.admit(self.key);
        self.socket.say(scene::welcome(&snapshot.context.table, self.lang)).await?;
        drop(snapshot);
        self.show().await?;
        let mut heartbeats = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        let mut heard_at = Instant::now();
        loop {
            tokio::select! {
                _ = self.latest.changed() => self.show().await?,
                heard = self.socket.hear() => {
                    if let Some(text) = heard? {
                        self.answer(serde_json::from_str(&text).or(Err(Gone))?).await?;
                    } else if !self.hub.allows_request(&self.key) {
                        sleep(PENALTY).await;
                    }
                    heard_at = Instant::now();
                }
                _ = heartbeats.tick() => {
                    if heard_at.elapsed() > 3 * HEARTBEAT {
                        return Err(Gone);
                    }
                    self.beat().await?;
                }
                _ = &mut replaced => return self.socket.say(json!({ "is": "replaced" })).await,
            }
        }
    }

    /// The match as last read, and what the key allows in it. A key that allows nothing ends the session.
    async fn check_rights(&mut self) -> Result<(Arc<Snapshot>, Role), Gone> {
        let snapshot = self.latest.borrow().clone().ok_or(Gone)?;
        let key = snapshot.keys.iter().find(|key| key.hash == self.key);
        match key.and_then(|key| rights::role(key, &snapshot.context.table, &self.hub.discord)) {
            Some(role) => Ok((snapshot, role)),
            None => deny(&mut self.socket).await,
        }
    }

    async fn show(&mut self) -> Result<(), Gone> {
        self.latest.mark_unchanged();
        let (snapshot, role) = self.check_rights().await?;
        let shared = snapshot.shared(self.lang, &self.hub.discord);
        let fields = scene::board(shared, role, self.look, self.room.replay.get().map(|replay| &**replay));
        let hash = Some(self.hasher.hash_one(&fields));
        if std::mem::replace(&mut self.sent, hash) == hash {
            return Ok(());
        }
        let now = if shared.has_clocks() {
            format!(r#","now":{}"#, self.hub.referee.clock.now().0)
        } else {
            String::new()
        };
        self.socket.send(Message::text(format!(r#"{{"is":"board",{fields}{now}}}"#))).await
    }

    /// A browser answers the ping by itself, but lets its page see only the message.
    async fn beat(&mut self) -> Result<(), Gone> {
        self.check_rights().await?;
        self.socket.send(Message::Ping(Default::default())).await?;
        self.socket.say(json!({ "is": "beat", "now": self.hub.referee.clock.now().0 })).await
    }

    async fn answer(&mut self, request: PageRequest) -> Result<(), Gone> {
        if !self.hub.allows_request(&self.key) {
            self.socket.say(json!({ "is": "refused", "words": t!(self.lang, "live-too-fast") })).await?;
            sleep(PENALTY).await;
            return Ok(());
        }
        let result = self.carry_out(request).await?;
        self.show().await?;
        let Err(problem) = result else { return self.socket.say(json!({ "is": "done" })).await };
        if problem.is_fault() {
            tracing::error!(id = %self.room.id, %problem, "a request from the live board failed");
        }
        self.socket.say(json!({ "is": "refused", "words": words::refusal(self.lang, &problem) })).await
    }

    async fn carry_out(&mut self, request: PageRequest) -> Result<Result<(), Problem>, Gone> {
        if let PageRequest::Tap { .. } = request
            && let Err(error) = self.hub.refresh(&self.room).await
        {
            return Ok(Err(error.into()));
        }
        let (snapshot, role) = self.check_rights().await?;
        let table = &snapshot.context.table;
        match request {
            PageRequest::Tap { prompt, tap } => {
                let Role::Player(player) = role else { return Ok(Err(Refusal::NotPlaying.into())) };
                let place = self.hub.writes.acquire().await;
                let result = taps::carry_out(&self.hub.referee, table, player, prompt, tap).await;
                drop(place);
                self.look.selected = self.look.selected.filter(|_| result.is_err());
                // The board comes before the answer, so that the next tap is made on it.
                // If this fails, the commit's own refresh tries again.
                let _ = self.hub.refresh(&self.room).await;
                return Ok(result);
            }
            PageRequest::Replay | PageRequest::Seek(_) => {
                let load = self
                    .room
                    .replay
                    .get_or_try_init(|| Replay::load(&self.hub.referee, &self.hub.background, table));
                let loaded = async {
                    check_replayable(table)?;
                    timeout(REPLAY_WAIT, load).await.or(Err(Problem::Overloaded))?
                };
                match (loaded.await, request) {
                    (Err(problem), _) => return Ok(Err(problem)),
                    (Ok(_), PageRequest::Seek(step)) => self.look.step = Some(step),
                    (Ok(replay), _) => self.socket.say(replay.outline(self.lang)).await?,
                }
            }
            PageRequest::Select(seat) => self.look.selected = Some(seat),
            PageRequest::Describe(in_words) => self.look.in_words = in_words,
            PageRequest::Ping => self.beat().await?,
        }
        Ok(Ok(()))
    }
}
