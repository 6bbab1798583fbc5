//! Each lane's loop: read the oldest intent, deliver it, and back off when that fails.

use std::sync::Arc;
use std::time::Duration;

use backon::BackoffBuilder;
use tokio::sync::Notify;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::lent::LentInteraction;
use super::sender::{Attempt, LONGEST_RETRY, Sender, backoff};
use super::shared::Delivery;
use super::transport::Transport;
use super::{current_board, direct, room, tournament};
use crate::bot::discord::DiscordError;
use crate::play::MatchContext;
use crate::referee::Update;
use crate::store::{Db, Lane, Subject};
use crate::table::{Audience, Intent, MatchId};

/// The outbox is swept for lanes that nobody woke: at the start, and then as a safety net.
const SWEEP_EVERY: Duration = Duration::from_secs(60);
/// A backlog is started at a pace that Discord's 50 requests a second allow.
const SWEEP_PACE: Duration = Duration::from_millis(40);

impl Delivery {
    /// Wakes each lane that the referee names, and any that was left with work.
    pub async fn run(self: Arc<Self>, mut updates: UnboundedReceiver<Update>) {
        let listen = async {
            while let Some(Update { subject, audiences }) = updates.recv().await {
                audiences.into_iter().for_each(|audience| self.wake(Lane { subject, audience }, None));
            }
        };
        let sweep = async {
            loop {
                for lane in self.referee.read(Db::busy_lanes).await.unwrap_or_default() {
                    self.wake(lane, None);
                    sleep(SWEEP_PACE).await;
                }
                self.discord.forget_spent_buckets();
                self.tokens.forget_expired();
                sleep(SWEEP_EVERY).await;
            }
        };
        tokio::join!(listen, sweep);
    }

    /// Makes sure that the lane has a sender, and that it looks at the outbox.
    pub fn wake(self: &Arc<Self>, lane: Lane, lent: Option<LentInteraction>) {
        let Some(bell) = self.mailboxes.ring(lane, lent) else { return };
        let sender = tokio::spawn(Arc::clone(self).empty_lane(lane, bell));
        let delivery = Arc::clone(self);
        tokio::spawn(async move {
            // After a panic the lane must be free for the next sweep to start again.
            if sender.await.is_err() {
                delivery.mailboxes.close(lane);
            }
        });
    }

    /// Every retry of a board, a DM or a tournament's card happens here.
    async fn empty_lane(self: Arc<Self>, lane: Lane, bell: Arc<Notify>) {
        let mut transport = Transport::new(self.discord.clone(), Arc::clone(&self.tokens), lane);
        transport.restored_at = self.referee.restored_at();
        let mut computer_due = None;
        let mut delays = backoff().build();
        loop {
            transport.lent = self.mailboxes.collect(lane).or(transport.lent.take());
            let attempt = match lane.subject {
                Subject::Match(id) => self.deliver_next(id, &mut transport, &mut computer_due).await,
                Subject::Tournament(id) => tournament::deliver_next(&self, id, &mut transport).await,
            };
            match attempt {
                Ok(None) if self.mailboxes.try_close(lane) => return,
                Ok(None) => transport.lent = None,
                Ok(Some(Attempt::Done)) => delays = backoff().build(),
                Ok(Some(Attempt::Again(at))) => drop(timeout_at(at, bell.notified()).await),
                Err(error) => {
                    let delay = delays.next().unwrap_or(LONGEST_RETRY);
                    tracing::warn!(subject = ?lane.subject, %error, retry_in = ?delay, "a message was not delivered");
                    transport.lent = None;
                    // Only a person at the board cuts the wait short.
                    let clicked = async {
                        while !self.mailboxes.has_interaction(lane) {
                            bell.notified().await;
                        }
                    };
                    let _ = timeout(delay, clicked).await;
                }
            }
        }
    }

    /// `None` if the lane is empty. An error is one worth retrying.
    async fn deliver_next(
        &self,
        id: MatchId,
        transport: &mut Transport,
        computer_due: &mut Option<Instant>,
    ) -> Result<Option<Attempt>, DiscordError> {
        let lane = transport.lane;
        let clock = Arc::clone(&self.referee.clock);
        let menu = transport.lent.as_mut().and_then(|lent| lent.menu.take());
        let wants_menu = menu.is_some();
        let look = move |db: &Db| {
            let queued = db.queued(lane)?;
            let table = if wants_menu || !queued.is_empty() { db.table(id)? } else { None };
            table
                .map(|table| Ok((queued, MatchContext::read(db, table, &clock)?, db.posts(lane)?)))
                .transpose()
        };
        let Some((queued, mut context, posts)) = self.referee.read(look).await? else { return Ok(None) };
        context.has_live_board = self.has_live_board;
        if let Some((prompt, menu)) = menu {
            current_board::open_menu(transport, &context, prompt, &menu).await;
            return Ok(Some(Attempt::Done));
        }
        let owes_a_board = queued.iter().any(|queued| queued.intent == Intent::Board);
        let Some(next) = queued.into_iter().next() else { return Ok(None) };
        if let Audience::Player(player) = lane.audience {
            context.lang = context.language_of(player);
        }
        transport.dispatch = (next.dispatch, context.table.created);

        let mut sender = Sender::new(self, transport, context, posts);
        let result = match lane.audience {
            Audience::Room => room::deliver(&mut sender, next.intent, computer_due).await,
            Audience::Player(player) => direct::deliver(&mut sender, player, next.intent).await,
        };
        if owes_a_board && result.as_ref().is_err_and(DiscordError::is_passing) {
            let since = sender.context.now;
            sender.report = Some(Arc::new(move |change| change.not_shown(since)));
        }
        let is_over = !sender.context.table.status.is_open();
        sender.finish(result, is_over).await.map(Some)
    }
}
