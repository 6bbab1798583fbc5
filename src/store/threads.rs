//! The threads that own the connections, so that SQLite never blocks an async one.
//!
//! Writes that wait together share one transaction, and so one `fsync`. Each has a savepoint, so
//! one failure undoes no other's work. Nobody hears of success before the commit.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use tokio::sync::oneshot;

use super::{Db, OpenError, Result, StoreError};

/// Past this many waiting jobs, new ones are refused instead of answered late.
const QUEUE: usize = 4096;
const LARGEST_BATCH: usize = 64;
/// No move is stored while a checkpoint waits for readers.
const CHECKPOINT_PATIENCE: Duration = Duration::from_millis(50);

type Job = Box<dyn FnOnce(&Db) + Send>;
/// Runs inside the transaction (unless that could not begin), and returns how to answer after it.
type Write = Box<dyn FnOnce(Result<&Db>) -> Answer + Send>;
type Answer = Box<dyn FnOnce(Result<()>)>;

enum ForTheWriter {
    Write(Write),
    BetweenTransactions(Job),
}

#[derive(Clone)]
pub struct Store {
    reads: SyncSender<Job>,
    writes: SyncSender<ForTheWriter>,
}

impl Store {
    pub fn open(path: &Path) -> Result<Store, OpenError> {
        let writer = Db::open(path)?;
        let reader = Db::open_beside_writer(path)?;
        let (writes, waiting_writes) = sync_channel(QUEUE);
        let (reads, waiting_reads) = sync_channel::<Job>(QUEUE);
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
        self.writes.try_send(ForTheWriter::Write(Box::new(write))).map_err(|_| StoreError::Overloaded)?;
        answer.await.map_err(|_| StoreError::Panicked)?
    }

    /// Empties the WAL file, which holds earlier versions of every page. It fails during a long read.
    pub async fn empty_wal(&self) -> Result<()> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(move |db: &Db| drop(reply.send(db.checkpoint())));
        self.writes.try_send(ForTheWriter::BetweenTransactions(job)).map_err(|_| StoreError::Overloaded)?;
        answer.await.map_err(|_| StoreError::Panicked)?
    }
}

fn write_in_batches(db: &Db, waiting: &Receiver<ForTheWriter>) {
    while let Ok(first) = waiting.recv() {
        let begun = db.run("BEGIN IMMEDIATE", []);
        let mut answers = Vec::new();
        let mut afterwards = Vec::new();
        for next in std::iter::once(first).chain(waiting.try_iter().take(LARGEST_BATCH - 1)) {
            match next {
                ForTheWriter::Write(write) => {
                    answers.push(write(begun.clone().and_then(|()| db.still_in_transaction())));
                }
                ForTheWriter::BetweenTransactions(job) => afterwards.push(job),
            }
        }
        let committed = begun.and_then(|()| db.still_in_transaction()).and_then(|db| db.run("COMMIT", []));
        if !db.connection.is_autocommit() {
            let _ = db.run("ROLLBACK", []);
        }
        for answer in answers {
            answer(committed.clone());
        }
        afterwards.into_iter().for_each(|job| job(db));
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

    fn checkpoint(&self) -> Result<()> {
        let usual: u32 = self.connection.pragma_query_value(None, "busy_timeout", |row| row.get(0))?;
        self.connection.busy_timeout(CHECKPOINT_PATIENCE)?;
        let was_blocked = self.one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
        self.connection.busy_timeout(Duration::from_millis(usual.into()))?;
        if was_blocked? == Some(true) {
            return Err(StoreError::Sqlite("a reader still needs the WAL file".into()));
        }
        Ok(())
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
