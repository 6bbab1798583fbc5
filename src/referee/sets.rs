//! Changes to a server's sets. None touches a match, since each match has its own copy.

use super::{Error, Transaction};
use crate::ai::capella::Balance;
use crate::store::{Act, SetChange, StoredSet};
use crate::table::{GuildId, UserId};

/// As many as Discord suggests at once.
const SETS_IN_A_SERVER: usize = 25;

impl Transaction<'_> {
    /// Returns the set whose place it took.
    pub fn add_set(
        &self,
        guild: GuildId,
        moderator: UserId,
        set: &StoredSet,
    ) -> Result<Option<StoredSet>, Error> {
        let earlier = self.db.set(guild, &set.name)?;
        if earlier.is_none() && self.db.set_names(guild)?.len() >= SETS_IN_A_SERVER {
            return Err(Error::TooManySets { limit: SETS_IN_A_SERVER });
        }
        self.db.keep_set(guild, set)?;
        self.audit_set(
            guild,
            moderator,
            set,
            if earlier.is_some() { SetChange::Replaced } else { SetChange::Added },
        )?;
        if set.is_rated != earlier.as_ref().is_some_and(|earlier| earlier.is_rated) {
            self.audit_set(guild, moderator, set, rating_of(set))?;
        }
        Ok(earlier)
    }

    pub fn remove_set(&self, guild: GuildId, moderator: UserId, name: &str) -> Result<StoredSet, Error> {
        let set = self.db.set(guild, name)?.ok_or(Error::NoSuchSet)?;
        self.db.forget_set(guild, name)?;
        self.audit_set(guild, moderator, &set, SetChange::Removed).map(|()| set)
    }

    pub fn rate_set(
        &self,
        guild: GuildId,
        moderator: UserId,
        name: &str,
        is_rated: bool,
    ) -> Result<StoredSet, Error> {
        let mut set = self.db.set(guild, name)?.ok_or(Error::NoSuchSet)?;
        if std::mem::replace(&mut set.is_rated, is_rated) != is_rated {
            self.db.keep_set(guild, &set)?;
            self.audit_set(guild, moderator, &set, rating_of(&set))?;
        }
        Ok(set)
    }

    /// Unless the set was changed or removed while it was `measured`.
    pub fn keep_balance(&self, guild: GuildId, measured: &StoredSet, balance: Balance) -> Result<(), Error> {
        match self.db.set(guild, &measured.name)?.filter(|set| set.start == measured.start) {
            Some(set) => Ok(self.db.keep_set(guild, &StoredSet { balance: Some(balance), ..set })?),
            None => Ok(()),
        }
    }

    fn audit_set(
        &self,
        guild: GuildId,
        moderator: UserId,
        set: &StoredSet,
        change: SetChange,
    ) -> Result<(), Error> {
        Ok(self.db.audit(guild, moderator, None, &Act::Set { name: set.name.clone(), change }, "")?)
    }
}

fn rating_of(set: &StoredSet) -> SetChange {
    if set.is_rated { SetChange::Rated } else { SetChange::Unrated }
}
