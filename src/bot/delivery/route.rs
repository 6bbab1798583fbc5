//! An interaction, lent to a sender as a cheaper way to reach its channel.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::bot::discord::{MessageId, Responder};
use crate::table::ChannelId;

/// How long a handler waits for a sender that is held up.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Route {
    pub(super) responder: Arc<Responder>,
    pub(super) channel: ChannelId,
    /// The message that was clicked, which the interaction can edit.
    pub(super) source: Option<MessageId>,
    /// The second step of controls that the click asks for, and the prompt that it is for.
    pub(super) menu: Option<(u32, String)>,
    _done: oneshot::Sender<()>,
}

impl Route {
    /// The future ends when the sender has no more use for the route.
    pub fn new(
        responder: Arc<Responder>,
        channel: ChannelId,
        source: Option<MessageId>,
        menu: Option<(u32, String)>,
    ) -> (Route, impl Future<Output = ()>) {
        let (_done, dropped) = oneshot::channel();
        let route = Route { responder, channel, source, menu, _done };
        (route, async { drop(tokio::time::timeout(PATIENCE, dropped).await) })
    }
}
