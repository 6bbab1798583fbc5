//! What happens when a deadline passes.

use super::{Alarm, Cancellation, Change, Departure, Entry, Nudge, Status, Verdict};
use crate::games::Outcome;

const TIMEOUTS_TO_LOSE_THE_SEAT: u8 = 3;

impl Change<'_> {
    /// Acts on the deadlines that have passed, oldest first.
    pub fn ring_alarms(&mut self) {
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
            Alarm::Reminder => {
                self.table.clocks.reminded = true;
                self.nudge(true);
                self.summon(&self.table.awaited_people());
                // Editing the board finds out whether someone has deleted it.
                self.show();
            }
            Alarm::Nudge => self.nudge(false),
            Alarm::Offer => self.table.offer = None,
            Alarm::Vacancy => {
                if let Some(side) = self.table.roster.vacant_side() {
                    self.conclude(Outcome::Won(side.opponent()), Verdict::Forfeit);
                }
            }
            Alarm::Idle if self.table.status == Status::Running => self.cancel(Cancellation::Abandoned),
            Alarm::Idle => self.cancel(Cancellation::Expired),
            Alarm::Retry => self.retry_showing(),
            // Finishing any change sounds a horn that is due.
            Alarm::Horn => self.settle(),
            Alarm::Computer => {}
        }
    }

    fn nudge(&mut self, urgent: bool) {
        self.table.clocks.nudge_at = None;
        self.table.clocks.nudge = Some(Nudge { number: self.table.dispatches, urgent });
    }

    fn time_out(&mut self) {
        let late = self.table.awaited_people();
        let deciders = self.table.deciders();
        if !self.table.game.is_aside() {
            self.table.clocks.timed_out.extend(&late);
        }
        for decider in deciders.into_iter().filter(|decider| late.contains(&decider.player)) {
            self.table.roster[decider.player].timeouts_in_a_row += 1;
            self.note(Entry::TimedOut { player: decider.player });
            self.play_default(decider);
        }
        self.judge_absence(&late);
        self.settle();
        for player in late {
            let gone = self.table.roster[player].timeouts_in_a_row >= TIMEOUTS_TO_LOSE_THE_SEAT;
            if gone && self.table.status == Status::Running {
                self.unseat(player, Departure::TimedOut, None);
            }
        }
    }
}
