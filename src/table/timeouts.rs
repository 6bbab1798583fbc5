//! What happens when a deadline passes.

use super::{Alarm, Cancellation, Change, Departure, Entry, Nudge, Span, Status, Verdict};
use crate::games::{Outcome, Side};

const TIMEOUTS_TO_LOSE_THE_SEAT: u8 = 3;

impl Change<'_> {
    /// Acts on the deadlines that have passed, oldest first.
    pub fn ring_alarms(&mut self) {
        // First, since an outage may have ended in the middle of someone's night.
        self.honour_rests();
        let mut due = self.table.deadlines();
        due.retain(|&(_, at)| at <= self.now);
        due.sort_by_key(|&(_, at)| at);
        for (alarm, at) in due {
            // An earlier alarm may have settled this one.
            if self.table.deadline(alarm) == Some(at) {
                self.ring(alarm);
            }
        }
    }

    fn ring(&mut self, alarm: Alarm) {
        match alarm {
            Alarm::Turn => self.time_out(),
            Alarm::Reminder => self.remind(),
            Alarm::Nudge => self.nudge(false),
            Alarm::Offer => self.let_offer_lapse(),
            Alarm::Vacancy => {
                if let Some(side) = self.table.roster.vacant_side() {
                    self.conclude(Outcome::Won(side.opponent()), Verdict::Forfeit);
                }
            }
            Alarm::Idle if self.table.paused => self.end_pause(Entry::PauseRanOut),
            Alarm::Idle if self.table.status == Status::Running => self.give_up_waiting(),
            Alarm::Idle => self.cancel(Cancellation::Expired),
            Alarm::Retry => self.retry_showing(),
            // Finishing any change sounds a horn that is due.
            Alarm::Horn => self.settle(),
            Alarm::Start => self.begin_with_those_present(),
            Alarm::Computer | Alarm::Rest => {}
        }
    }

    fn remind(&mut self) {
        let settings = self.table.settings;
        let clocks = &mut self.table.clocks;
        clocks.allowance.reminded = true;
        if settings.turn_time.is_none() && clocks.gathering.is_none() {
            // However late it comes, a quarter of the time is still to go.
            clocks.active_at = clocks.active_at.max(self.now + Span(-settings.idle_patience.0 / 4 * 3));
        }
        self.nudge(true);
        self.summon(&self.table.awaited_people());
        // Editing the board finds out whether someone has deleted it.
        self.show();
    }

    /// A side that stops playing loses, or a match without a clock could be sat out.
    fn give_up_waiting(&mut self) {
        let table = &*self.table;
        let has_people = |side| table.roster.people().any(|(player, _)| table.roster[player].side == side);
        let could_move = !table.is_blocked() && !table.awaited_people().is_empty();
        let idler = Side::BOTH.into_iter().find(|&side| table.awaits_only(side) && could_move);
        match idler.filter(|&side| table.was_played() && (table.is_rated() || has_people(side.opponent()))) {
            Some(side) => self.conclude(Outcome::Won(side.opponent()), Verdict::Idle),
            None => self.cancel(Cancellation::Abandoned),
        }
    }

    pub(super) fn nudge(&mut self, urgent: bool) {
        self.table.clocks.nudge_at = None;
        self.table.clocks.nudge = Some(Nudge { number: self.table.dispatches, urgent });
    }

    fn time_out(&mut self) {
        let late = self.table.awaited_people();
        let deciders = self.table.deciders();
        if !self.table.game.is_aside() {
            self.table.clocks.allowance.timed_out.extend(&late);
        }
        let strike = u8::from(!self.table.clocks.allowance.is_shortened);
        for decider in deciders.into_iter().filter(|decider| late.contains(&decider.player)) {
            let strikes = &mut self.table.roster[decider.player].timeouts_in_a_row;
            *strikes = strikes.saturating_add(strike);
            self.note(Entry::TimedOut { player: decider.player });
            self.play_default(decider);
        }
        self.judge_absence(&late);
        self.settle();
        for player in late {
            let gone = self.table.roster[player].timeouts_in_a_row >= TIMEOUTS_TO_LOSE_THE_SEAT;
            if gone && strike > 0 && self.table.status == Status::Running {
                self.unseat(player, Departure::TimedOut, None);
            }
        }
    }
}
