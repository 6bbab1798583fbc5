//! Working ratings out, result by result.
//!
//! A result that changes a player's form makes their next result stale. So a correction spreads exactly as
//! far as it matters, a few results at a time, and a crash loses none of it.

use std::time::Duration;

use super::{Error, Referee, Transaction};
use crate::store::{Db, StoreError, StoredResult};
use crate::table::Form;

/// How many results a move may have to wait for.
const BATCH: usize = 100;
const LOOK_EVERY: Duration = Duration::from_secs(1);

impl Referee {
    pub(super) async fn keep_ratings_fresh(&self) {
        let mut failing = false;
        loop {
            let result = self.refresh_ratings().await;
            if let (Err(error), false) = (&result, failing) {
                tracing::error!(%error, "the ratings have yet to follow a correction");
            }
            failing = result.is_err();
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    /// Returns once no result is stale.
    pub async fn refresh_ratings(&self) -> Result<(), Error> {
        while self.read(Db::first_stale_result).await?.is_some() {
            self.transact(|tx| tx.refresh_some_ratings()).await?;
        }
        Ok(())
    }
}

impl Transaction<'_> {
    pub fn refresh_some_ratings(&self) -> Result<(), Error> {
        for _ in 0..BATCH {
            let Some(result) = self.db.first_stale_result()? else { break };
            self.work_out(result)?;
            self.db.set_stale(result.number, false)?;
        }
        Ok(())
    }

    /// Someone who was erased before the result counts as a newcomer, so that erasure denies nobody a win.
    pub(super) fn work_out(&self, result: StoredResult) -> Result<(), StoreError> {
        let stakes = self.db.stakes(result)?;
        let mut before = Vec::new();
        for stake in &stakes {
            let form = stake.user.map(|user| self.db.form_before(result, user)).transpose()?;
            before.push((stake.side, form.unwrap_or_default()));
        }
        let after = Form::after(&before, result.outcome);
        for ((stake, (_, before)), after) in stakes.into_iter().zip(before).zip(after) {
            self.db.keep_rating_change(result, stake.place, before, after)?;
            let Some(user) = stake.user.filter(|_| stake.after != Some(after)) else { continue };
            match self.db.result_after(result, user)? {
                Some(next) => self.db.set_stale(next, true)?,
                None => self.db.set_form(result.league, user, after)?,
            }
        }
        Ok(())
    }
}
