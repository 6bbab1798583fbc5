//! What all senders share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::Semaphore;

use super::mailboxes::Mailboxes;
use crate::bot::capacity::Capacity;
use crate::bot::discord::Discord;
use crate::referee::Referee;
use crate::table::{GuildId, UserId};

pub struct Delivery {
    /// Who can mend each server's permissions, as the gateway tells it.
    pub owners: Mutex<HashMap<GuildId, UserId>>,
    pub(super) referee: Referee,
    pub(super) discord: Discord,
    pub(super) capacity: Arc<Capacity>,
    pub(super) mailboxes: Mailboxes,
    /// Lets one be drawn at a time.
    pub(super) animated_highlight: Semaphore,
}

impl Delivery {
    pub fn new(referee: Referee, discord: Discord, capacity: Arc<Capacity>) -> Delivery {
        let animated_highlight = Semaphore::new(1);
        Delivery {
            owners: Mutex::default(),
            referee,
            discord,
            capacity,
            mailboxes: Mailboxes::default(),
            animated_highlight,
        }
    }

    /// How many lanes have a sender running.
    pub fn busy_lanes(&self) -> usize {
        self.mailboxes.count()
    }
}
