//! Giving a closed match another result, with all that follows from it.

use super::{Error, Transaction, check_impartial};
use crate::games::Outcome;
use crate::table::{MatchId, Table, UserId};

impl Transaction<'_> {
    /// The match, its players' records and ratings, and its tournament.
    pub(super) fn correct(
        &mut self,
        table: &Table,
        moderator: UserId,
        outcome: Option<Outcome>,
    ) -> Result<(), Error> {
        self.correct_result(table.id, moderator, outcome)?;
        let Some(tournament) = self.db.recalled_tournament(table.tournament)? else { return Ok(()) };
        self.rule_on(tournament, moderator, |it| it.correct_match(table.id, outcome))
    }

    /// The same without the tournament. A match that has this result already is left alone.
    pub(super) fn correct_result(
        &mut self,
        id: MatchId,
        moderator: UserId,
        outcome: Option<Outcome>,
    ) -> Result<(), Error> {
        let before = self.table(id)?;
        if before.status.outcome() == outcome {
            return Ok(());
        }
        check_impartial(std::slice::from_ref(&before), moderator)?;
        let after = self.change(id, |change| change.correct(outcome))?;
        self.rescore(&before, &after)?;
        // In most servers this is all of them.
        self.refresh_some_ratings()
    }
}
