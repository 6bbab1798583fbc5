//! The ways in which a match ends.

use serde::{Deserialize, Serialize};

use super::{Audience, Change, Entry, Intent, Refusal, Status, Table, UserId};
use crate::games::{BySide, Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// By the rules.
    Played,
    Resigned,
    Agreed,
    /// Everyone on one side left or timed out.
    Forfeit,
    /// The loser stopped moving in a match without a clock.
    Idle,
    /// In a tournament, the loser's time ran out before their first move, or nobody came for their club.
    NoShow,
    /// Too many turns without a highlight, such as a goal.
    Stalled,
    Moderator,
    /// A moderator changed the result after the end.
    Corrected,
}

/// Why a match ended without a result.
/// Displays as the end of its message key, `cancelled-…`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cancellation {
    Declined,
    Withdrawn,
    Expired,
    Abandoned,
    /// In a tournament, neither player made a move.
    NobodyCame,
    /// Its tournament was cancelled or corrected.
    Annulled,
    Reset,
    /// Its player has begun to try another set.
    NextTrial,
    Moderator,
    ChannelDeleted,
    BotRemoved,
    /// A moderator took its result away after the end.
    Voided,
}

impl Table {
    /// Of a closed match: whether it is more than a lobby or a challenge that came to nothing.
    pub fn has_a_place_in_history(&self) -> bool {
        self.has_started() || self.tournament.is_some()
    }

    /// `None` in a game without goals, and in a match that never began.
    pub fn goals(&self) -> Option<BySide<u32>> {
        self.game.goals().filter(|_| self.has_started())
    }
}

impl Change<'_> {
    /// A captain gives the match up. Anyone else only leaves it.
    pub fn resign(&mut self, user: UserId) -> Result<(), Refusal> {
        match self.captain(user) {
            Ok(captain) if self.table.status == Status::Running => {
                self.conclude(Outcome::Won(self.table.roster[captain].side.opponent()), Verdict::Resigned);
                Ok(())
            }
            _ => self.leave(user, None),
        }
    }

    /// Takes the win from a side that everyone has left, without waiting for a new opponent.
    pub fn claim(&mut self, user: UserId) -> Result<(), Refusal> {
        self.table.check_running()?;
        self.captain(user)?;
        let empty = self.table.roster.vacant_side().ok_or(Refusal::NoSeatOpen)?;
        self.conclude(Outcome::Won(empty.opponent()), Verdict::Forfeit);
        Ok(())
    }

    /// A moderator closes the match, with a result or without.
    pub fn end(&mut self, outcome: Option<Outcome>) -> Result<(), Refusal> {
        match (self.table.check_running(), outcome) {
            (Ok(()), Some(outcome)) => self.conclude(outcome, Verdict::Moderator),
            (Ok(()) | Err(Refusal::NotStarted), None) => self.cancel(Cancellation::Moderator),
            (Err(refusal), _) => return Err(refusal),
        }
        Ok(())
    }

    /// The side has left the match's tournament.
    pub fn forfeit(&mut self, side: Side) {
        self.conclude(Outcome::Won(side.opponent()), Verdict::Forfeit);
    }

    /// A moderator gives a closed match another result, or none.
    pub fn correct(&mut self, outcome: Option<Outcome>) -> Result<(), Refusal> {
        if self.table.status.is_open() {
            return Err(Refusal::NotOver);
        } else if !self.table.has_a_place_in_history() {
            return Err(Refusal::NeverStarted);
        } else if self.table.status.outcome() == outcome {
            return Err(Refusal::SameResult);
        }
        self.table.status = match outcome {
            Some(outcome) => Status::Finished(Ending { outcome, verdict: Verdict::Corrected }),
            None => Status::Cancelled(Cancellation::Voided),
        };
        self.log(Entry::Corrected { outcome });
        self.send(Audience::Room, Intent::Correction);
        Ok(())
    }

    pub(super) fn conclude(&mut self, outcome: Outcome, verdict: Verdict) {
        let ending = Ending { outcome, verdict };
        let has_a_board = self.table.status == Status::Running;
        if self.close(Status::Finished(ending), Entry::Finished { ending }) {
            if has_a_board {
                self.before.new_stage = true;
                self.next_prompt();
                self.send(Audience::Room, Intent::Summary);
            }
            self.send(Audience::Room, Intent::Header);
        }
    }

    pub fn cancel(&mut self, why: Cancellation) {
        if !self.close(Status::Cancelled(why), Entry::Cancelled { why }) {
            return;
        }
        if matches!(why, Cancellation::ChannelDeleted | Cancellation::BotRemoved) {
            if self.table.has_started() {
                self.tell_people(&Intent::Farewell);
            }
        } else {
            self.next_prompt();
            self.send(Audience::Room, Intent::Header);
        }
    }

    /// Returns whether the match was still open.
    fn close(&mut self, status: Status, entry: Entry) -> bool {
        if !self.table.status.is_open() {
            return false;
        }
        self.table.status = status;
        self.note_activity();
        self.table.paused = false;
        self.table.paused_by_moderator = false;
        self.table.clocks.gathering = None;
        self.table.clocks.nudge.take_if(|_| self.table.board == 0);
        self.table.offer = None;
        self.table.plans.clear();
        for (_, player) in std::mem::take(&mut self.table.secret_holders) {
            self.send_privately(player, Intent::Secret);
        }
        self.log(entry);
        true
    }
}
