//! The referee without its threads, on a clock and dice that a test holds.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::transaction::FollowUp;
use super::{Error, Limits, Transaction};
use crate::store::{Db, Subject};
use crate::table::{MatchId, Span, Time, UserId, WallTime};

pub struct Sandbox<'a> {
    pub db: &'a Db,
    pub now: Time,
    /// All of them together, by which wall time is ahead of match time.
    pub outages: Span,
    pub rng: ChaCha8Rng,
}

impl Sandbox<'_> {
    pub fn wall_time(&self) -> WallTime {
        WallTime(self.now.0) + self.outages
    }

    /// What the real one does in the background.
    pub fn refresh_ratings(&mut self) {
        while self.db.first_stale_result().unwrap().is_some() {
            self.transact(|tx| tx.refresh_some_ratings()).unwrap();
        }
    }

    /// Returns the matches that `work` changed, oldest first.
    pub fn transact(
        &mut self,
        work: impl FnOnce(&mut Transaction<'_>) -> Result<(), Error>,
    ) -> Result<Vec<MatchId>, Error> {
        let limits = Limits { matches_per_user: 25, matches_per_server: 100 };
        let dice = ChaCha8Rng::from_rng(&mut self.rng);
        let updates = self.db.in_savepoint(|db| {
            let mut tx = Transaction {
                db,
                now: self.now,
                wall_time: self.wall_time(),
                limits,
                dice,
                follow_up: FollowUp::default(),
            };
            work(&mut tx).map(|()| tx.follow_up.updates)
        })?;
        let of_a_match = |subject| if let Subject::Match(id) = subject { Some(id) } else { None };
        let mut changed: Vec<MatchId> =
            updates.iter().filter_map(|update| of_a_match(update.subject)).collect();
        changed.sort_unstable();
        changed.dedup();
        Ok(changed)
    }
}

impl Transaction<'_> {
    /// Both parts of an erasure at once.
    pub fn erase_wholly(&mut self, user: UserId) -> Result<(), Error> {
        self.erase(user)?;
        self.db.erasures_owed()?.into_iter().try_for_each(|(user, id)| self.erase_from_match(user, id))
    }
}
