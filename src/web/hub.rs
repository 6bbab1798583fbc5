//! What all pages share: the way from a key to its room, and from each commit to the room that shows it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;
use tokio::sync::mpsc::UnboundedReceiver;

use super::limits;
use super::rights::Discord;
use super::room::Room;
use crate::referee::{Error, Referee, Update, Urgency, Workers};
use crate::store::{BoardKey, KeyHash, Subject};
use crate::table::MatchId;

const TICK: Duration = Duration::from_secs(1);

pub struct Hub {
    pub referee: Referee,
    pub discord: Discord,
    pub writes: Semaphore,
    /// Makes replays, one at a time.
    pub background: Workers,
    key_checks: Semaphore,
    reads: Semaphore,
    requests: DefaultKeyedRateLimiter<KeyHash>,
    rooms: Mutex<HashMap<MatchId, Weak<Room>>>,
}

impl Hub {
    pub fn new(referee: Referee, discord: Discord) -> Hub {
        let quota = Quota::per_second(limits::REQUESTS_A_SECOND).allow_burst(limits::REQUESTS_AT_ONCE);
        Hub {
            referee,
            discord,
            writes: Semaphore::new(limits::WRITES),
            background: Workers::new(1, Urgency::Background),
            key_checks: Semaphore::new(limits::KEY_CHECKS),
            reads: Semaphore::new(limits::READS),
            requests: RateLimiter::keyed(quota),
            rooms: Mutex::default(),
        }
    }

    pub async fn find_key(&self, hash: KeyHash) -> Result<Option<BoardKey>, Error> {
        let _place = self.key_checks.acquire().await;
        self.referee.read(move |db| db.board_key(hash)).await
    }

    /// Counts a request, or a new page, against its key.
    pub fn allows_request(&self, key: &KeyHash) -> bool {
        self.requests.check_key(key).is_ok()
    }

    /// It lasts for as long as a page holds it.
    pub fn room(&self, id: MatchId) -> Arc<Room> {
        let mut rooms = self.rooms();
        rooms.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room::new(id));
            rooms.insert(id, Arc::downgrade(&room));
            room
        })
    }

    pub async fn refresh(&self, room: &Room) -> Result<(), Error> {
        room.refresh(&self.referee, &self.reads).await
    }

    /// Refreshes a room after each commit, and all of them when match time stops or goes on.
    pub async fn follow(self: Arc<Self>, mut updates: UnboundedReceiver<Update>) {
        let mut ticks = tokio::time::interval(TICK);
        let mut was_running = self.referee.clock.is_running();
        loop {
            let outdated: Vec<Arc<Room>> = tokio::select! {
                Some(Update { subject, .. }) = updates.recv() => match subject {
                    Subject::Match(id) => Vec::from_iter(self.rooms().get(&id).and_then(Weak::upgrade)),
                    Subject::Tournament(_) => continue,
                },
                _ = ticks.tick() => {
                    self.requests.retain_recent();
                    let mut rooms = self.rooms();
                    rooms.retain(|_, room| room.strong_count() > 0);
                    let is_running = self.referee.clock.is_running();
                    let has_changed = std::mem::replace(&mut was_running, is_running) != is_running;
                    rooms.values().filter(|_| has_changed).filter_map(Weak::upgrade).collect()
                }
            };
            for room in outdated {
                tokio::spawn(Arc::clone(&self).keep_refreshing(room));
            }
        }
    }

    /// If the database stays out of reach, the pages are closed, and so say that they are not live.
    async fn keep_refreshing(self: Arc<Self>, room: Arc<Room>) {
        let delays = ExponentialBuilder::new().with_min_delay(Duration::from_millis(100)).with_max_times(6);
        if (|| self.refresh(&room)).retry(delays).await.is_err() {
            room.latest.send_replace(None);
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<MatchId, Weak<Room>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
