//! What waits for each running sender. A lane has a mailbox exactly while it has a sender.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use super::lent::LentInteraction;
use crate::store::Lane;

#[derive(Default)]
pub(super) struct Mailboxes(Mutex<HashMap<Lane, Mailbox>>);

#[derive(Default)]
struct Mailbox {
    lent: Option<LentInteraction>,
    /// Something may have been queued since the sender last looked.
    has_news: bool,
    bell: Arc<Notify>,
}

impl Mailboxes {
    /// A newer interaction replaces an older one. Returns the bell of a lane that has no sender yet.
    pub fn ring(&self, lane: Lane, lent: Option<LentInteraction>) -> Option<Arc<Notify>> {
        let mut mailboxes = self.lock();
        let is_new = !mailboxes.contains_key(&lane);
        let mailbox = mailboxes.entry(lane).or_default();
        mailbox.has_news = true;
        mailbox.lent = lent.or(mailbox.lent.take());
        mailbox.bell.notify_one();
        is_new.then(|| Arc::clone(&mailbox.bell))
    }

    /// Called by a sender just before it reads the outbox.
    pub fn collect(&self, lane: Lane) -> Option<LentInteraction> {
        let mut mailboxes = self.lock();
        let mailbox = mailboxes.get_mut(&lane)?;
        mailbox.has_news = false;
        mailbox.lent.take()
    }

    pub fn has_interaction(&self, lane: Lane) -> bool {
        self.lock().get(&lane).is_some_and(|mailbox| mailbox.lent.is_some())
    }

    /// Lets a sender that found nothing to do stop, unless something arrived since it looked.
    pub fn try_close(&self, lane: Lane) -> bool {
        let mut mailboxes = self.lock();
        let is_idle = mailboxes.get(&lane).is_none_or(|mailbox| !mailbox.has_news);
        if is_idle {
            mailboxes.remove(&lane);
        }
        is_idle
    }

    pub fn close(&self, lane: Lane) {
        self.lock().remove(&lane);
    }

    pub fn count(&self) -> usize {
        self.lock().len()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Lane, Mailbox>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
