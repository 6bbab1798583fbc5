//! Keeping challenges from becoming a way to pester. Each one mentions its recipient, and so does a rematch.

use super::{Error, Transaction};
use crate::games::Side;
use crate::store::wall_time;
use crate::table::{MatchId, Span, Table, UserId};

/// How many challenges that are not taken up one person may send: to one other in a day, and in an hour in all.
const TO_ONE_PERSON: usize = 3;
const IN_AN_HOUR: usize = 20;

impl Transaction<'_> {
    /// Counts the invitations of a match that `sender` has just opened. Failing undoes the transaction.
    pub(super) fn count_challenge(&self, sender: UserId, table: &Table) -> Result<(), Error> {
        let guild = table.venue.guild;
        let invited = table.invited().filter_map(|player| table.roster[player].user());
        let captains =
            table.to_gather().into_iter().map(|captain| captain.user).filter(|&user| user != sender);
        let recipients: Vec<UserId> = invited.chain(captains).collect();
        if recipients.is_empty() {
            return Ok(());
        }
        let earlier = self.db.challenges_by(guild, sender)?;
        let an_hour_ago = wall_time() - Span::minutes(60).0;
        let mut recent: Vec<MatchId> =
            earlier.iter().filter(|it| it.at > an_hour_ago).map(|it| it.id).collect();
        recent.dedup();
        if recent.len() >= IN_AN_HOUR {
            return Err(Error::ChallengedTooMany);
        }
        for recipient in recipients {
            if earlier.iter().filter(|it| it.recipient == recipient).count() >= TO_ONE_PERSON {
                return Err(Error::ChallengedTooOften);
            }
            self.db.note_challenge(guild, sender, table.id, recipient)?;
        }
        Ok(())
    }

    /// Someone who sits down with people, or challenges them, is glad to hear from them again.
    pub(super) fn welcome_challenges(&self, user: UserId, table: &Table) -> Result<(), Error> {
        let captains = Side::BOTH.into_iter().filter_map(|side| Some(table.club(side)?.captain()?.user));
        for other in table.roster.all().filter_map(|(_, player)| player.user()).chain(captains) {
            self.db.forget_challenges(table.venue.guild, other, user)?;
        }
        Ok(())
    }
}
