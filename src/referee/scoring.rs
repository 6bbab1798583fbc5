//! Entering a finished match into its players' records and ratings.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Transaction;
use crate::games::{BySide, Outcome, Side};
use crate::store::{League, Results, StoreError};
use crate::table::{Credits, Rating, Span, Status, Table, UserId, Verdict};

/// How many of a person's rated matches of one day are looked through for their opponents.
const MOST_IN_A_DAY: u32 = 500;

impl Transaction<'_> {
    /// Belongs in the transaction that ends the match, which is what makes it count exactly once.
    pub(super) fn score(&self, table: &Table) -> Result<(), StoreError> {
        let Status::Finished(ending) = table.status else { return Ok(()) };
        if ending.verdict == Verdict::NoShow || table.practises.is_some() || table.venue.is_direct {
            return Ok(());
        }
        let league = League { guild: table.venue.guild, game: table.game.name() };
        let credits = self.credits(table);
        let is_rated = table.is_rated();
        for (id, player) in table.roster.played() {
            let Some(person) = player.person() else { continue };
            let result = Results::of(ending.outcome, player.side);
            self.db.add_result(league, person, result, is_rated && !player.is_latecomer)?;
            for (feat, count) in credits.feats_of(id) {
                self.db.add_feat(league, person.user, feat, count)?;
            }
            let opponents = table.roster.played().filter(|(_, other)| other.side != player.side);
            for opponent in opponents.filter_map(|(_, other)| other.user()) {
                self.db.add_meeting(league, person.user, opponent, result)?;
            }
        }
        if is_rated { self.rate(table, league, ending.outcome) } else { Ok(()) }
    }

    /// An erased player counts as a newcomer, so that erasing oneself denies nobody a win.
    fn rate(&self, table: &Table, league: League, outcome: Outcome) -> Result<(), StoreError> {
        let mut before = BySide::<Vec<Rating>>::default();
        for side in Side::BOTH {
            for user in users_of(table, side) {
                let known = user.map(|user| self.db.rating(league, user)).transpose()?;
                before[side].push(known.flatten().unwrap_or_default());
            }
        }
        let after = Rating::after(&before, outcome);
        for side in Side::BOTH {
            for (user, (&before, &after)) in users_of(table, side).zip(before[side].iter().zip(&after[side]))
            {
                if let Some(user) = user {
                    self.db.change_rating(league, user, table.id, before, after)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn read_rated_today(&self, user: UserId, like: &Table) -> Result<Vec<Table>, StoreError> {
        let league = League { guild: like.venue.guild, game: like.game.name() };
        let mut tables = self.db.tables(self.db.matches_played_by(user, Some(league.guild))?)?;
        tables.retain(|open| open.game.name() == league.game && open.started_rated());
        for id in self.db.latest_rated(league, user, MOST_IN_A_DAY)? {
            let closed = self.db.tables([id])?;
            if closed.iter().any(|closed| self.now - closed.active_at() >= Span::days(1)) {
                break;
            }
            tables.extend(closed);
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

/// Everyone who started for a side, leavers included; `None` for an erased person.
fn users_of(table: &Table, side: Side) -> impl Iterator<Item = Option<UserId>> {
    table.starters().filter(move |(_, player)| player.side == side).map(|(_, player)| player.user())
}
