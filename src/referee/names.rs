//! Keeping names current: people's, wherever they are stored, and those of threads.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Error, Referee, Transaction};
use crate::locale::{self, Lang};
use crate::store::{Db, StaleTitle, StoreError};
use crate::table::{GuildId, Person, Span, Table, UserId};

/// Past this many members, all are checked anew.
const MOST_REMEMBERED: usize = 20_000;

/// The names that are known to be stored already, which saves each click a search.
#[derive(Default)]
pub(super) struct CheckedNames(Mutex<HashMap<(GuildId, UserId), Person>>);

impl CheckedNames {
    fn lock(&self) -> MutexGuard<'_, HashMap<(GuildId, UserId), Person>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Referee {
    /// Takes a member's present names into their ratings, club, open matches and open tournaments.
    /// Without a privileged intent, the bot learns of a new name only when it next meets its bearer.
    pub async fn meet(&self, guild: GuildId, person: &Person) -> Result<(), Error> {
        let user = person.user;
        if self.checked_names.lock().get(&(guild, user)) == Some(person) {
            return Ok(());
        }
        let present = person.clone();
        if self.read(move |db| is_renamed(db, guild, &present)).await? {
            let present = person.clone();
            self.transact(move |tx| tx.rename(guild, &present)).await?;
        }
        let mut checked = self.checked_names.lock();
        if checked.len() >= MOST_REMEMBERED {
            checked.clear();
        }
        checked.insert((guild, user), person.clone());
        Ok(())
    }
}

fn is_renamed(db: &Db, guild: GuildId, present: &Person) -> Result<bool, StoreError> {
    let user = present.user;
    for id in db.matches_played_by(user, Some(guild))? {
        let people = db.outline(id)?.map(|outline| outline.people).unwrap_or_default();
        if people.iter().any(|person| person.is_renamed_as(present)) {
            return Ok(true);
        }
    }
    if db.club_of(guild, user)?.is_some_and(|club| club.members.iter().any(|it| it.is_renamed_as(present))) {
        return Ok(true);
    }
    let mut entered = db.open_tournaments_naming(user, guild)?.into_iter();
    Ok(entered.any(|mut tournament| tournament.rename(present))
        || db.has_career_under_another_name(guild, user, &present.name)?)
}

impl Transaction<'_> {
    fn rename(&mut self, guild: GuildId, present: &Person) -> Result<(), Error> {
        let user = present.user;
        self.db.rename_careers(guild, user, &present.name)?;
        for table in self.db.tables(self.db.matches_played_by(user, Some(guild))?)? {
            self.adjust(table.id, |change| change.rename(present))?;
        }
        if let Some(mut club) = self.db.club_of(guild, user)? {
            club.members.iter_mut().for_each(|member| _ = member.rename(present));
            self.db.save_club(&club)?;
        }
        for tournament in self.db.open_tournaments_naming(user, guild)? {
            self.organise(tournament.id, |it, _| Ok(it.rename(present)))?;
        }
        Ok(())
    }

    /// A thread's title is its latest match's label, which a new match or a new roster may change.
    pub(super) fn check_title(&self, table: &Table, before: Option<&Table>) -> Result<(), Error> {
        let Some(thread) = table.venue.thread else { return Ok(()) };
        let label = |table| locale::table::label(Lang::default(), table);
        let may_differ = |before: &Table| before.roster != table.roster || before.status != table.status;
        if before.is_none_or(|before| may_differ(before) && label(before) != label(table)) {
            self.db.outdate_title(thread, table.status.is_open())?;
        }
        Ok(())
    }

    pub fn settle_title(&self, done: StaleTitle, rest: Span) -> Result<(), Error> {
        Ok(self.db.settle_title(done, rest)?)
    }
}
