//! One lane's sender: read the oldest intent, deliver it, record that, and back off when it fails.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder, Retryable};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use super::posts::{Post, Posts};
use super::{Route, tournament};
use crate::bot::app::App;
use crate::bot::discord::Fault;
use crate::bot::easel::off_thread;
use crate::bot::message::Message;
use crate::bot::problem::Problem;
use crate::bot::scene::Scene;
use crate::referee::Error;
use crate::store::{Db, Lane, Queued, StoreError, Subject};
use crate::table::{Audience, Change, ChannelId, Intent, Time};

const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(60);

/// The delivery of one intent. `S` is what its messages are made from.
pub(super) struct Sender<'a, S = Scene> {
    pub app: &'a App,
    pub scene: Arc<S>,
    pub posts: Posts,
    pub route: Option<&'a Route>,
    pub progress: &'a mut Progress,
    /// A change to the match that is committed with the record of this delivery.
    pub report: Option<Report>,
    /// `posts` as they were before this delivery.
    stored: Posts,
    lane: Lane,
    dispatch: u32,
    created: Time,
}

pub(super) type Report = Arc<dyn Fn(&mut Change<'_>) + Send + Sync>;

/// What a sender remembers from one intent to the next.
#[derive(Default)]
pub(super) struct Progress {
    /// Until when the next board is held back for the computer's reply.
    pub computer_due: Option<Instant>,
    /// A post that may have arrived. Only Create Message, with its nonce, may send it again.
    in_doubt: bool,
}

pub(super) enum Delivery {
    Done,
    /// The intent stays queued, for now or for later.
    Again(Instant),
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Fault {
        match problem {
            Problem::Referee(Error::Store(error @ (StoreError::Sqlite(_) | StoreError::Overloaded))) => {
                Fault::Passing(error.to_string())
            }
            other => Fault::Lasting(other.to_string()),
        }
    }
}

fn backoff() -> ExponentialBuilder {
    ExponentialBuilder::new()
        .with_min_delay(FIRST_RETRY)
        .with_max_delay(LONGEST_RETRY)
        .with_jitter()
        .without_max_times()
}

pub(super) async fn run(app: App, lane: Lane, bell: Arc<Notify>) {
    let (mut route, mut progress, mut delays) = (None, Progress::default(), backoff().build());
    loop {
        route = app.lanes.collect(lane).or(route);
        match deliver_next(&app, lane, &mut route, &mut progress).await {
            Ok(None) if app.lanes.try_close(lane) => return,
            Ok(None) => route = None,
            Ok(Some(Delivery::Done)) => delays = backoff().build(),
            Ok(Some(Delivery::Again(at))) => drop(timeout_at(at, bell.notified()).await),
            Err(fault) => {
                let delay = delays.next().unwrap_or(LONGEST_RETRY);
                tracing::warn!(subject = ?lane.subject, %fault, retry_in = ?delay, "a message was not delivered");
                route = None;
                // Only a person at the board cuts the wait short.
                let clicked = async {
                    while !app.lanes.has_route(lane) {
                        bell.notified().await;
                    }
                };
                let _ = tokio::time::timeout(delay, clicked).await;
            }
        }
    }
}

/// `None` if the lane is empty. An error is one worth retrying.
async fn deliver_next(
    app: &App,
    lane: Lane,
    route: &mut Option<Route>,
    progress: &mut Progress,
) -> Result<Option<Delivery>, Fault> {
    let id = match lane.subject {
        Subject::Match(id) => id,
        Subject::Tournament(id) => return tournament::deliver_next(app, id, route.as_ref(), progress).await,
    };
    let clock = Arc::clone(&app.referee.clock);
    let menu = route.as_mut().and_then(|route| route.menu.take());
    let wants_menu = menu.is_some();
    let look = move |db: &Db| {
        let queued = db.queued(lane)?;
        let owes_a_board = queued.iter().any(|queued| queued.intent == Intent::Board);
        let next = queued.into_iter().next();
        let Some(table) = (if next.is_some() || wants_menu { db.table(id)? } else { None }) else {
            return Ok(None);
        };
        Ok(Some((next, owes_a_board, Scene::load(db, table, &clock)?, db.posts::<Posts>(lane)?)))
    };
    let Some((next, owes_a_board, scene, posts)) = app.referee.read(look).await.map_err(Problem::from)?
    else {
        return Ok(None);
    };
    let scene = match lane.audience {
        Audience::Room => scene,
        Audience::Player(player) => Scene::speaking(scene.clone(), scene.language_of(player)),
    };
    let dispatch = next.as_ref().map_or(0, |next| next.dispatch);
    let (created, is_open) = (scene.table.created, scene.table.status.is_open());
    let mut sender = Sender::new(app, scene, posts, route.as_ref(), progress, (lane, dispatch, created));
    let Some(Queued { intent, .. }) = next.filter(|_| !wants_menu) else {
        sender.open_menu(menu).await;
        return Ok(Some(Delivery::Done));
    };

    let result = match lane.audience {
        Audience::Room => sender.deliver_to_room(intent).await,
        Audience::Player(player) => sender.deliver_by_dm(player, intent).await,
    };
    if owes_a_board && result.as_ref().is_err_and(Fault::is_passing) {
        let since = sender.scene.now;
        sender.report = Some(Arc::new(move |change| change.not_shown(since)));
    }
    sender.finish(result, is_open).await.map(Some)
}

impl<'a, S: Send + Sync + 'static> Sender<'a, S> {
    pub fn new(
        app: &'a App,
        scene: S,
        posts: Posts,
        route: Option<&'a Route>,
        progress: &'a mut Progress,
        (lane, dispatch, created): (Lane, u32, Time),
    ) -> Sender<'a, S> {
        let (scene, stored) = (Arc::new(scene), posts.clone());
        Sender { app, scene, posts, route, progress, report: None, stored, lane, dispatch, created }
    }

    /// Gives up on a lasting fault, and records what was done. An error is one worth retrying.
    pub async fn finish(self, result: Result<Delivery, Fault>, keeps_posts: bool) -> Result<Delivery, Fault> {
        let result = result.or_else(|fault| {
            if fault.is_passing() {
                return Err(fault);
            }
            tracing::warn!(subject = ?self.lane.subject, %fault, "a message was given up on");
            Ok(Delivery::Done)
        });
        let done = matches!(result, Ok(Delivery::Done));
        if done || self.posts != self.stored || self.report.is_some() {
            self.record(done, keeps_posts).await.map_err(Problem::from)?;
        }
        result
    }

    /// Composes a message off the async threads.
    pub async fn compose<T: Send + 'static>(
        &self,
        screen: impl FnOnce(&S) -> T + Send + 'static,
    ) -> Result<T, Fault> {
        let scene = Arc::clone(&self.scene);
        Ok(off_thread(move || screen(&scene)).await?)
    }

    /// Posts through the interaction where there is one, since that costs nothing of the rate limit.
    pub async fn post(&mut self, channel: ChannelId, message: &Message, number: u64) -> Result<Post, Fault> {
        let route = self.route.filter(|route| route.channel == channel && !self.progress.in_doubt);
        let cheaply = match route {
            Some(route) => route.responder.post(message).await.ok(),
            None => None,
        };
        let posted = match cheaply {
            Some(message) => Ok(message),
            None => self.app.discord.post(channel, message, self.nonce(channel)).await,
        };
        self.progress.in_doubt = posted.as_ref().is_err_and(Fault::is_passing);
        Ok(Post { channel, message: posted?, number })
    }

    /// The words are worth having where the bot may not attach files.
    pub async fn post_with_or_without_file(
        &mut self,
        room: ChannelId,
        message: Message,
    ) -> Result<(), Fault> {
        match self.post(room, &message, 0).await {
            Err(fault) if fault.may_be_the_file() => {
                self.post(room, &Message { file: Default::default(), ..message }, 0).await
            }
            posted => posted,
        }
        .map(drop)
    }

    /// Edits through the interaction if it came from that message.
    pub async fn edit(&self, post: Post, message: &Message) -> Result<(), Fault> {
        if self.edit_by_route(post, message).await {
            Ok(())
        } else {
            self.app.discord.edit(post.channel, post.message, message).await
        }
    }

    pub async fn edit_by_route(&self, post: Post, message: &Message) -> bool {
        match self.route.filter(|route| route.source == Some(post.message)) {
            Some(route) => route.responder.update(message).await.is_ok(),
            None => false,
        }
    }

    /// Edits `post`, or posts afresh if there is none in `channel` or it can no longer be edited.
    pub async fn put(
        &mut self,
        post: Option<Post>,
        channel: ChannelId,
        message: &Message,
        number: u64,
    ) -> Result<Post, Fault> {
        if let Some(post) = post.filter(|post| post.channel == channel) {
            match self.edit(post, message).await {
                Err(Fault::MessageGone | Fault::Archived | Fault::TooManyEdits) => {}
                edited => return edited.map(|()| post),
            }
        }
        self.post(channel, message, number).await
    }

    /// The same for each attempt at one intent, and for nothing else.
    fn nonce(&self, channel: ChannelId) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.lane, self.dispatch, channel, self.created.0).hash(&mut hasher);
        hasher.finish()
    }

    /// Stores what was sent. It must get through before anything else is sent, or that would be sent twice.
    async fn record(&self, done: bool, keeps_posts: bool) -> Result<(), Error> {
        let (lane, dispatch) = (self.lane, self.dispatch);
        let attempt = || {
            let (posts, report) = (self.posts.clone(), self.report.clone());
            self.app.referee.transact(move |desk| {
                desk.db.keep_posts(lane, &posts)?;
                if done {
                    desk.db.delivered(lane, dispatch)?;
                }
                let Subject::Match(id) = lane.subject else { return Ok(()) };
                if !keeps_posts {
                    desk.db.forget_idle_posts(id)?;
                }
                report.map_or(Ok(()), |report| desk.adjust(id, |change| report(change)))
            })
        };
        let passing =
            |error: &Error| matches!(error, Error::Store(StoreError::Sqlite(_) | StoreError::Overloaded));
        attempt.retry(backoff().with_max_delay(Duration::from_secs(2))).when(passing).await.map(drop)
    }
}
