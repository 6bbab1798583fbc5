//! How much the bot takes on at once.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::referee::{Urgency, Workers};
use crate::table::GuildId;

/// Past this many unanswered interactions, new ones are politely refused instead of answered late.
const MAX_CALLS: usize = 256;
/// With this many unanswered, the processor has no time to spare.
const BUSY_CALLS: usize = 32;
/// Past this many waiting, background work is left undone.
const MAX_BACKGROUND_JOBS: usize = 4;
/// Balance reports that are being made or wait. They are made one at a time, which bounds their memory.
const MAX_REPORTS: usize = 3;

pub struct Capacity {
    calls: Semaphore,
    background: Workers,
    background_jobs: Arc<Semaphore>,
    /// Apart from `background`, so that no result's replay waits for a report.
    reporter: Workers,
    reporting: Arc<Mutex<HashSet<GuildId>>>,
}

/// A server's turn to have a report made.
pub struct ReportPlace {
    guild: GuildId,
    among: Arc<Mutex<HashSet<GuildId>>>,
}

impl Drop for ReportPlace {
    fn drop(&mut self) {
        self.among.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.guild);
    }
}

impl Capacity {
    pub fn new() -> Capacity {
        Capacity {
            calls: Semaphore::new(MAX_CALLS),
            background: Workers::new(1, Urgency::Background),
            background_jobs: Arc::new(Semaphore::new(MAX_BACKGROUND_JOBS)),
            reporter: Workers::new(1, Urgency::Background),
            reporting: Arc::default(),
        }
    }

    /// A place for one interaction, if there is one.
    pub fn admit(&self) -> Option<SemaphorePermit<'_>> {
        self.calls.try_acquire().ok()
    }

    /// Waits for the interactions that are being served, and admits no more while the result is held.
    pub async fn drain(&self) -> Option<SemaphorePermit<'_>> {
        self.calls.acquire_many(MAX_CALLS as u32).await.ok()
    }

    /// Runs slow work that can be done without, such as a GIF. `None` if there is no time for it.
    pub async fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        if self.calls.available_permits() + BUSY_CALLS < MAX_CALLS {
            return None;
        }
        let place = Arc::clone(&self.background_jobs).try_acquire_owned().ok()?;
        // The work keeps its place even if its caller stops waiting.
        self.background.run(move || (work(), place).0).await
    }

    /// A server has one place at most.
    pub fn admit_report(&self, guild: GuildId) -> Option<ReportPlace> {
        let mut servers = self.reporting.lock().unwrap_or_else(PoisonError::into_inner);
        let is_admitted = servers.len() < MAX_REPORTS && servers.insert(guild);
        is_admitted.then(|| ReportPlace { guild, among: Arc::clone(&self.reporting) })
    }

    /// `None` if the work panicked.
    pub async fn report<T: Send + 'static>(
        &self,
        place: ReportPlace,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        self.reporter.run(move || (work(), place).0).await
    }
}
