//! Getting one message out: through an interaction where there is one, since that costs nothing of the
//! rate limit, and else the ordinary way.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::lent::LentInteraction;
use super::posts::Post;
use super::tokens::Tokens;
use crate::bot::discord::{Discord, DiscordError, File, Message};
use crate::store::Lane;
use crate::table::{ChannelId, Time};

/// One lane's, for as long as its sender runs.
pub(super) struct Transport {
    pub discord: Discord,
    pub tokens: Arc<Tokens>,
    pub lane: Lane,
    pub lent: Option<LentInteraction>,
    /// The number of the intent that is being delivered, and when its match or tournament was created.
    pub dispatch: (u32, Time),
    /// After a restore, dispatches repeat numbers that Discord may still remember.
    pub restored_at: Option<i64>,
    /// A post that may have arrived. Only Create Message, with its nonce, may send it again.
    in_doubt: bool,
}

impl Transport {
    pub fn new(discord: Discord, tokens: Arc<Tokens>, lane: Lane) -> Transport {
        Transport {
            discord,
            tokens,
            lane,
            lent: None,
            dispatch: Default::default(),
            restored_at: None,
            in_doubt: false,
        }
    }

    /// `number` says which board, nudge, offer or battle the message shows.
    pub async fn post(
        &mut self,
        channel: ChannelId,
        message: &Message,
        number: u64,
    ) -> Result<Post, DiscordError> {
        let cheaply = match self.lent.as_ref().filter(|lent| lent.channel == channel && !self.in_doubt) {
            Some(lent) => {
                lent.responder.post(message).await.ok().inspect(|&id| self.tokens.keep(id, &lent.responder))
            }
            None => None,
        };
        let posted = match cheaply {
            Some(message) => Ok(message),
            None => self.discord.post(channel, message, self.nonce(channel)).await,
        };
        self.in_doubt = posted.as_ref().is_err_and(DiscordError::is_passing);
        Ok(Post { channel, message: posted?, number })
    }

    pub async fn edit(&self, post: Post, message: &Message) -> Result<(), DiscordError> {
        if self.edit_if_clicked(post, message).await || self.tokens.edit(post.message, message).await {
            return Ok(());
        }
        self.discord.edit(post.channel, post.message, message).await
    }

    /// Edits through the interaction if it came from that message. Returns whether it did.
    pub async fn edit_if_clicked(&self, post: Post, message: &Message) -> bool {
        let Some(lent) = self.clicked(post) else { return false };
        lent.responder
            .update(message)
            .await
            .inspect(|()| self.tokens.keep(post.message, &lent.responder))
            .is_ok()
    }

    /// Edits `post`, or posts afresh if there is none in `channel` or it can no longer be edited.
    pub async fn put(
        &mut self,
        post: Option<Post>,
        channel: ChannelId,
        message: &Message,
        number: u64,
    ) -> Result<Post, DiscordError> {
        if let Some(post) = post.filter(|post| post.channel == channel) {
            match self.edit(post, message).await {
                Err(DiscordError::MessageGone | DiscordError::Archived | DiscordError::TooManyEdits) => {}
                edited => return edited.map(|()| post),
            }
        }
        self.post(channel, message, number).await
    }

    /// The words are worth having where the bot may not attach files.
    pub async fn put_with_or_without_file(
        &mut self,
        post: Option<Post>,
        channel: ChannelId,
        message: Message,
    ) -> Result<Post, DiscordError> {
        match self.put(post, channel, &message, 0).await {
            Err(error) if error.may_be_the_file() => {
                self.put(post, channel, &Message { file: File::None, ..message }, 0).await
            }
            put => put,
        }
    }

    pub async fn delete(&self, post: Post) -> Result<(), DiscordError> {
        if let Some(lent) = self.clicked(post) {
            // An interaction cannot be acknowledged once its message is gone.
            lent.responder.defer().await;
        }
        self.discord.delete(post.channel, post.message).await
    }

    fn clicked(&self, post: Post) -> Option<&LentInteraction> {
        self.lent.as_ref().filter(|lent| lent.clicked == Some(post.message))
    }

    /// The same for each attempt at one intent, and for nothing else.
    fn nonce(&self, channel: ChannelId) -> u64 {
        let (dispatch, Time(created)) = self.dispatch;
        let mut hasher = DefaultHasher::new();
        (self.lane, dispatch, channel, created).hash(&mut hasher);
        self.restored_at.iter().for_each(|at| at.hash(&mut hasher));
        hasher.finish()
    }
}

/// For tidying up: a lasting failure leaves nothing to tidy, and only a passing one is an error.
pub(super) fn ignore_permanent_error(result: Result<(), DiscordError>) -> Result<(), DiscordError> {
    result.or_else(|error| if error.is_passing() { Err(error) } else { Ok(()) })
}
