//! The append-only history of a match: its actions and its table events.

use serde::{Deserialize, Serialize};

use super::roster::Lineup;
use super::{Cancellation, Dropped, Ending, Obstacle, PlayerId, Proposal};
use crate::games::Outcome;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Entry {
    /// Spelt as in a record. Chance and the horn are nobody's.
    Action { action: String, by: Option<PlayerId>, how: How },
    /// The last `count` actions that still stood no longer do.
    Undone { count: u32, by: PlayerId },
    /// Who holds which seat from here on.
    Seats { lineup: Lineup },
    /// A latecomer or a substitute sat down in the running match.
    Joined { player: PlayerId },
    /// The player is out. The `Seats` that follows says who took over.
    Left { player: PlayerId, why: Departure },
    /// The player's time ran out, so a default is played for them.
    TimedOut { player: PlayerId },
    /// The orders that the player had queued will not be played.
    PlanDropped { player: PlayerId, why: Dropped },
    /// The captain who was asked turned an offer down.
    Declined {
        proposal: Proposal,
        by: PlayerId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        asker: Option<PlayerId>,
    },
    /// An offer went unanswered until its time was up, or the match had moved on.
    Lapsed { proposal: Proposal, asker: PlayerId },
    /// An offer to pause was accepted.
    Paused,
    /// Any player ends a pause.
    Resumed { by: PlayerId },
    /// Nobody did, for as long as a match may be idle.
    PauseRanOut,
    /// A moderator paused the match.
    Suspended,
    /// A moderator ended a pause.
    SuspensionEnded,
    /// The player asked the coach.
    Hint { player: PlayerId },
    /// The match moved from its thread to the thread's channel.
    LeftThread { obstacle: Obstacle },
    /// The host restored a backup, which took the match back to this point.
    Restored,
    /// The match ended with a result.
    Finished { ending: Ending },
    /// The match ended without one.
    Cancelled { why: Cancellation },
    /// A moderator gave the closed match another result, or none.
    Corrected { outcome: Option<Outcome> },
}

/// How an action came to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum How {
    Chosen,
    Planned,
    Standing,
    Default,
    Automatic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Departure {
    Quit,
    TimedOut,
    Replaced,
}
