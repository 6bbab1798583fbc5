//! Keeping one sender running for each lane that has work, and none for the others.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::sync::mpsc::UnboundedReceiver;

use super::{Route, sender};
use crate::bot::app::App;
use crate::store::{Db, Lane};

/// The outbox is swept for lanes that nobody woke: at the start, and then as a safety net.
const SWEEP_EVERY: Duration = Duration::from_secs(60);
/// A backlog is started at a pace that Discord's 50 requests a second allow.
const SWEEP_PACE: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Lanes(Mutex<HashMap<Lane, Mailbox>>);

#[derive(Default)]
struct Mailbox {
    route: Option<Route>,
    /// Something may have been queued since the sender last looked.
    has_news: bool,
    bell: Arc<Notify>,
}

impl Lanes {
    /// Makes sure that the lane's sender looks at the outbox. A newer route replaces an older one.
    pub fn wake(&self, app: &App, lane: Lane, route: Option<Route>) {
        let mut mailboxes = self.mailboxes();
        let mailbox = match mailboxes.entry(lane) {
            Entry::Occupied(running) => running.into_mut(),
            Entry::Vacant(idle) => {
                let mailbox = idle.insert(Mailbox::default());
                let sender = tokio::spawn(sender::run(Arc::clone(app), lane, Arc::clone(&mailbox.bell)));
                let app = Arc::clone(app);
                tokio::spawn(async move {
                    // After a panic the lane must be free for the next sweep to start again.
                    if sender.await.is_err() {
                        app.lanes.mailboxes().remove(&lane);
                    }
                });
                mailbox
            }
        };
        mailbox.has_news = true;
        mailbox.route = route.or(mailbox.route.take());
        mailbox.bell.notify_one();
    }

    pub fn running(&self) -> usize {
        self.mailboxes().len()
    }

    /// Called by a sender just before it reads the outbox.
    pub(super) fn collect(&self, lane: Lane) -> Option<Route> {
        let mut mailboxes = self.mailboxes();
        let mailbox = mailboxes.get_mut(&lane)?;
        mailbox.has_news = false;
        mailbox.route.take()
    }

    pub(super) fn has_route(&self, lane: Lane) -> bool {
        self.mailboxes().get(&lane).is_some_and(|mailbox| mailbox.route.is_some())
    }

    /// Lets a sender that found nothing to do stop, unless something arrived since it looked.
    pub(super) fn try_close(&self, lane: Lane) -> bool {
        let mut mailboxes = self.mailboxes();
        let idle = mailboxes.get(&lane).is_none_or(|mailbox| !mailbox.has_news);
        if idle {
            mailboxes.remove(&lane);
        }
        idle
    }

    fn mailboxes(&self) -> MutexGuard<'_, HashMap<Lane, Mailbox>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Wakes each lane that the referee names, and any that was left with work.
pub async fn deliver_for_ever(app: App, mut mail: UnboundedReceiver<Lane>) {
    let listen = async {
        while let Some(lane) = mail.recv().await {
            app.lanes.wake(&app, lane, None);
        }
    };
    let sweep = async {
        loop {
            for lane in app.referee.read(Db::busy_lanes).await.unwrap_or_default() {
                app.lanes.wake(&app, lane, None);
                tokio::time::sleep(SWEEP_PACE).await;
            }
            app.discord.forget_spent_buckets().await;
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    };
    tokio::join!(listen, sweep);
}
