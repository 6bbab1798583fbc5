//! Watching the stored deadlines. There are no timers in memory, so a restart loses none.

use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval};

use super::{Error, Referee};
use crate::store::{Db, Heartbeat, wall_time};
use crate::table::{Alarm, Change, MatchId, Span, Time, WallTime};

const TICK: Duration = Duration::from_millis(250);
/// A crash gives players back at most this many ticks too much.
const TICKS_PER_HEARTBEAT: u32 = 4;
/// How many matches are worked on at once, so that clicks still find room in the store's queue.
const BATCH: u32 = 64;
/// After an outage this long, boards get their new deadlines.
const NOTICEABLE_OUTAGE: Span = Span::seconds(3);
/// Boards with more time than this keep their timestamp, which errs on the early side, until their
/// reminder. Editing them all would spend Discord's rate limit at every restart.
const SOON: Span = Span::minutes(60);

impl Referee {
    /// Rings deadlines, and brings ratings up to date after corrections, for ever.
    pub async fn keep_time(self) {
        tokio::join!(self.ring_deadlines(), self.keep_ratings_fresh());
    }

    async fn ring_deadlines(&self) {
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut unwritable_since = None;
        let mut failing = false;
        for count in (0..TICKS_PER_HEARTBEAT).cycle() {
            ticks.tick().await;
            if !self.clock.is_running() {
                continue;
            }
            if count == 0 || failing || unwritable_since.is_some() {
                unwritable_since = self.beat_or_hold(unwritable_since).await;
            }
            if unwritable_since.is_none() {
                let result = self.tick(count == 0).await;
                if let (Err(error), false) = (&result, failing) {
                    tracing::error!(%error, "a deadline could not be acted on");
                }
                failing = result.is_err();
            }
        }
    }

    /// Nobody can move while the database takes no writes, so match time stays where that began.
    async fn beat_or_hold(&self, unwritable_since: Option<Heartbeat>) -> Option<Heartbeat> {
        let since = unwritable_since.unwrap_or_else(|| self.clock.reading());
        let beat = Heartbeat { wall_time: wall_time(), ..since };
        let stored = self
            .store
            .write(move |db| {
                db.beat(beat)
                    .and_then(|()| db.forget_old_challenges())
                    .and_then(|()| db.forget_old_invitations())
            })
            .await;
        if stored.is_err() || unwritable_since.is_some() {
            self.clock.set_back(since.match_time);
        }
        match (&stored, unwritable_since) {
            (Err(error), None) => tracing::error!(%error, "the clocks stand until the database works again"),
            (Ok(()), Some(_)) => self.recover_from(Span(wall_time() - since.wall_time)),
            _ => {}
        }
        stored.is_err().then_some(since)
    }

    /// People can reach the bot: match time runs.
    pub fn start_clocks(&self) {
        if let Some(outage) = self.clock.start() {
            self.recover_from(outage);
        }
    }

    fn recover_from(&self, outage: Span) {
        if outage < NOTICEABLE_OUTAGE {
            return;
        }
        tracing::info!(seconds = outage.0 / 1000, "clocks run again; the outage cost nobody any time");
        let referee = self.clone();
        let limit = self.clock.now() + SOON;
        tokio::spawn(async move {
            // Nights and holidays go by wall time, so in match time they have come nearer.
            let may_rest = referee.read(|db| db.with_deadline(Alarm::Rest, Time(i64::MAX))).await;
            for batch in may_rest.unwrap_or_default().chunks(BATCH as usize) {
                let _ = referee.adjust_all(batch, |change| change.ring_alarms()).await;
            }
            let on_the_clock =
                referee.read(move |db| db.with_deadline(Alarm::Turn, limit)).await.unwrap_or_default();
            for batch in on_the_clock.chunks(BATCH as usize) {
                let _ = referee.adjust_all(batch, |change| change.show()).await;
                // Each is an edit, and Discord allows 50 requests a second in all.
                tokio::time::sleep(Duration::from_secs(2)).await;
            }
        });
    }

    /// Stores how far match time has got.
    pub async fn beat(&self) -> Result<(), Error> {
        let beat = self.clock.reading();
        self.store.write(move |db| Ok(db.beat(beat)?)).await
    }

    async fn tick(&self, in_full: bool) -> Result<(), Error> {
        if in_full {
            for id in self.read(Db::awaiting_the_computer).await? {
                self.let_the_computer_play(id);
            }
            let now = self.clock.now();
            if self.read(move |db| db.has_tournaments_due(now, WallTime(wall_time()))).await? {
                self.transact(|tx| tx.ring_tournament_alarms()).await?;
            }
        }
        let now = self.clock.now();
        self.adjust_all(&self.read(move |db| db.due(now, BATCH)).await?, |change| change.ring_alarms()).await
    }

    async fn adjust_all(&self, ids: &[MatchId], edit: fn(&mut Change<'_>)) -> Result<(), Error> {
        let mut changes = JoinSet::new();
        for &id in ids {
            let referee = self.clone();
            changes.spawn(async move { referee.adjust(id, edit).await });
        }
        changes.join_all().await.into_iter().collect()
    }
}
