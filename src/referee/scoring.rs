//! Entering a closed match into its players' records and ratings.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Transaction;
use crate::store::{League, Results, Stake, StoreError};
use crate::table::{Credits, Player, Span, Status, Table, UserId, Verdict};

/// How many of a person's rated matches of one day are looked through for their opponents.
const MOST_IN_A_DAY: u32 = 500;

impl Transaction<'_> {
    /// Belongs in the transaction that ends the match, which is what makes it count exactly once.
    pub(super) fn score(&self, table: &Table) -> Result<(), StoreError> {
        self.add_to_records(table, table.is_rated(), 1)?;
        self.append_result(table)
    }

    /// Puts a closed match's new result in the place of its old one. The ratings follow later.
    pub(super) fn rescore(&self, before: &Table, after: &Table) -> Result<(), StoreError> {
        let stored = self.db.result_of(after.id)?;
        self.add_to_records(before, stored.is_some_and(|result| result.outcome.is_some()), -1)?;
        self.add_to_records(after, after.is_rated(), 1)?;
        match stored {
            Some(result) => self.db.change_outcome(result.number, after.rated_outcome()),
            // Schema 1 kept no place for a match that did not count.
            None => self.append_result(after),
        }
    }

    fn add_to_records(&self, table: &Table, is_rated: bool, times: i64) -> Result<(), StoreError> {
        let Status::Finished(ending) = table.status else { return Ok(()) };
        let was_a_match = table.has_started() && ending.verdict != Verdict::NoShow;
        if !was_a_match || table.practises.is_some() || table.venue.is_direct {
            return Ok(());
        }
        let league = League::of(table);
        let credits = self.credits(table);
        for (id, player) in table.roster.played() {
            let Some(person) = player.person() else { continue };
            if self.user_of(table, player)?.is_none() {
                continue;
            }
            let result = Results::of(ending.outcome, player.side);
            self.db.add_result(league, person, result, is_rated && !player.is_latecomer, times)?;
            for (feat, count) in credits.feats_of(id) {
                self.db.add_feat(league, person.user, feat, count, times)?;
            }
            for (_, opponent) in table.roster.played().filter(|(_, other)| other.side != player.side) {
                if let Some(opponent) = self.user_of(table, opponent)? {
                    self.db.add_meeting(league, person.user, opponent, result, times)?;
                }
            }
        }
        Ok(())
    }

    /// One that does not count takes its place all the same, in case a correction makes it count.
    fn append_result(&self, table: &Table) -> Result<(), StoreError> {
        if !table.could_count() {
            return Ok(());
        }
        let stake = |(place, player): (_, &Player)| {
            Ok(Stake { place, side: player.side, user: self.user_of(table, player)?, after: None })
        };
        let stakes: Vec<Stake> = table.starters().map(stake).collect::<Result<_, StoreError>>()?;
        self.work_out(self.db.append_result(League::of(table), table.id, table.rated_outcome(), &stakes)?)
    }

    /// `None` also for someone whose erasure has yet to reach this roster.
    fn user_of(&self, table: &Table, player: &Player) -> Result<Option<UserId>, StoreError> {
        let Some(user) = player.user() else { return Ok(None) };
        Ok(self.db.has_part_in(user, table.id)?.then_some(user))
    }

    pub(super) fn read_rated_today(&self, user: UserId, like: &Table) -> Result<Vec<Table>, StoreError> {
        let league = League::of(like);
        let mut tables = self.db.tables(self.db.matches_played_by(user, Some(league.guild))?)?;
        tables.retain(|open| open.game.name() == league.game && open.started_rated());
        for id in self.db.latest_rated(league, user, MOST_IN_A_DAY)? {
            let Some(closed) = self.db.tables([id])?.pop() else { continue };
            match closed.status {
                _ if self.now - closed.active_at() < Span::days(1) => tables.push(closed),
                // A correction may have put it among newer ones.
                Status::Finished(ending) if ending.verdict == Verdict::Corrected => {}
                _ => break,
            }
        }
        Ok(tables)
    }

    /// A log that cannot be read costs the match its feats, never its ending.
    fn credits(&self, table: &Table) -> Credits {
        let count = AssertUnwindSafe(|| self.db.log(table.id).map(|log| Credits::of(&table.game, &log)));
        catch_unwind(count).unwrap_or(Err(StoreError::Panicked)).unwrap_or_else(|error| {
            tracing::warn!(id = %table.id, %error, "a match's feats were not counted");
            Credits::default()
        })
    }
}
