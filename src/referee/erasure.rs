//! Erasing a person. Other people's histories stay whole.
//!
//! One transaction takes them out of all that is open and forgets them. Their closed matches follow a few
//! at a time, so that nobody's move waits, from a stored list, so that a crash loses none.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use tokio::task::JoinSet;

use super::{Error, Referee, Transaction};
use crate::store::{Db, Lane, Subject};
use crate::table::{Audience, MatchId, UserId};

/// How many closed matches a move may have to wait for.
const BATCH: usize = 32;
/// After this long the person gets their answer, and the rest goes on without them.
const PATIENCE: Duration = Duration::from_secs(10);

impl Referee {
    pub async fn erase(&self, user: UserId) -> Result<(), Error> {
        self.transact(move |tx| tx.erase(user)).await?;
        let _ = tokio::time::timeout(PATIENCE, tokio::spawn(self.clone().finish_erasures())).await;
        Ok(())
    }

    /// Tries for as long as the database is full or locked.
    pub(super) async fn finish_erasures(self) {
        let attempt = || async {
            self.erase_what_is_owed().await?;
            Ok::<(), Error>(self.store.empty_wal().await?)
        };
        let delays = ExponentialBuilder::new().with_min_delay(Duration::from_millis(250)).without_max_times();
        if let Err(error) = attempt.retry(delays).when(Error::is_passing).await {
            tracing::error!(%error, "an erasure is unfinished until the next start");
        }
    }

    async fn erase_what_is_owed(&self) -> Result<(), Error> {
        for batch in self.read(Db::erasures_owed).await?.chunks(BATCH) {
            let mut erasures = JoinSet::new();
            for &(user, id) in batch {
                let referee = self.clone();
                erasures.spawn(async move {
                    let erased = referee.transact(move |tx| tx.erase_from_match(user, id)).await;
                    (id, erased.map(drop))
                });
            }
            for (id, erased) in erasures.join_all().await {
                match erased {
                    Ok(()) => {}
                    Err(error) if error.is_passing() => return Err(error),
                    Err(error) => {
                        tracing::error!(%id, %error, "a match names an erased person until it is repaired");
                    }
                }
            }
        }
        Ok(())
    }
}

impl Transaction<'_> {
    pub(super) fn erase(&mut self, user: UserId) -> Result<(), Error> {
        // First, or forfeiting one match would start their next.
        self.erase_from_tournaments(user)?;
        for table in self.db.tables(self.db.open_matches_naming(user)?)? {
            self.erase_from_match(user, table.id)?;
        }
        for club in self.db.clubs_of(user)? {
            self.leave_club(club.id, user)?;
        }
        for id in self.db.forget_board_keys(user)? {
            self.enqueue(Subject::Match(id), &[])?;
        }
        Ok(self.db.forget(user)?)
    }

    pub(super) fn erase_from_match(&mut self, user: UserId, id: MatchId) -> Result<(), Error> {
        let mut place = None;
        let table = self.adjust(id, |change| {
            place = change.table().roster.find(user);
            change.erase(user);
        })?;
        if let Some(player) = place {
            self.db.forget_lane(Lane::of_match(id, Audience::Player(player)))?;
        }
        if table.venue.is_direct {
            self.db.forget_lane(Lane::of_match(id, Audience::Room))?;
        }
        // Even if the label is unchanged: the title may date from before a substitution.
        if let Some(thread) = table.venue.thread {
            self.db.outdate_title(thread, table.status.is_open())?;
        }
        Ok(self.db.erasure_done(user, id)?)
    }
}
