//! Sharing a turn's time, so that nobody wins time, or loses it, by another's act.
//!
//! In one stage a side has one turn's time for its moves, and as much again for all of its asides together.
//! On each of those two clocks, each of its seats gets the grace at most once.

use serde::{Deserialize, Serialize};

use super::time::Countdown;
use super::{Change, Decider, PlayerId, Settings, Span, Table, Time};
use crate::games::{BySide, Seat, Side};

const LEAST_GRACE: Span = Span::seconds(20);

/// The time of one stage. A new stage starts with a new one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Allowance {
    turn: Option<Countdown>,
    /// Runs instead of `turn` during an aside.
    aside: Option<Countdown>,
    /// Whose time `aside` is.
    #[serde(default)]
    aside_of: Option<Side>,
    /// What each side has left for asides, once it has had one.
    #[serde(default)]
    for_asides: BySide<Option<Span>>,
    /// Whom a clock last ran for.
    mover: Option<PlayerId>,
    /// The mover came to less than half of a turn's time, so running out of it is no strike.
    #[serde(default)]
    pub is_shortened: bool,
    /// The seats that had their grace, and whether that was in an aside.
    #[serde(default)]
    graced: Vec<(Seat, bool)>,
    /// In a slow match, the holders of each seat whose rest it honours.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waited_for: Vec<(Seat, PlayerId)>,
    /// Those whose time ran out. Their remaining seats play defaults.
    pub timed_out: Vec<PlayerId>,
    /// The team's time is spent, and its players are moving on grace.
    pub overtime: bool,
    pub reminded: bool,
}

impl Settings {
    /// What a player has at least when the decision passes to them.
    pub fn grace(&self) -> Option<Span> {
        self.turn_time.map(|turn_time| Span(turn_time.0 / 6).max(LEAST_GRACE).min(turn_time))
    }
}

impl Allowance {
    pub fn new(settings: &Settings) -> Allowance {
        Allowance { turn: settings.turn_time.map(Countdown::stopped_at), ..Allowance::default() }
    }

    /// The clock of the awaited decision.
    pub fn clock(&self) -> Option<&Countdown> {
        self.aside.as_ref().or(self.turn.as_ref())
    }

    pub fn clock_mut(&mut self) -> Option<&mut Countdown> {
        self.aside.as_mut().or(self.turn.as_mut())
    }

    pub fn stop(&mut self, now: Time) {
        for clock in [&mut self.turn, &mut self.aside].into_iter().flatten() {
            clock.stop(now);
        }
    }

    /// Changes to a side's time for asides, or back to the turn's. Returns whether that is another clock.
    fn switch_to(&mut self, aside_of: Option<Side>, turn_time: Span, now: Time) -> bool {
        // Schema 1 stored an aside's clock without its side.
        if self.aside.is_some() && self.aside_of.is_none() {
            self.aside_of = aside_of.or(Some(Side::Red));
        }
        if self.aside_of == aside_of {
            return false;
        }
        self.stop(now);
        if let (Some(side), Some(aside)) = (self.aside_of, self.aside) {
            self.for_asides[side] = Some(aside.left(now));
        }
        self.aside = aside_of.map(|side| Countdown::stopped_at(self.for_asides[side].unwrap_or(turn_time)));
        self.aside_of = aside_of;
        self.reminded = false;
        true
    }

    /// The decision has passed to `seat`, on a clock that others may have run down.
    fn hand_over(&mut self, seat: Seat, turn_time: Span, grace: Span, now: Time) {
        let is_aside = self.aside.is_some();
        let Some(left) = self.clock().map(|clock| clock.left(now)) else { return };
        self.is_shortened = left.0 < turn_time.0 / 2;
        if left < grace && !self.graced.contains(&(seat, is_aside)) {
            self.graced.push((seat, is_aside));
            self.overtime |= !is_aside;
            if let Some(clock) = self.clock_mut() {
                *clock = Countdown::stopped_at(grace);
            }
        }
    }
}

impl Table {
    /// Whether the game waits for this side alone.
    pub fn awaits_only(&self, side: Side) -> bool {
        self.game.awaits().sides().eq([side])
    }
}

impl Change<'_> {
    /// Gives the clock to whoever the table now awaits.
    pub(super) fn share_time(&mut self) {
        let settings = self.table.settings;
        let (Some(turn_time), Some(grace)) = (settings.turn_time, settings.grace()) else { return };
        let game = &self.table.game;
        let aside_of = game.awaits().sides().next().filter(|_| game.is_aside());
        let mut people = self.table.deciders();
        people.retain(|decider| self.table.roster[decider.player].person().is_some());

        let allowance = &mut self.table.clocks.allowance;
        let has_switched = allowance.switch_to(aside_of, turn_time, self.now);
        if people.is_empty() {
            allowance.stop(self.now);
        } else if let [Decider { player, seat }] = people[..] {
            let last = allowance.mover.replace(player);
            if has_switched || last.is_some_and(|last| last != player) {
                allowance.hand_over(seat, turn_time, grace, self.now);
            }
        }
    }
}
