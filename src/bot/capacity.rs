//! How much the bot takes on at once.

use std::sync::Arc;

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::referee::{Urgency, Workers};

/// Past this many unanswered interactions, new ones are politely refused instead of answered late.
const MAX_CALLS: usize = 256;
/// With this many unanswered, the processor has no time to spare.
const BUSY_CALLS: usize = 32;
/// Past this many waiting, background work is left undone.
const MAX_BACKGROUND_JOBS: usize = 4;

pub struct Capacity {
    calls: Semaphore,
    background: Workers,
    background_jobs: Arc<Semaphore>,
}

impl Capacity {
    pub fn new() -> Capacity {
        Capacity {
            calls: Semaphore::new(MAX_CALLS),
            background: Workers::new(1, Urgency::Background),
            background_jobs: Arc::new(Semaphore::new(MAX_BACKGROUND_JOBS)),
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
}
