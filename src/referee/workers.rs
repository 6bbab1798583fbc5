//! Threads for work that takes the processor. They yield to the async threads, which acknowledge clicks.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

type Job = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub struct Workers(Sender<Job>);

/// As a nice value.
#[derive(Clone, Copy)]
pub enum Urgency {
    /// Someone is looking at their screen for the result.
    Awaited = 4,
    Background = 14,
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

impl Workers {
    pub fn new(threads: usize, urgency: Urgency) -> Workers {
        let (jobs, queue) = channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..threads.max(1) {
            let queue = Arc::clone(&queue);
            std::thread::spawn(move || {
                // Only Linux keeps a nice value for each thread.
                #[cfg(target_os = "linux")]
                let _ = rustix::process::nice(urgency as i32);
                #[cfg(not(target_os = "linux"))]
                let _ = urgency;
                while let Some(job) = queue.lock().ok().and_then(|queue| queue.recv().ok()) {
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            });
        }
        Workers(jobs)
    }

    /// `None` if the work panicked.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        self.0.send(Box::new(move || drop(reply.send(work())))).ok()?;
        answer.await.ok()
    }
}
