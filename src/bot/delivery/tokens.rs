//! The interactions that posted or edited a live message. While its token lasts, one can edit that message
//! again at no cost to the bot's rate limit.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::bot::discord::{Message, MessageId, Responder};

#[derive(Default)]
pub(super) struct Tokens(Mutex<HashMap<MessageId, Arc<Responder>>>);

impl Tokens {
    pub fn keep(&self, id: MessageId, responder: &Arc<Responder>) {
        self.lock().insert(id, Arc::clone(responder));
    }

    /// Returns whether it did. A token that has failed is not tried again.
    pub async fn edit(&self, id: MessageId, message: &Message) -> bool {
        let Some(responder) = self.lock().get(&id).cloned() else { return false };
        let has_edited = responder.edit_later(id, message).await.is_ok();
        if !has_edited {
            self.forget(id);
        }
        has_edited
    }

    pub fn forget(&self, id: MessageId) {
        self.lock().remove(&id);
    }

    pub fn forget_expired(&self) {
        self.lock().retain(|_, responder| !responder.has_expired());
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<MessageId, Arc<Responder>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
