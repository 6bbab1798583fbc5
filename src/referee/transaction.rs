//! One transaction's work on matches: each change is stored with its log, deadlines and outbox.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Error, Limits};
use crate::store::{Db, Lane, League, StoreError, Subject};
use crate::table::{
    Audience, Change, Effects, GuildId, Intent, MatchId, Person, Preferences, Rating, Refusal, Surroundings,
    Table, Time, UserId, WallTime,
};

/// Boxed, so that storing a change is compiled once and not for each caller.
type Edit<'a> = Box<dyn FnOnce(&mut Change<'_>) -> Result<(), Refusal> + 'a>;

/// The only way to write to the database. [`Referee::transact`](super::Referee::transact) gives one.
pub struct Transaction<'a> {
    pub now: Time,
    pub wall_time: WallTime,
    pub(super) db: &'a Db,
    pub(super) limits: Limits,
    pub(super) dice: ChaCha8Rng,
    pub(super) follow_up: FollowUp,
}

/// What listeners hear after a commit, of each match or tournament that it changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    pub subject: Subject,
    /// Those for whom something new is in the outbox.
    pub audiences: Vec<Audience>,
}

/// What must be set going once the transaction is committed.
#[derive(Debug, Default)]
pub(super) struct FollowUp {
    pub updates: Vec<Update>,
    pub computer_turns: Vec<MatchId>,
    pub entries: u64,
}

impl Transaction<'_> {
    pub fn table(&self, id: MatchId) -> Result<Table, Error> {
        self.db.table(id)?.ok_or(Error::NoSuchMatch)
    }

    /// Changes a match, and returns it as it then is.
    pub fn change(
        &mut self,
        id: MatchId,
        edit: impl FnOnce(&mut Change<'_>) -> Result<(), Refusal>,
    ) -> Result<Table, Error> {
        let before = self.table(id)?;
        self.apply(before.clone(), Some(&before), Box::new(edit))
    }

    /// The same, in a way that cannot be refused.
    pub fn adjust(&mut self, id: MatchId, edit: impl FnOnce(&mut Change<'_>)) -> Result<Table, Error> {
        self.change(id, |change| {
            edit(change);
            Ok(())
        })
    }

    /// Stores a new match, once `seat` has put its first players in.
    pub fn create(
        &mut self,
        mut table: Table,
        seat: impl FnOnce(&mut Change<'_>) -> Result<(), Refusal>,
    ) -> Result<Table, Error> {
        self.db.insert(&mut table)?;
        self.apply(table, None, Box::new(seat))
    }

    fn apply(&mut self, mut table: Table, before: Option<&Table>, edit: Edit<'_>) -> Result<Table, Error> {
        let id = table.id;
        let work = AssertUnwindSafe(|| {
            let mut change = Change::new(&mut table, self);
            edit(&mut change).map(|()| change.finish())
        });
        // A state that parses but makes no sense is as unreadable as one that does not parse.
        let unreadable = |_| StoreError::Unreadable { id, cause: "its state is inconsistent".into() };
        let effects = catch_unwind(work).map_err(unreadable)??;
        self.store(&table, before, &effects)?;
        Ok(table)
    }

    fn store(&mut self, table: &Table, before: Option<&Table>, effects: &Effects) -> Result<(), Error> {
        if before == Some(table) {
            return Ok(());
        }
        self.db.save(table, before)?;
        self.db.append(table, &effects.entries, self.wall_time)?;
        self.check_title(table, before)?;
        for (_, Person { user, .. }) in before.into_iter().flat_map(|before| before.roster.people()) {
            if table.roster.player(*user).is_err() {
                self.db.let_board_key_only_watch(table.id, *user)?;
            }
        }
        self.enqueue(Subject::Match(table.id), &effects.intents)?;
        self.follow_up.entries += effects.entries.len() as u64;
        if table.awaited_computer().is_some() {
            self.follow_up.computer_turns.push(table.id);
        }
        if !table.status.is_open() && before.is_none_or(|before| before.status.is_open()) {
            self.close(table)?;
        }
        Ok(())
    }

    /// Puts intents into the outbox, each with its audience and its place in the subject's order.
    pub(super) fn enqueue(
        &mut self,
        subject: Subject,
        intents: &[(Audience, u32, Intent)],
    ) -> Result<(), Error> {
        let mut audiences = Vec::new();
        for &(audience, dispatch, ref intent) in intents {
            self.db.enqueue(Lane { subject, audience }, dispatch, intent)?;
            if !audiences.contains(&audience) {
                audiences.push(audience);
            }
        }
        self.follow_up.updates.push(Update { subject, audiences });
        Ok(())
    }

    /// Runs exactly once for each match, in the transaction that ends it.
    fn close(&mut self, table: &Table) -> Result<(), Error> {
        self.score(table)?;
        self.report_to_tournament(table)?;
        Ok(self.db.forget_idle_posts(table.id)?)
    }
}

impl Surroundings for Transaction<'_> {
    fn now(&self) -> Time {
        self.now
    }

    fn wall_time(&self) -> WallTime {
        self.wall_time
    }

    fn rating(&self, user: UserId, guild: GuildId, game: &'static str) -> Rating {
        self.db.rating(League { guild, game }, user).ok().flatten().unwrap_or_default()
    }

    fn roll(&mut self, sides: u32) -> u32 {
        self.dice.random_range(0..sides)
    }

    fn preferences(&self, user: UserId) -> Preferences {
        // Unreadable preferences must not stop a match.
        self.db.preferences(user).unwrap_or_default()
    }

    fn rated_today(&self, user: UserId, like: &Table) -> Vec<Table> {
        self.read_rated_today(user, like).unwrap_or_else(|error| {
            tracing::warn!(id = %like.id, %error, "its players' earlier meetings were not counted");
            Vec::new()
        })
    }
}
