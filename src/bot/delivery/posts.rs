//! The messages that a lane has posted and may have to change.

use serde::{Deserialize, Serialize};

use crate::bot::discord::MessageId;
use crate::table::ChannelId;

/// Stored as JSON, so its fields keep their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Posts {
    pub header: Option<Post>,
    pub board: Option<Post>,
    /// What the board will say once it has lost its controls.
    pub caption: String,
    pub nudge: Option<Post>,
    pub offer: Option<Post>,
    pub secret: Option<Post>,
    /// The announcement of a tournament's end. Its number is the champion's, or 0 for none.
    pub last_word: Option<Post>,
    /// A player's DM channel, since Discord limits how fast they are opened.
    pub dm: Option<ChannelId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Post {
    pub channel: ChannelId,
    pub message: MessageId,
    /// Which board, nudge, offer or battle it shows.
    pub number: u64,
}
