//! What moderators can do to a match or a server. Each measure and its audit entry share one transaction.

use serde::{Deserialize, Serialize};

use super::{Error, Transaction};
use crate::games::Outcome;
use crate::store::{Act, ServerSettings};
use crate::table::{Cancellation, GuildId, MatchId, Refusal, Table, UserId, Who};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// Cancels the match, and starts a new one with the same seats, options and thread.
    Reset,
    /// Closes the match, with a result or without.
    End(Option<Outcome>),
    /// Gives all of a player's seats to someone else.
    Replace {
        player: UserId,
        substitute: Who,
    },
    /// A pause that no player can end.
    Pause,
    Resume,
    /// Gives a closed match another result, or none.
    Correct(Option<Outcome>),
}

impl Measure {
    /// The match as the measure would leave it, or why it would be refused.
    pub fn rehearse(&self, table: &Table, moderator: UserId) -> Result<Table, Refusal> {
        match (table.status.is_open(), matches!(self, Measure::Correct(_))) {
            (true, true) => return Err(Refusal::NotOver),
            (false, false) => return Err(Refusal::Over),
            _ => {}
        }
        check_impartial(std::slice::from_ref(table), moderator)?;
        table.rehearse(|change| match self {
            Measure::Reset => Ok(()),
            Measure::Correct(outcome) => change.correct(*outcome),
            Measure::Pause => change.suspend(),
            Measure::Resume => change.end_suspension(),
            Measure::End(outcome) => change.end(*outcome),
            Measure::Replace { .. } if table.venue.is_direct => Err(Refusal::PlayedInPrivate),
            Measure::Replace { player, substitute } => change.replace(*player, substitute.clone()).map(drop),
        })
    }
}

/// No moderator decides a match on which their own rating, or their club's result, depends.
pub fn check_impartial(tables: &[Table], moderator: UserId) -> Result<(), Refusal> {
    if tables.iter().any(|table| table.is_at_stake_for(moderator)) { Err(Refusal::OwnMatch) } else { Ok(()) }
}

impl Transaction<'_> {
    pub fn moderate(
        &mut self,
        id: MatchId,
        moderator: UserId,
        measure: Measure,
        reason: &str,
    ) -> Result<Act, Error> {
        let earlier = self.table(id)?;
        measure.rehearse(&earlier, moderator)?;
        let act = match measure {
            Measure::Reset => {
                let sequel = self.create(self.sequel_to(&earlier), |change| change.seat_again(&earlier))?.id;
                self.adjust(id, |change| {
                    change.link_sequel(sequel);
                    change.cancel(Cancellation::Reset);
                })?;
                Act::Reset { sequel }
            }
            Measure::End(outcome) => {
                self.change(id, |change| change.end(outcome))?;
                Act::End { outcome }
            }
            Measure::Replace { player, substitute } => {
                let mut places = None;
                self.change(id, |change| change.replace(player, substitute).map(|both| places = Some(both)))?;
                let (player, substitute) = places.ok_or(Refusal::NotPlaying)?;
                Act::Replace { player, substitute }
            }
            Measure::Pause => self.change(id, |change| change.suspend()).map(|_| Act::Pause)?,
            Measure::Resume => self.change(id, |change| change.end_suspension()).map(|_| Act::Resume)?,
            Measure::Correct(outcome) => {
                self.correct(&earlier, moderator, outcome)?;
                Act::Correct { from: earlier.status.outcome(), to: outcome }
            }
        };
        self.db.audit(earlier.venue.guild, moderator, Some(id), &act, reason)?;
        Ok(act)
    }

    /// `changes` says what `edit` does, for the audit log.
    pub fn change_settings(
        &self,
        guild: GuildId,
        moderator: UserId,
        edit: impl FnOnce(&mut ServerSettings),
        changes: String,
        reason: &str,
    ) -> Result<ServerSettings, Error> {
        let mut settings = self.db.server(guild)?;
        edit(&mut settings);
        self.db.set_server(guild, &settings)?;
        self.db.audit(guild, moderator, None, &Act::Settings { changes }, reason)?;
        Ok(settings)
    }
}
