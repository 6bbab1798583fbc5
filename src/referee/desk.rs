//! One transaction's work on matches: each change is stored with its log, deadlines and outbox.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::RngExt;

use super::{Error, Limits};
use crate::store::{Db, Lane, StoreError};
use crate::table::{
    Audience, Change, Effects, Intent, MatchId, Preferences, Refusal, Surroundings, Table, Time, UserId,
};

pub struct Desk<'a> {
    pub db: &'a Db,
    pub now: Time,
    pub(super) limits: Limits,
    pub(super) aftermath: Aftermath,
}

/// What must be set going once the transaction is committed.
#[derive(Debug, Default)]
pub(super) struct Aftermath {
    pub lanes: Vec<Lane>,
    pub computer_turns: Vec<MatchId>,
    pub entries: u64,
}

impl Desk<'_> {
    pub fn table(&self, id: MatchId) -> Result<Table, Error> {
        self.db.table(id)?.ok_or(Error::NoSuchMatch)
    }

    /// Changes a match, and returns it as it then is, with whatever `edit` returned.
    pub fn change<T>(
        &mut self,
        id: MatchId,
        edit: impl FnOnce(&mut Change<'_>) -> Result<T, Refusal>,
    ) -> Result<(Table, T), Error> {
        let before = self.table(id)?;
        let mut table = before.clone();
        let (value, effects) = self.apply(&mut table, edit)?;
        self.store(&table, Some(&before), &effects)?;
        Ok((table, value))
    }

    /// Changes a match in a way that cannot be refused.
    pub fn adjust(&mut self, id: MatchId, edit: impl FnOnce(&mut Change<'_>)) -> Result<(), Error> {
        let edit = |change: &mut Change<'_>| {
            edit(change);
            Ok(())
        };
        self.change(id, edit).map(drop)
    }

    /// Stores a new match, once `seat` has put its first players in.
    pub fn create(
        &mut self,
        mut table: Table,
        seat: impl FnOnce(&mut Change<'_>) -> Result<(), Refusal>,
    ) -> Result<Table, Error> {
        self.db.insert(&mut table)?;
        let ((), effects) = self.apply(&mut table, seat)?;
        self.store(&table, None, &effects)?;
        Ok(table)
    }

    fn apply<T>(
        &mut self,
        table: &mut Table,
        edit: impl FnOnce(&mut Change<'_>) -> Result<T, Refusal>,
    ) -> Result<(T, Effects), Error> {
        let id = table.id;
        let work = AssertUnwindSafe(|| {
            let mut change = Change::new(table, self);
            let value = edit(&mut change)?;
            Ok((value, change.finish()))
        });
        // A state that parses but makes no sense is as unreadable as one that does not parse.
        catch_unwind(work).unwrap_or_else(|_| {
            Err(StoreError::Unreadable { id, cause: "its state is inconsistent".into() }.into())
        })
    }

    fn store(&mut self, table: &Table, before: Option<&Table>, effects: &Effects) -> Result<(), Error> {
        if before == Some(table) {
            return Ok(());
        }
        self.db.save(table, before)?;
        self.db.append(table, &effects.entries)?;
        for (audience, dispatch, intent) in &effects.intents {
            self.enqueue(Lane::of_match(table.id, *audience), *dispatch, intent)?;
        }
        self.aftermath.entries += effects.entries.len() as u64;
        if table.awaited_computer().is_some() {
            self.aftermath.computer_turns.push(table.id);
        }
        if !table.status.is_open() && before.is_none_or(|before| before.status.is_open()) {
            self.close(table)?;
        }
        Ok(())
    }

    pub(super) fn enqueue(&mut self, lane: Lane, dispatch: u32, intent: &Intent) -> Result<(), Error> {
        if !self.aftermath.lanes.contains(&lane) {
            self.aftermath.lanes.push(lane);
        }
        Ok(self.db.enqueue(lane, dispatch, intent)?)
    }

    /// Runs exactly once for each match, in the transaction that ends it.
    fn close(&mut self, table: &Table) -> Result<(), Error> {
        self.score(table)?;
        self.report_to_tournament(table)?;
        Ok(self.db.forget_idle_posts(table.id)?)
    }

    /// Takes a person out of every match and forgets them. Other people's histories stay whole.
    pub fn erase(&mut self, user: UserId) -> Result<(), Error> {
        // First, or forfeiting one match would start their next.
        self.erase_from_tournaments(user)?;
        for table in self.db.tables(self.db.matches_naming(user)?)? {
            self.adjust(table.id, |change| change.erase(user))?;
            if let Some(player) = table.roster.find(user) {
                self.db.forget_lane(Lane::of_match(table.id, Audience::Player(player)))?;
            }
        }
        Ok(self.db.forget(user)?)
    }
}

impl Surroundings for Desk<'_> {
    fn now(&self) -> Time {
        self.now
    }

    fn roll(&mut self, sides: u32) -> u32 {
        rand::rng().random_range(0..sides)
    }

    fn preferences(&self, user: UserId) -> Preferences {
        // Unreadable preferences must not stop a match.
        self.db.preferences(user).unwrap_or_default()
    }
}
