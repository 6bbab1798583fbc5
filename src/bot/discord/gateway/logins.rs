//! When a shard may log in. Discord takes one login in five seconds, and resets the token after 1,000 a day.

use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

use crate::bot::discord::client::Discord;

const BETWEEN_LOGINS: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(10 * 60);
/// The day's last logins are never used.
const RESERVE: u64 = 5;

/// Shared by all shards.
pub(super) struct Logins {
    discord: Discord,
    next_at: Mutex<Instant>,
}

/// No other shard logs in while this is held, or soon after it is used.
pub(super) struct Turn<'a>(MutexGuard<'a, Instant>);

impl Logins {
    pub fn new(discord: Discord) -> Logins {
        Logins { discord, next_at: Mutex::new(Instant::now()) }
    }

    pub async fn wait_for_turn(&self) -> Turn<'_> {
        let next_at = self.next_at.lock().await;
        sleep_until(*next_at).await;
        // Only Discord can count the logins of earlier processes. If it cannot say, the waits must do.
        while let Ok(limit) = self.discord.find_gateway().await.map(|gateway| gateway.session_start_limit)
            && limit.remaining <= RESERVE
        {
            let wait = Duration::from_millis(limit.reset_after).clamp(BETWEEN_LOGINS, LONGEST_WAIT);
            tracing::error!(retry_in = ?wait, "today's logins are used up, and more would reset the token");
            sleep(wait).await;
        }
        Turn(next_at)
    }
}

impl Turn<'_> {
    pub fn used(mut self) {
        *self.0 = Instant::now() + BETWEEN_LOGINS;
    }
}

/// How long after its last login a shard may make the next, when so many in a row gave no lasting session.
pub(super) fn spacing(short_sessions: u32) -> Duration {
    BETWEEN_LOGINS.saturating_mul(2u32.saturating_pow(short_sessions.saturating_sub(1))).min(LONGEST_WAIT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_refused_sessions_takes_150_logins() {
        assert_eq!([1, 2, 3, 8, 99].map(|failures| spacing(failures).as_secs()), [5, 10, 20, 600, 600]);
        assert!((1..=150).map(spacing).sum::<Duration>() > Duration::from_secs(24 * 60 * 60));
    }
}
