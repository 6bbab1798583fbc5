//! No turn lasts longer than its clock and the documented grace, and no shortened turn is a strike.

use std::collections::BTreeMap;

use super::{Step, Tally};
use crate::games::{BySide, Side};
use crate::play::{Request, TableRequest};
use crate::table::{Entry, PlayerId, Presence, Span, Table};

pub const CASES: &[&str] =
    &["strikes", "time-outs that were no strike", "returns to an empty side", "asides"];

/// All in milliseconds.
#[derive(Default)]
pub struct Stopwatch {
    turn: Turn,
    /// For how long the side that is empty now has been.
    vacancy: i64,
    /// How long each side has kept the other waiting for a player who then came back.
    absence: BySide<i64>,
}

#[derive(Default)]
struct Turn {
    used: BySide<i64>,
    used_by: BTreeMap<PlayerId, i64>,
    had_an_aside: BySide<bool>,
    hand_overs: BySide<i64>,
    /// Who was last awaited alone, and whether in an aside.
    last: Option<(PlayerId, bool)>,
    /// What happened in it, to explain a failure.
    story: Vec<String>,
}

impl Turn {
    /// As `docs/playing.md` puts it.
    fn limit(&self, table: &Table, side: Side) -> i64 {
        let Some(Span(clock)) = table.settings.turn_time else { return i64::MAX };
        let grace = (clock / 6).max(20_000).min(clock);
        let clocks = 1 + i64::from(self.had_an_aside[side]);
        let seats = table.game.seat_order().len() as i64;
        clocks * clock + self.hand_overs[side].min(clocks * seats) * grace
    }
}

impl Stopwatch {
    pub fn tick(&mut self, table: &Table, Span(passed): Span) {
        if let Some(side) = table.roster.vacant_side().filter(|_| table.check_running().is_ok()) {
            self.vacancy += passed;
            let wait = table.settings.turn_time.unwrap_or_default().max(Span::minutes(5));
            assert!(self.absence[side] + self.vacancy <= wait.0, "match {}: {side} stays away", table.id);
        }
        for player in table.awaited_people() {
            let side = table.roster[player].side;
            self.turn.used[side] += passed;
            *self.turn.used_by.entry(player).or_default() += passed;
            let limit = self.turn.limit(table, side);
            let used = self.turn.used[side];
            assert!(
                used <= limit,
                "match {}: {side}'s turn has lasted {used} ms of {limit}: {:#?}",
                table.id,
                self.turn.story
            );
        }
    }

    pub fn observe(&mut self, step: &Step<'_>, tally: &mut Tally) {
        let Step { before, after, entries, cause } = *step;
        self.check_strikes(step, tally);
        if let Some(side) = before.roster.vacant_side().filter(|_| after.roster.vacant_side().is_none()) {
            let away = std::mem::take(&mut self.vacancy);
            let has_left = |player: &PlayerId| {
                before.roster.get(*player).is_some_and(|it| it.presence == Presence::Left)
            };
            if let Some(player) = after.roster.captain(side).filter(has_left) {
                tally.count("returns to an empty side");
                self.absence[side] += away;
                if before.awaits_only(side) && !before.paused {
                    // The match waits for a player longer than a turn lasts.
                    self.turn.used[side] = (self.turn.used[side] + away).min(self.turn.limit(after, side));
                    *self.turn.used_by.entry(player).or_default() += away;
                }
            }
        }
        let is_take_back = cause.request == Some(Request::Table(TableRequest::TakeBack));
        let is_undone = !is_take_back && entries.iter().any(|entry| matches!(entry, Entry::Undone { .. }));
        if after.game.stage() != before.game.stage() || is_undone {
            self.turn = Turn::default();
        }
        self.turn.story.extend(entries.iter().map(|entry| format!("{:?}: {entry:?}", self.turn.used)));
        if after.game.is_aside() && after.awaited_computer().is_some() {
            // Whoever is next takes over from an aside, as from a person's.
            self.turn.last = self.turn.last.map(|(player, _)| (player, true));
        }
        if let [player] = after.awaited_people()[..] {
            let side = after.roster[player].side;
            let is_aside = after.game.is_aside();
            if is_aside && !std::mem::replace(&mut self.turn.had_an_aside[side], true) {
                tally.count("asides");
            }
            let was = self.turn.last.replace((player, is_aside));
            self.turn.hand_overs[side] += i64::from(was.is_some_and(|was| was != (player, is_aside)));
        }
    }

    fn check_strikes(&self, Step { before, after, entries, .. }: &Step<'_>, tally: &mut Tally) {
        for (player, was) in before.roster.played().filter(|_| before.has_started()) {
            let strikes = after.roster[player].timeouts_in_a_row;
            let has_moved = |entry: &Entry| matches!(*entry, Entry::Action { by, .. } if by == Some(player));
            assert!(
                strikes >= was.timeouts_in_a_row || entries.iter().any(has_moved),
                "match {}: strikes were cleared without a move",
                after.id
            );
            if strikes > was.timeouts_in_a_row {
                tally.count("strikes");
                let had = self.turn.used_by.get(&player).copied().unwrap_or(0);
                let clock = after.settings.turn_time.unwrap().0;
                assert!(had >= clock / 2, "match {}: a strike after {had} ms of {clock}", after.id);
            } else if entries.contains(&Entry::TimedOut { player }) {
                tally.count("time-outs that were no strike");
            }
        }
    }
}
