//! The referee itself: the way from async code to a [`Transaction`], and what follows a commit.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use prometheus_client::metrics::counter::Counter;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::computer::Thinking;
use super::names::CheckedNames;
use super::transaction::FollowUp;
use super::{Error, Limits, MatchClock, Transaction, Update};
use crate::store::{Db, LostTime, Store, StoreError, wall_time};
use crate::table::{Change, MatchId, Refusal, Table, WallTime};

/// Clones share one database and one clock.
#[derive(Clone)]
pub struct Referee {
    pub clock: Arc<MatchClock>,
    pub limits: Limits,
    /// Log entries committed since the start.
    pub entries: Counter,
    pub(super) store: Store,
    pub(super) thinking: Arc<Thinking>,
    pub(super) lost_times: Arc<[LostTime]>,
    pub(super) checked_names: Arc<CheckedNames>,
    listeners: Arc<Mutex<Vec<UnboundedSender<Update>>>>,
}

/// The result of a committed transaction.
pub struct Committed<T> {
    pub value: T,
    pub announcement: Announcement,
}

/// Listeners hear of a commit, and the computer starts thinking, when this is dropped.
/// Until then, a front end can get ready to answer whoever caused the commit.
pub struct Announcement {
    follow_up: FollowUp,
    referee: Referee,
}

impl Drop for Announcement {
    fn drop(&mut self) {
        for update in self.follow_up.updates.drain(..) {
            self.referee.listeners().retain(|listener| listener.send(update.clone()).is_ok());
        }
        for id in self.follow_up.computer_turns.drain(..) {
            self.referee.let_the_computer_play(id);
        }
    }
}

impl Referee {
    pub async fn new(store: Store, limits: Limits) -> Result<Referee, Error> {
        let referee = Referee {
            clock: Arc::new(MatchClock::stopped_at(store.read(Db::heartbeat).await?)),
            limits,
            entries: Counter::default(),
            lost_times: store.read(Db::lost_times).await?.into(),
            store,
            thinking: Arc::new(Thinking::new()),
            checked_names: Arc::default(),
            listeners: Arc::default(),
        };
        referee.retry_matches_set_aside().await?;
        referee.finish_restore().await?;
        tokio::spawn(referee.clone().finish_erasures());
        Ok(referee)
    }

    /// Tells of each later change to a match, and of news of a tournament. Each front end has its own.
    pub fn subscribe(&self) -> UnboundedReceiver<Update> {
        let (listener, updates) = unbounded_channel();
        self.listeners().push(listener);
        updates
    }

    fn listeners(&self) -> MutexGuard<'_, Vec<UnboundedSender<Update>>> {
        self.listeners.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `work` in one transaction.
    pub async fn transact<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Transaction<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<Committed<T>, Error> {
        let clock = Arc::clone(&self.clock);
        let limits = self.limits;
        let job = move |db: &Db| {
            let dice = rand::make_rng();
            let mut tx = Transaction {
                db,
                now: clock.now(),
                wall_time: WallTime(wall_time()),
                limits,
                dice,
                follow_up: FollowUp::default(),
            };
            Ok((work(&mut tx)?, tx.follow_up))
        };
        let (value, follow_up) = self.set_aside_if_unreadable(self.store.write(job).await).await?;
        self.entries.inc_by(follow_up.entries);
        Ok(Committed { value, announcement: Announcement { follow_up, referee: self.clone() } })
    }

    /// Changes one match, and returns it as it then is.
    pub async fn change(
        &self,
        id: MatchId,
        edit: impl FnOnce(&mut Change<'_>) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<Committed<Table>, Error> {
        self.transact(move |tx| tx.change(id, edit)).await
    }

    /// Changes one match in a way that cannot be refused.
    pub async fn adjust(
        &self,
        id: MatchId,
        edit: impl FnOnce(&mut Change<'_>) + Send + 'static,
    ) -> Result<(), Error> {
        self.transact(move |tx| tx.adjust(id, edit)).await.map(drop)
    }

    /// Runs queries on what is committed. Its connection cannot write.
    pub async fn read<T: Send + 'static>(
        &self,
        queries: impl FnOnce(&Db) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, Error> {
        self.set_aside_if_unreadable(self.store.read(queries).await.map_err(Error::from)).await
    }

    pub async fn table(&self, id: MatchId) -> Result<Table, Error> {
        self.read(move |db| db.table(id)).await?.ok_or(Error::NoSuchMatch)
    }

    /// Sets a match aside when it proves unreadable, so that the others go on.
    async fn set_aside_if_unreadable<T>(&self, result: Result<T, Error>) -> Result<T, Error> {
        if let Err(Error::Store(StoreError::Unreadable { id, cause })) = &result {
            let id = *id;
            let kept = cause.clone();
            if self.store.write(move |db| db.set_aside(id, &kept)).await? {
                tracing::error!(%id, cause, "a match cannot be read, and is set aside");
            }
        }
        result
    }
}
