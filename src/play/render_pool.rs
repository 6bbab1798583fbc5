//! Where pictures and hints are made: off the async threads, and behind them in priority.

use std::sync::LazyLock;

use super::problem::Problem;
use crate::referee::{Urgency, Workers, cores};

/// The spare threads keep boards coming while a hint is being searched for.
static POOL: LazyLock<Workers> = LazyLock::new(|| Workers::new(cores() + 2, Urgency::Awaited));

pub async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
    POOL.run(work).await.ok_or(Problem::Bug)
}

/// For a message that answers no click. Were it to queue with the others, taps on the live board
/// would wait for the pictures that they cause.
pub async fn run_unhurried<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Problem> {
    // One core stays free for them. One other draws far more boards than Discord would take.
    static POOL: LazyLock<Workers> = LazyLock::new(|| Workers::new(cores() - 1, Urgency::Posted));
    POOL.run(work).await.ok_or(Problem::Bug)
}
