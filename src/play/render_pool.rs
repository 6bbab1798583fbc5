//! Where pictures and hints are made: off the async threads, and behind them in priority.

use std::sync::LazyLock;

use super::problem::Problem;
use crate::referee::{Urgency, Workers, cores};

/// The spare threads keep boards coming while a hint is being searched for.
static POOL: LazyLock<Workers> = LazyLock::new(|| Workers::new(cores() + 2, Urgency::Awaited));

pub async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
    POOL.run(work).await.ok_or(Problem::Bug)
}
