//! What a start does before anyone is served: it takes up matches that were set aside or restored.

use tokio::task::JoinSet;

use super::{Error, Referee, Transaction};
use crate::store::Db;
use crate::table::MatchId;

/// How many matches share one `fsync`.
const BATCH: usize = 64;

impl Referee {
    /// Whether a restored backup has undone whatever happened at this wall time.
    pub fn has_lost(&self, unix_millis: i64) -> bool {
        self.lost_times.iter().any(|lost| lost.contains(unix_millis))
    }

    /// The wall time of the latest restore. A match counts its messages anew from each.
    pub fn restored_at(&self) -> Option<i64> {
        self.lost_times.last().map(|lost| lost.until)
    }

    /// A repair or an upgrade may have made a match readable again.
    pub(super) async fn retry_matches_set_aside(&self) -> Result<(), Error> {
        for (id, _) in self.read(Db::matches_set_aside).await? {
            match self.transact(move |tx| tx.bring_back(id)).await {
                Ok(_) => tracing::info!(%id, "a match that was set aside can be read again"),
                Err(error) if error.is_passing() => return Err(error),
                Err(error) => tracing::error!(%id, %error, "a match stays set aside"),
            }
        }
        Ok(())
    }

    /// If a crash cuts this short, the next start does it all again.
    pub(super) async fn finish_restore(&self) -> Result<(), Error> {
        let Some(lost) = self.lost_times.last().filter(|lost| lost.is_pending) else { return Ok(()) };
        let skipped = lost.numbers_to_skip();
        let open = self.read(Db::all_open_matches).await?;
        for batch in open.chunks(BATCH) {
            let mut changes = JoinSet::new();
            for &id in batch {
                let referee = self.clone();
                changes.spawn(async move { referee.transact(move |tx| tx.go_back(id, skipped)).await });
            }
            // A match that cannot be read has been set aside, and holds up no other.
            let mut errors = changes.join_all().await.into_iter().filter_map(Result::err);
            errors.find(Error::is_passing).map_or(Ok(()), Err)?;
        }
        self.transact(move |tx| {
            tx.show_open_tournaments()?;
            Ok(tx.db.finish_restore(skipped)?)
        })
        .await?;
        tracing::warn!(
            open_matches = open.len(),
            "the database is a restored backup; play goes on from there"
        );
        Ok(())
    }
}

impl Transaction<'_> {
    fn bring_back(&mut self, id: MatchId) -> Result<(), Error> {
        let table = self.db.table_even_if_set_aside(id)?.ok_or(Error::NoSuchMatch)?;
        self.db.save(&table, None)?;
        self.adjust(id, |change| change.take_up_again()).map(drop)
    }

    fn go_back(&mut self, id: MatchId, skipped_prompts: u32) -> Result<(), Error> {
        let table = self.adjust(id, |change| change.return_from_backup(skipped_prompts))?;
        // Its thread may have been renamed in the lost time.
        self.check_title(&table, None)
    }
}
