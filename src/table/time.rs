//! Time, in milliseconds. Match time is wall time less all the time for which the bot was down.

use std::ops::{Add, Sub};
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span(pub i64);

/// Unix time, for what an outage must not put off: a night, a holiday, a round's date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WallTime(pub i64);

impl WallTime {
    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0).unwrap_or_default()
    }

    /// To the second, in UTC.
    pub fn rfc_3339(self) -> String {
        format!("{:.0}", self.timestamp())
    }
}

impl From<jiff::ZonedDateTime> for WallTime {
    fn from(time: jiff::ZonedDateTime) -> WallTime {
        WallTime(time.timestamp().as_millisecond())
    }
}

impl Span {
    pub const ZERO: Span = Span(0);

    pub const fn seconds(seconds: i64) -> Span {
        Span(seconds * 1000)
    }

    pub const fn minutes(minutes: i64) -> Span {
        Span::seconds(minutes * 60)
    }

    pub const fn hours(hours: i64) -> Span {
        Span::minutes(hours * 60)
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

macro_rules! moments {
    ($($moment:ident),*) => {$(
        impl Add<Span> for $moment {
            type Output = $moment;

            fn add(self, span: Span) -> $moment {
                $moment(self.0 + span.0)
            }
        }

        impl Sub for $moment {
            type Output = Span;

            fn sub(self, earlier: $moment) -> Span {
                Span(self.0 - earlier.0)
            }
        }
    )*};
}

moments!(Time, WallTime);

/// A chess clock's one face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    left: Span,
    /// In the future while its player rests.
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
        self.end().map_or(self.left, |end| (end - now).max(Span::ZERO).min(self.left))
    }

    /// Has a clock that was started stand from `now`, and go on by itself at `until`.
    pub fn hold(&mut self, now: Time, until: Time) {
        if self.since.is_some_and(|since| since.max(until) > now) {
            *self = Countdown { left: self.left(now), since: Some(until) };
        }
    }

    pub fn is_running(&self, now: Time) -> bool {
        self.since.is_some_and(|since| since <= now)
    }

    /// The first moment at which it runs with at most this much left.
    pub fn down_to(&self, left: Span) -> Option<Time> {
        self.since.map(|since| since + Span(self.left.0 - left.0).max(Span::ZERO))
    }

    /// When it runs out, if it is running.
    pub fn end(&self) -> Option<Time> {
        self.since.map(|since| since + self.left)
    }
}
