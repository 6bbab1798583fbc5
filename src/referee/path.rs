//! The referee itself: the way from async code to a [`Desk`], and what follows a commit.

use std::sync::Arc;

use prometheus_client::metrics::counter::Counter;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::computer::Thinking;
use super::desk::Aftermath;
use super::{Desk, Error, Limits, MatchClock};
use crate::store::{Db, Lane, Store, StoreError};
use crate::table::{Change, MatchId, Refusal, Table};

#[derive(Clone)]
pub struct Referee {
    pub store: Store,
    pub clock: Arc<MatchClock>,
    /// Log entries committed since the start.
    pub entries: Counter,
    pub(super) thinking: Arc<Thinking>,
    limits: Limits,
    mail: UnboundedSender<Lane>,
}

/// The result of a committed transaction.
///
/// Delivery and the computer start when it is dropped. Until then its holder can offer the sender an
/// interaction as a cheaper route.
pub struct Ruling<T> {
    pub value: T,
    aftermath: Aftermath,
    referee: Referee,
}

impl<T> Drop for Ruling<T> {
    fn drop(&mut self) {
        for lane in self.aftermath.lanes.drain(..) {
            // Nobody listens only while shutting down, and the outbox keeps the intent.
            let _ = self.referee.mail.send(lane);
        }
        for id in self.aftermath.computer_turns.drain(..) {
            self.referee.let_the_computer_play(id);
        }
    }
}

impl Referee {
    /// Also returns the lanes that get something to deliver, as they do.
    pub async fn new(store: Store, limits: Limits) -> Result<(Referee, UnboundedReceiver<Lane>), Error> {
        let clock = Arc::new(MatchClock::stopped_at(store.read(Db::heartbeat).await?));
        let (mail, lanes) = unbounded_channel();
        let thinking = Arc::new(Thinking::new());
        let referee = Referee { store, clock, entries: Counter::default(), thinking, limits, mail };
        referee.transact(bring_back_readable_matches).await?;
        Ok((referee, lanes))
    }

    /// Runs `work` in one transaction.
    pub async fn transact<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Desk<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<Ruling<T>, Error> {
        let (clock, limits) = (Arc::clone(&self.clock), self.limits);
        let job = move |db: &Db| {
            let mut desk = Desk { db, now: clock.now(), limits, aftermath: Aftermath::default() };
            Ok((work(&mut desk)?, desk.aftermath))
        };
        let (value, aftermath) = self.watch(self.store.write(job).await).await?;
        self.entries.inc_by(aftermath.entries);
        Ok(Ruling { value, aftermath, referee: self.clone() })
    }

    /// Changes one match.
    pub async fn change<T: Send + 'static>(
        &self,
        id: MatchId,
        edit: impl FnOnce(&mut Change<'_>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Ruling<(Table, T)>, Error> {
        self.transact(move |desk| desk.change(id, edit)).await
    }

    /// Changes one match in a way that cannot be refused.
    pub async fn adjust(
        &self,
        id: MatchId,
        edit: impl FnOnce(&mut Change<'_>) + Send + 'static,
    ) -> Result<(), Error> {
        self.transact(move |desk| desk.adjust(id, edit)).await.map(drop)
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Runs queries on what is committed.
    pub async fn read<T: Send + 'static>(
        &self,
        queries: impl FnOnce(&Db) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, Error> {
        self.watch(self.store.read(queries).await.map_err(Error::from)).await
    }

    pub async fn table(&self, id: MatchId) -> Result<Table, Error> {
        self.read(move |db| db.table(id)).await?.ok_or(Error::NoSuchMatch)
    }

    /// Sets a match aside when it proves unreadable, so that the others go on.
    async fn watch<T>(&self, result: Result<T, Error>) -> Result<T, Error> {
        if let Err(Error::Store(StoreError::Unreadable { id, cause })) = &result {
            tracing::error!(%id, cause, "a match cannot be read, and is set aside");
            let (id, cause) = (*id, cause.clone());
            self.store.write(move |db| db.set_aside(id, &cause)).await?;
        }
        result
    }
}

/// A repair or an upgrade may have made a match readable again.
fn bring_back_readable_matches(desk: &mut Desk<'_>) -> Result<(), Error> {
    for table in desk.db.tables(desk.db.matches_set_aside()?.into_iter().map(|(id, _)| id))? {
        desk.db.save(&table, None)?;
        // Whatever it had yet to send went when it was set aside. If its state still makes no sense,
        // the next use sets it aside again.
        if table.status.is_open() {
            let _ = desk.adjust(table.id, |change| change.show());
        }
        tracing::info!(id = %table.id, "a match that was set aside can be read again");
    }
    Ok(())
}
