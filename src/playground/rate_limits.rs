//! Discord's rate limits: the headers that announce them, and the 429 that enforces them.

use std::collections::HashMap;
use std::time::{Duration, Instant, SystemTime};

use axum::Json;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::route::Route;

const GLOBAL: Limit = Limit { requests: 50, per: Duration::from_secs(1) };
const PER_CHANNEL: Limit = Limit { requests: 5, per: Duration::from_secs(5) };
const PER_INTERACTION: Limit = Limit { requests: 5, per: Duration::from_secs(2) };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RateLimits {
    Off,
    /// Headers tell of them, which a client with a rate limiter heeds, but nothing is refused.
    Announced,
    Enforced,
}

#[derive(Clone, Copy)]
struct Limit {
    requests: u32,
    per: Duration,
}

struct Window {
    ends: Instant,
    used: u32,
}

#[derive(Default)]
pub struct Buckets {
    /// By route and channel or interaction; the global one is `None`.
    windows: HashMap<Option<(Route, u64)>, Window>,
    sweep_at: usize,
}

/// A request over the limit.
pub struct Throttled {
    pub retry_after: Duration,
    pub global: bool,
}

impl Buckets {
    /// Counts a request to `route` in the channel or interaction `scope`, and writes its headers.
    pub fn admit(
        &mut self,
        mode: RateLimits,
        route: Route,
        scope: Option<u64>,
        headers: &mut HeaderMap,
    ) -> Result<(), Throttled> {
        let enforced = mode == RateLimits::Enforced;
        if enforced
            && route.counts_globally()
            && let (None, retry_after) = self.take(None, GLOBAL)
        {
            return Err(Throttled { retry_after, global: true });
        }
        let Some(scope) = scope.filter(|_| mode != RateLimits::Off && route != Route::Callback) else {
            return Ok(());
        };
        let limit = if route.belongs_to_interaction() { PER_INTERACTION } else { PER_CHANNEL };
        let (remaining, reset_after) = self.take(Some((route, scope)), limit);
        let reset = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + reset_after;
        headers.insert("x-ratelimit-bucket", (route as u32).into());
        headers.insert("x-ratelimit-limit", limit.requests.into());
        headers.insert("x-ratelimit-remaining", remaining.unwrap_or(0).into());
        headers.insert("x-ratelimit-reset", seconds(reset));
        headers.insert("x-ratelimit-reset-after", seconds(reset_after));
        if enforced && remaining.is_none() {
            return Err(Throttled { retry_after: reset_after, global: false });
        }
        Ok(())
    }

    /// How many requests remain after this one (`None` if it is one too many), and for how long.
    fn take(&mut self, bucket: Option<(Route, u64)>, limit: Limit) -> (Option<u32>, Duration) {
        let now = Instant::now();
        if self.windows.len() > self.sweep_at {
            self.windows.retain(|_, window| window.ends > now);
            self.sweep_at = 2 * self.windows.len() + 64;
        }
        let window = self.windows.entry(bucket).or_insert(Window { ends: now, used: 0 });
        if window.ends <= now {
            *window = Window { ends: now + limit.per, used: 0 };
        }
        window.used += 1;
        (limit.requests.checked_sub(window.used), window.ends - now)
    }
}

/// Rounded up to the millisecond, so that a client who waits this long has waited enough.
fn seconds(duration: Duration) -> HeaderValue {
    let text = format!("{:.3}", duration.as_micros().div_ceil(1000) as f64 / 1000.0);
    HeaderValue::try_from(text).unwrap_or(HeaderValue::from_static("1"))
}

impl IntoResponse for Throttled {
    fn into_response(self) -> Response {
        let mut headers = HeaderMap::new();
        headers.insert("retry-after", seconds(self.retry_after));
        let scope = if self.global { "global" } else { "user" };
        headers.insert("x-ratelimit-scope", HeaderValue::from_static(scope));
        if self.global {
            headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
        }
        let body = json!({
            "message": "You are being rate limited.", "retry_after": self.retry_after.as_secs_f64(), "global": self.global,
        });
        (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
    }
}
