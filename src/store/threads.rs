//! The threads that own the connections, so that SQLite never blocks an async one.
//!
//! Writes that wait together share one transaction, and so one `fsync`. Each has a savepoint, so
//! one failure undoes no other's work. Nobody hears of success before the commit.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use tokio::sync::oneshot;

use super::{Db, OpenError, Result, StoreError};

/// Past this many waiting jobs, new ones are refused instead of answered late.
const QUEUE: usize = 4096;
const LARGEST_BATCH: usize = 64;

type Read = Box<dyn FnOnce(&Db) + Send>;
/// Runs inside the transaction (unless that could not begin), and returns how to answer after it.
type Write = Box<dyn FnOnce(Result<&Db>) -> Answer + Send>;
type Answer = Box<dyn FnOnce(Result<()>)>;

#[derive(Clone)]
pub struct Store {
    reads: SyncSender<Read>,
    writes: SyncSender<Write>,
}

impl Store {
    pub fn open(path: &Path) -> Result<Store, OpenError> {
        let writer = Db::open(path)?;
        let reader = Db::open_to_read(path)?;
        let (writes, waiting_writes) = sync_channel(QUEUE);
        let (reads, waiting_reads) = sync_channel::<Read>(QUEUE);
        std::thread::spawn(move || write_in_batches(&writer, &waiting_writes));
        std::thread::spawn(move || waiting_reads.iter().for_each(|read| read(&reader)));
        Ok(Store { reads, writes })
    }

    /// Runs queries on one snapshot of what is committed.
    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let read = move |db: &Db| drop(reply.send(db.in_savepoint(job)));
        self.reads.try_send(Box::new(read)).map_err(|_| StoreError::Overloaded)?;
        answer.await.map_err(|_| StoreError::Panicked)?
    }

    /// Runs `job` atomically. On `Ok` its changes are on disk; on `Err` there are none.
    pub async fn write<T, E>(&self, job: impl FnOnce(&Db) -> Result<T, E> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        let write = move |db: Result<&Db>| -> Answer {
            let result = db.map_err(E::from).and_then(|db| db.in_savepoint(job));
            Box::new(move |committed| drop(reply.send(committed.map_err(E::from).and(result))))
        };
        self.writes.try_send(Box::new(write)).map_err(|_| StoreError::Overloaded)?;
        answer.await.map_err(|_| StoreError::Panicked)?
    }
}

fn write_in_batches(db: &Db, waiting: &Receiver<Write>) {
    while let Ok(first) = waiting.recv() {
        let begun = db.run("BEGIN IMMEDIATE", []);
        let batch = std::iter::once(first).chain(waiting.try_iter().take(LARGEST_BATCH - 1));
        let answers: Vec<Answer> =
            batch.map(|write| write(begun.clone().and_then(|()| db.still_in_transaction()))).collect();
        let committed = begun.and_then(|()| db.still_in_transaction()).and_then(|db| db.run("COMMIT", []));
        if !db.connection.is_autocommit() {
            let _ = db.run("ROLLBACK", []);
        }
        for answer in answers {
            answer(committed.clone());
        }
    }
}

impl Db {
    /// On a full disk SQLite may roll the whole transaction back. Later jobs must not run outside it.
    fn still_in_transaction(&self) -> Result<&Db> {
        if self.connection.is_autocommit() {
            return Err(StoreError::Sqlite("the transaction was rolled back; is the disk full?".into()));
        }
        Ok(self)
    }

    /// Runs `job`, and undoes its writes if it fails.
    pub fn in_savepoint<T, E: From<StoreError>>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E>,
    ) -> Result<T, E> {
        self.run("SAVEPOINT job", [])?;
        let result =
            catch_unwind(AssertUnwindSafe(|| job(self))).unwrap_or_else(|_| Err(StoreError::Panicked.into()));
        if result.is_err() {
            let _ = self.run("ROLLBACK TO job", []);
        }
        let released = self.run("RELEASE job", []);
        result.and_then(|value| Ok(released.map(|()| value)?))
    }
}
