//! Slow matches wait for a player who is asleep or away, and call them when that is over.

use serde::{Deserialize, Serialize};

use super::{
    Audience, Change, Decider, Intent, PlayerId, Settings, SharedClock, Span, Status, Table, Time, UserId,
    WallTime,
};

const SLOW_FROM: Span = Span::hours(6);
/// In one stage. Two people's nights leave hours of each day, but a seat passed among three could rest for ever.
const HOLDERS_WAITED_FOR: usize = 2;

/// What a match knows of the rest of those whom it awaits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Rests {
    /// When one of them may next begin or cease to rest.
    pub next_change: Option<Time>,
    /// Since when the clocks have stood for them.
    pub since: Option<Time>,
    /// Those whose turn came while nothing could ping them.
    pub uncalled: Vec<PlayerId>,
}

impl Rests {
    pub fn is_empty(&self) -> bool {
        *self == Rests::default()
    }
}

impl Settings {
    /// A match without a clock is slow too: its idle time stands instead.
    pub fn is_slow(&self) -> bool {
        self.turn_time.is_none_or(|time| time >= SLOW_FROM)
    }

    pub fn has_slow_clock(&self) -> bool {
        self.turn_time.is_some() && self.is_slow()
    }
}

impl Table {
    /// Those who are awaited, and whose rest would hold the clock.
    pub fn entitled_to_rest(&self) -> Vec<Decider> {
        let mut deciders = if self.settings.is_slow() { self.deciders() } else { Vec::new() };
        deciders.retain(|&Decider { player, seat }| {
            let holders = || self.clocks.allowance.waited_for.iter().filter(|held| held.0 == seat);
            let is_early = holders().count() < HOLDERS_WAITED_FOR || holders().any(|held| held.1 == player);
            is_early && self.roster[player].person().is_some()
        });
        deciders
    }
}

impl Change<'_> {
    /// A player has changed their hours, gone away or come back, so the board's deadline may be another.
    /// The last two are news for their opponents.
    pub fn hear_of_rest(&mut self, user: UserId, is_news: bool) {
        let Ok(player) = self.table.roster.player(user) else { return };
        if self.table.status != Status::Running || !self.table.settings.is_slow() {
            return;
        }
        self.show();
        self.resend_secrets();
        if is_news && self.table.roster.people().count() > 1 {
            self.send(Audience::Room, Intent::Absence(player));
        }
    }

    pub(super) fn is_resting(&self, player: PlayerId) -> bool {
        let rests = |user| self.world.preferences(user).availability.is_resting(self.world.wall_time());
        self.table.settings.is_slow() && self.table.roster[player].user().is_some_and(rests)
    }

    /// Holds the clocks while someone who is awaited rests, and lets them go on when nobody does.
    pub(super) fn honour_rests(&mut self) {
        if !self.table.settings.is_slow() {
            return;
        }
        let now = self.now;
        let wall_time = self.world.wall_time();
        let in_match_time = |at: WallTime| now + (at - wall_time);
        let awaited = self.table.awaited_people();
        let entitled = self.table.entitled_to_rest();
        let users = entitled.iter().filter_map(|it| self.table.roster[it.player].user());
        let people: Vec<_> = users.map(|user| self.world.preferences(user).availability).collect();
        let shared = SharedClock(people.iter().collect());
        let until = in_match_time(shared.runs_from(wall_time));

        let clocks = &mut self.table.clocks;
        for held in entitled.iter().map(|it| (it.seat, it.player)) {
            if !clocks.allowance.waited_for.contains(&held) {
                clocks.allowance.waited_for.push(held);
            }
        }
        // The period stands too, or a side that leads could sleep it out.
        for clock in [clocks.allowance.clock_mut(), clocks.period.as_mut()].into_iter().flatten() {
            clock.hold(now, until);
        }
        clocks.rests.next_change = shared.next_change(wall_time).map(in_match_time);
        if until > now {
            clocks.rests.since.get_or_insert(now);
        } else if let Some(since) = clocks.rests.since.take() {
            // A rest is no idleness.
            clocks.active_at = clocks.active_at + (now - since.max(clocks.active_at));
        }

        clocks.rests.uncalled.retain(|player| awaited.contains(player));
        let uncalled = std::mem::take(&mut clocks.rests.uncalled).into_iter();
        let (resting, awake): (Vec<_>, Vec<_>) = uncalled.partition(|&player| self.is_resting(player));
        self.table.clocks.rests.uncalled = resting;
        if !awake.is_empty() {
            self.nudge(false);
            self.summon(&awake);
        }
    }
}
