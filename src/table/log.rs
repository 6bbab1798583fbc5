//! The append-only history of a match: its actions and its table events.

use serde::{Deserialize, Serialize};

use super::roster::Lineup;
use super::{Cancellation, Dropped, Ending, Obstacle, PlayerId, Proposal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Entry {
    /// Spelt as in a record. Chance and the horn are nobody's.
    Action {
        action: String,
        by: Option<PlayerId>,
        how: How,
    },
    /// The last `count` actions that still stood no longer do.
    Undone {
        count: u32,
        by: PlayerId,
    },
    Seats {
        lineup: Lineup,
    },
    Joined {
        player: PlayerId,
    },
    Left {
        player: PlayerId,
        why: Departure,
    },
    TimedOut {
        player: PlayerId,
    },
    PlanDropped {
        player: PlayerId,
        why: Dropped,
    },
    Declined {
        proposal: Proposal,
        by: PlayerId,
    },
    Paused,
    Resumed {
        by: PlayerId,
    },
    Hint {
        player: PlayerId,
    },
    LeftThread {
        obstacle: Obstacle,
    },
    Finished {
        ending: Ending,
    },
    Cancelled {
        why: Cancellation,
    },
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

/// The actions that stand after a log: a record's `actions`.
pub fn actions_of<'a>(log: impl IntoIterator<Item = &'a Entry>) -> Vec<String> {
    let mut actions = Vec::new();
    for entry in log {
        match entry {
            Entry::Action { action, .. } => actions.push(action.clone()),
            Entry::Undone { count, .. } => actions.truncate(actions.len().saturating_sub(*count as usize)),
            _ => {}
        }
    }
    actions
}
