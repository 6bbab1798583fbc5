//! Threads for work that takes the processor. They yield to the async threads, which acknowledge clicks.

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

/// The most deeply nested set file that parses needs over 1 MB. Only what is used takes memory.
const STACK_BYTES: usize = 16 << 20;

pub struct Workers(ThreadPool);

/// As a nice value.
#[derive(Clone, Copy)]
pub enum Urgency {
    /// Someone is looking at their screen for the result.
    Awaited = 4,
    /// A message that answers no click.
    Posted = 11,
    Background = 14,
}

impl Urgency {
    /// Lowers the calling thread's priority. Only Linux keeps a nice value for each thread.
    pub fn take_on(self) {
        // Not relative, since a new thread inherits the value of the one that started it.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::setpriority_process(None, self as i32);
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

impl Workers {
    pub fn new(threads: usize, urgency: Urgency) -> Workers {
        let lower_priority = move |_| urgency.take_on();
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads.max(1))
            .stack_size(STACK_BYTES)
            .start_handler(lower_priority);
        // Without a handler, a job's panic would end the process.
        Workers(pool.panic_handler(drop).build().expect("the system can start threads"))
    }

    /// `None` if the work panicked.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        self.0.spawn(move || {
            // Whoever asked may have given up while it waited.
            if !reply.is_closed() {
                let _ = reply.send(work());
            }
        });
        answer.await.ok()
    }
}
