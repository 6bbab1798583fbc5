//! One attempt to deliver one intent, and the record of it.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use tokio::time::Instant;

use super::posts::Posts;
use super::shared::Delivery;
use super::transport::Transport;
use crate::bot::discord::DiscordError;
use crate::play::{MatchContext, Problem, render_pool};
use crate::referee::Error;
use crate::store::Subject;
use crate::table::Change;

/// `C` is what the messages are made from.
pub(super) struct Sender<'a, C = MatchContext> {
    pub delivery: &'a Delivery,
    pub transport: &'a mut Transport,
    pub context: Arc<C>,
    pub posts: Posts,
    /// A change to the match that is committed with the record of this attempt.
    pub report: Option<Report>,
    /// `posts` as they were before it.
    stored: Posts,
}

type Report = Arc<dyn Fn(&mut Change<'_>) + Send + Sync>;

pub(super) enum Attempt {
    Done,
    /// The intent stays queued, for now or for later.
    Again(Instant),
}

pub(super) const LONGEST_RETRY: Duration = Duration::from_secs(60);

/// A quarter of a second, doubling, for ever.
pub(super) fn backoff() -> ExponentialBuilder {
    let delays = ExponentialBuilder::new().with_min_delay(Duration::from_millis(250));
    delays.with_max_delay(LONGEST_RETRY).with_jitter().without_max_times()
}

impl<'a, C: Send + Sync + 'static> Sender<'a, C> {
    pub fn new(delivery: &'a Delivery, transport: &'a mut Transport, context: C, posts: Posts) -> Self {
        Sender { delivery, transport, context: Arc::new(context), stored: posts.clone(), posts, report: None }
    }

    /// Composes a message off the async threads.
    pub async fn compose<T: Send + 'static>(
        &self,
        screen: impl FnOnce(&C) -> T + Send + 'static,
    ) -> Result<T, DiscordError> {
        let context = Arc::clone(&self.context);
        let work = move || screen(&context);
        if self.transport.lent.is_some() {
            return Ok(render_pool::run(work).await?);
        }
        Ok(render_pool::run_unhurried(work).await?)
    }

    /// Gives up on a lasting error, and records what was done. An error is one worth retrying.
    pub async fn finish(
        self,
        result: Result<Attempt, DiscordError>,
        is_over: bool,
    ) -> Result<Attempt, DiscordError> {
        let result = result.or_else(|error| {
            if error.is_passing() {
                return Err(error);
            }
            tracing::warn!(subject = ?self.transport.lane.subject, %error, "a message was given up on");
            Ok(Attempt::Done)
        });
        let is_done = matches!(result, Ok(Attempt::Done));
        if is_done || self.posts != self.stored || self.report.is_some() {
            self.record(is_done, is_over).await?;
        }
        result
    }

    /// It must get through before anything else is sent, or what was sent would be sent twice.
    async fn record(&self, is_done: bool, is_over: bool) -> Result<(), Error> {
        let lane = self.transport.lane;
        let delivered = is_done.then_some(self.transport.dispatch.0);
        let attempt = || {
            let posts = self.posts.clone();
            let report = self.report.clone();
            self.delivery.referee.transact(move |tx| {
                tx.record_delivery(lane, &posts, delivered, is_over)?;
                match (lane.subject, report) {
                    (Subject::Match(id), Some(report)) => tx.adjust(id, |change| report(change)).map(drop),
                    _ => Ok(()),
                }
            })
        };
        let delays = backoff().with_max_delay(Duration::from_secs(2));
        attempt.retry(delays).when(Error::is_passing).await.map(drop)
    }
}

impl From<Error> for DiscordError {
    fn from(error: Error) -> DiscordError {
        let kind = if error.is_passing() { DiscordError::Passing } else { DiscordError::Lasting };
        kind(error.to_string())
    }
}

impl From<Problem> for DiscordError {
    fn from(problem: Problem) -> DiscordError {
        let Problem::Referee(error) = problem else { return DiscordError::Lasting(problem.to_string()) };
        error.into()
    }
}
