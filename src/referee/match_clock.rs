//! Match time, which runs only while people can reach the bot. Nobody's turn is spent by an outage.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::store::{Heartbeat, wall_time};
use crate::table::{Span, Time};

pub struct MatchClock(Mutex<Face>);

enum Face {
    Running { from: Time, since: Instant },
    Stopped(Heartbeat),
}

impl MatchClock {
    /// Stands where the last heartbeat left it.
    pub(super) fn stopped_at(last: Option<Heartbeat>) -> MatchClock {
        let first = Heartbeat { match_time: Time(wall_time()), wall_time: wall_time() };
        MatchClock(Mutex::new(Face::Stopped(last.unwrap_or(first))))
    }

    pub fn now(&self) -> Time {
        self.reading().match_time
    }

    /// The wall time at which `time` comes, if the clock runs until then.
    pub fn unix_millis(&self, time: Time) -> i64 {
        wall_time() + (time - self.now()).0
    }

    pub fn is_running(&self) -> bool {
        matches!(*self.face(), Face::Running { .. })
    }

    /// Returns how long it stood still, if it did.
    pub(super) fn start(&self) -> Option<Span> {
        let mut face = self.face();
        let Face::Stopped(last) = *face else { return None };
        *face = Face::Running { from: last.match_time, since: Instant::now() };
        Some(Span(wall_time() - last.wall_time))
    }

    pub fn stop(&self) {
        let last = self.reading();
        *self.face() = Face::Stopped(last);
    }

    /// Gives back the time since `time`, in which nobody could play.
    pub(super) fn set_back(&self, time: Time) {
        match &mut *self.face() {
            Face::Running { from, since } => (*from, *since) = (time, Instant::now()),
            Face::Stopped(last) => last.match_time = time,
        }
    }

    pub(super) fn reading(&self) -> Heartbeat {
        match *self.face() {
            Face::Running { from, since } => {
                Heartbeat { match_time: from + since.elapsed().into(), wall_time: wall_time() }
            }
            Face::Stopped(last) => last,
        }
    }

    fn face(&self) -> MutexGuard<'_, Face> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
