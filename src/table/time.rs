//! Match time, in milliseconds: wall time less all the time for which the bot was down.

use std::ops::{Add, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span(pub i64);

impl Span {
    pub const ZERO: Span = Span(0);

    pub const fn seconds(seconds: i64) -> Span {
        Span(seconds * 1000)
    }

    pub const fn minutes(minutes: i64) -> Span {
        Span::seconds(minutes * 60)
    }

    pub const fn days(days: i64) -> Span {
        Span::minutes(days * 24 * 60)
    }

    /// To whole days, hours, minutes or seconds: the largest unit of which it has at least two.
    pub fn rounded(self) -> Span {
        let large = [Span::days(1), Span::minutes(60), Span::minutes(1)];
        let Span(unit) = large.into_iter().find(|unit| self.0 >= 2 * unit.0).unwrap_or(Span::seconds(1));
        Span(((self.0 + unit / 2) / unit).max(1) * unit)
    }

    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0.max(0).unsigned_abs())
    }
}

impl From<Duration> for Span {
    fn from(duration: Duration) -> Span {
        // The cap, some 140,000 years, keeps sums far from overflowing.
        Span(duration.as_millis().min(1 << 52) as i64)
    }
}

impl Add<Span> for Time {
    type Output = Time;

    fn add(self, span: Span) -> Time {
        Time(self.0 + span.0)
    }
}

impl Sub for Time {
    type Output = Span;

    fn sub(self, earlier: Time) -> Span {
        Span(self.0 - earlier.0)
    }
}

/// A chess clock's one face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    left: Span,
    since: Option<Time>,
}

impl Countdown {
    pub fn stopped_at(left: Span) -> Countdown {
        Countdown { left, since: None }
    }

    pub fn start(&mut self, now: Time) {
        self.since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Time) {
        *self = Countdown::stopped_at(self.left(now));
    }

    /// Stops it, with less time left.
    pub fn spend(&mut self, span: Span, now: Time) {
        *self = Countdown::stopped_at(Span(self.left(now).0 - span.0).max(Span::ZERO));
    }

    pub fn left(&self, now: Time) -> Span {
        self.end().map_or(self.left, |end| (end - now).max(Span::ZERO))
    }

    /// When it runs out, if it is running.
    pub fn end(&self) -> Option<Time> {
        self.since.map(|since| since + self.left)
    }
}
