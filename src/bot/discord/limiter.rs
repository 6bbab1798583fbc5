//! Keeping within Discord's rate limits: one request at a time for each route and channel.
//!
//! serenity's limiter lets them go together, adds up the waits of those that are refused, and repeats a
//! 429 for ever without telling why.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Response, StatusCode};
use serde_json::Value;
use tokio::time::{Instant, sleep_until};

use super::error::{DiscordError, TOO_MANY_EDITS};
use crate::table::ChannelId;

/// Longer than the ordinary limits last. A longer wait is left to the caller, who may have another way.
const LONGEST_WAIT: Duration = Duration::from_secs(6);
const ATTEMPTS: usize = 3;
/// For a 429 that does not say.
const USUAL_WAIT: Duration = Duration::from_secs(1);
/// No header is believed beyond this.
const LONGEST_LIMIT: Duration = Duration::from_secs(24 * 60 * 60);

/// A kind of request, and its channel if it has one.
pub(super) type Bucket = (&'static str, Option<ChannelId>);
/// When a bucket's next request may go. Its lock is the queue.
type FreeAt = Arc<tokio::sync::Mutex<Instant>>;

pub(super) struct Limiter {
    buckets: Mutex<HashMap<Bucket, FreeAt>>,
    all_free_at: Mutex<Instant>,
    /// Whether to wait before a limit is hit, as the headers advise. A proxy does its own pacing.
    paces: bool,
}

impl Limiter {
    pub fn new(paces: bool) -> Limiter {
        Limiter { buckets: Mutex::default(), all_free_at: Mutex::new(Instant::now()), paces }
    }

    /// Makes a request in its turn, and again after a short 429.
    pub async fn send<F: Future<Output = Result<Response, DiscordError>>>(
        &self,
        bucket: Bucket,
        request: impl Fn() -> F,
    ) -> Result<Response, DiscordError> {
        let new = || Arc::new(tokio::sync::Mutex::new(Instant::now()));
        let queue = Arc::clone(lock(&self.buckets).entry(bucket).or_insert_with(new));
        let mut free_at = queue.lock().await;
        for _ in 0..ATTEMPTS {
            let due = (*free_at).max(*lock(&self.all_free_at));
            if due > Instant::now() + LONGEST_WAIT {
                break;
            } else if due > Instant::now() {
                sleep_until(due).await;
            }
            let response = request().await?;
            let headers = response.headers();
            if response.status() != StatusCode::TOO_MANY_REQUESTS {
                if self.paces && headers.get("x-ratelimit-remaining").is_some_and(|left| left == "0") {
                    *free_at = Instant::now() + seconds(headers, "x-ratelimit-reset-after");
                }
                return Ok(response);
            }
            let until = Instant::now() + seconds(headers, "retry-after");
            if headers.contains_key("x-ratelimit-global") {
                *lock(&self.all_free_at) = until;
            } else if response.json::<Value>().await.is_ok_and(|body| body["code"] == TOO_MANY_EDITS) {
                // This limit is on old messages alone, so the channel's newer ones need not wait.
                return Err(DiscordError::TooManyEdits);
            } else {
                *free_at = until;
            }
        }
        Err(DiscordError::RateLimited)
    }

    /// Forgets the buckets in which nothing waits or has to.
    pub fn tidy(&self) {
        let now = Instant::now();
        lock(&self.buckets).retain(|_, queue| {
            Arc::strong_count(queue) > 1 || queue.try_lock().is_ok_and(|free_at| *free_at > now)
        });
    }
}

fn seconds(headers: &HeaderMap, name: &str) -> Duration {
    let read = || Duration::try_from_secs_f64(headers.get(name)?.to_str().ok()?.parse().ok()?).ok();
    read().unwrap_or(USUAL_WAIT).min(LONGEST_LIMIT)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
