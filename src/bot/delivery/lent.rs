//! An interaction, lent to a sender as a cheaper way to reach its channel.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::bot::discord::{Incoming, MessageId, Responder};
use crate::play::Move;
use crate::table::ChannelId;

/// How long a handler waits for a sender that is held up.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct LentInteraction {
    pub(super) responder: Arc<Responder>,
    pub(super) channel: ChannelId,
    /// The message that was clicked, which the interaction can edit.
    pub(super) clicked: Option<MessageId>,
    /// The request for a second step of the board's controls, and the prompt that it is for.
    pub(super) menu: Option<(u32, Move)>,
    _done: oneshot::Sender<()>,
}

impl LentInteraction {
    /// The future ends when the sender has no more use for it.
    pub fn new(from: &Incoming, menu: Option<(u32, Move)>) -> (LentInteraction, impl Future<Output = ()>) {
        let (_done, dropped) = oneshot::channel();
        let responder = Arc::clone(&from.responder);
        let lent = LentInteraction { responder, channel: from.channel, clicked: from.clicked, menu, _done };
        (lent, async { drop(tokio::time::timeout(PATIENCE, dropped).await) })
    }
}
