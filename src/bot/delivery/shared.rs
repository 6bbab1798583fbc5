//! What all senders share.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::mailboxes::Mailboxes;
use super::tokens::Tokens;
use crate::bot::capacity::Capacity;
use crate::bot::discord::Discord;
use crate::referee::Referee;

pub struct Delivery {
    pub(super) referee: Referee,
    pub(super) discord: Discord,
    pub(super) capacity: Arc<Capacity>,
    pub(super) has_live_board: bool,
    pub(super) mailboxes: Mailboxes,
    pub(super) tokens: Arc<Tokens>,
    /// Lets one be drawn at a time.
    pub(super) animated_highlight: Semaphore,
}

impl Delivery {
    pub fn new(
        referee: Referee,
        discord: Discord,
        capacity: Arc<Capacity>,
        has_live_board: bool,
    ) -> Delivery {
        let animated_highlight = Semaphore::new(1);
        Delivery {
            referee,
            discord,
            capacity,
            has_live_board,
            mailboxes: Mailboxes::default(),
            tokens: Arc::default(),
            animated_highlight,
        }
    }

    /// How many lanes have a sender running.
    pub fn busy_lanes(&self) -> usize {
        self.mailboxes.count()
    }
}
