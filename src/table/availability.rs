//! When a person rests: their quiet hours, and their days away.

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::{Span, WallTime};

/// So that nobody can move their night to wherever their clock is about to run out.
const NOTICE: Span = Span::days(1);
const YEAR: Span = Span::days(365);
const MINUTES_IN_A_DAY: u16 = 24 * 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Availability {
    routine: Routine,
    /// A change, and when it takes effect.
    next: Option<(WallTime, Routine)>,
    /// Oldest first.
    absences: Vec<Period>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Routine {
    /// As the IANA database names it.
    pub zone: Option<String>,
    pub quiet_hours: Option<QuietHours>,
}

/// In minutes after local midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    from: u16,
    until: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Period {
    from: WallTime,
    until: WallTime,
}

impl Period {
    fn contains(self, at: WallTime) -> bool {
        (self.from..self.until).contains(&at)
    }

    /// A day that has begun counts whole, or a minute's absence at each time-out would cost nothing.
    fn days(self) -> u16 {
        (self.until - self.from).0.unsigned_abs().div_ceil(Span::days(1).0.unsigned_abs()).max(1) as u16
    }
}

impl QuietHours {
    pub const MOST: u16 = 10;

    /// `None` if they are empty or too long. They may pass midnight.
    pub fn new(from: u16, until: u16) -> Option<QuietHours> {
        let [from, until] = [from, until].map(|minutes| minutes % MINUTES_IN_A_DAY);
        let length = (until + MINUTES_IN_A_DAY - from) % MINUTES_IN_A_DAY;
        (1..=Self::MOST * 60).contains(&length).then_some(QuietHours { from, until })
    }

    fn starting_on(self, date: Date, zone: &TimeZone) -> Option<Period> {
        let at = |date: Date, minutes: u16| {
            date.at((minutes / 60) as i8, (minutes % 60) as i8, 0, 0).to_zoned_datetime(zone.clone()).ok()
        };
        let last_day = if self.until < self.from { date.tomorrow().ok()? } else { date };
        Some(Period { from: at(date, self.from)?.into(), until: at(last_day, self.until)?.into() })
    }
}

impl std::fmt::Display for QuietHours {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:02}:{:02}–{:02}:{:02}", self.from / 60, self.from % 60, self.until / 60, self.until % 60)
    }
}

impl Routine {
    fn time_zone(&self) -> TimeZone {
        self.zone.as_deref().and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC)
    }

    /// The quiet hours that begin yesterday, today and tomorrow.
    fn nights_around(&self, at: WallTime) -> Vec<Period> {
        let Some(hours) = self.quiet_hours else { return Vec::new() };
        let zone = self.time_zone();
        let today = zone.to_datetime(at.timestamp()).date();
        (-1..=1).filter_map(|days| hours.starting_on(today.checked_add(days.days()).ok()?, &zone)).collect()
    }

    /// Whole days keep the local hour across a change to summer time.
    pub fn later(&self, at: WallTime, span: Span) -> WallTime {
        let days = (span.0 % Span::days(1).0 == 0).then_some(span.0 / Span::days(1).0);
        let local = at.timestamp().to_zoned_datetime(self.time_zone());
        days.and_then(|days| local.checked_add(days.days()).ok()).map_or(at + span, WallTime::from)
    }
}

impl Availability {
    pub const DAYS_AWAY_IN_A_YEAR: u16 = 21;

    pub(super) fn is_unset(&self) -> bool {
        *self == Availability::default()
    }

    pub fn routine(&self, at: WallTime) -> &Routine {
        self.next.as_ref().filter(|(from, _)| *from <= at).map_or(&self.routine, |(_, next)| next)
    }

    /// The change that has yet to take effect, and when it will.
    pub fn coming_routine(&self, now: WallTime) -> Option<&(WallTime, Routine)> {
        self.next.as_ref().filter(|(from, _)| *from > now)
    }

    /// The one that holds once any change has taken effect.
    pub fn chosen_routine(&self) -> &Routine {
        self.next.as_ref().map_or(&self.routine, |(_, next)| next)
    }

    pub fn choose_routine(&mut self, chosen: Routine, now: WallTime) {
        if chosen != *self.chosen_routine() {
            self.routine = self.routine(now).clone();
            self.next = (chosen != self.routine).then_some((now + NOTICE, chosen));
        }
    }

    pub fn away_until(&self, now: WallTime) -> Option<WallTime> {
        self.absences.last().filter(|absence| absence.contains(now)).map(|absence| absence.until)
    }

    /// Any twelve months count as a year, so that nobody joins two years' days together.
    pub fn days_left(&self, now: WallTime) -> u16 {
        let recent = self.absences.iter().filter(|absence| now - absence.until < YEAR);
        Self::DAYS_AWAY_IN_A_YEAR.saturating_sub(recent.map(|absence| absence.days()).sum())
    }

    /// Does nothing while they are away, or for more days than are left.
    pub fn go_away(&mut self, days: u16, now: WallTime) {
        if self.away_until(now).is_none() && days <= self.days_left(now) {
            self.absences.retain(|absence| now - absence.until < YEAR);
            self.absences.push(Period { from: now, until: now + Span::days(days.into()) });
        }
    }

    pub fn come_back(&mut self, now: WallTime) {
        if let Some(absence) = self.absences.last_mut() {
            absence.until = absence.until.min(now);
        }
    }

    pub fn is_resting(&self, at: WallTime) -> bool {
        self.rests_around(at).any(|rest| rest.contains(at))
    }

    /// The next moment at which they may begin or cease to rest.
    fn next_change(&self, after: WallTime) -> Option<WallTime> {
        let bounds = self.rests_around(after).flat_map(|rest| [rest.from, rest.until]);
        bounds.chain(self.next.as_ref().map(|(from, _)| *from)).filter(|&at| at > after).min()
    }

    fn rests_around(&self, at: WallTime) -> impl Iterator<Item = Period> {
        self.routine(at).nights_around(at).into_iter().chain(self.absences.last().copied())
    }
}

/// Those who share a clock, as two fighters do. It stands while either rests, which leaves hours of each day.
pub struct SharedClock<'a>(pub Vec<&'a Availability>);

impl SharedClock<'_> {
    pub fn next_change(&self, after: WallTime) -> Option<WallTime> {
        self.0.iter().filter_map(|person| person.next_change(after)).min()
    }

    /// The first moment from `at` on at which it runs.
    pub fn runs_from(&self, mut at: WallTime) -> WallTime {
        while let Some(next) = self.next_change(at).filter(|_| self.0.iter().any(|it| it.is_resting(at))) {
            at = next;
        }
        at
    }

    /// When it has run for `left` more.
    pub fn runs_out(&self, mut at: WallTime, mut left: Span) -> WallTime {
        loop {
            at = self.runs_from(at);
            let Some(next) = self.next_change(at).filter(|&next| next <= at + left) else { return at + left };
            left = at + left - next;
            at = next;
        }
    }
}
