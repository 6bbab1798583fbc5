//! What must be sent after a change. An intent names a thing to show, not the words for it.

use serde::{Deserialize, Serialize};

use super::{Obstacle, Passage, PlayerId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Audience {
    /// The match's thread or channel.
    Room,
    /// One player, by DM.
    Player(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Intent {
    /// The card that announces the match: its lobby, then its teams, then its result.
    Header,
    Board,
    /// The short mention of a slow player: posted while there is one, deleted after.
    Nudge,
    /// Likewise, the open offer.
    Offer,
    /// A reveal or a goal, and the actions that led to it.
    Highlight(Box<Passage>),
    /// Stages that passed without a board, and that the next one cannot reach back to.
    Recap(Box<Passage>),
    Summary,
    /// The player's live secret, such as a hand of cards.
    Secret,
    /// It is the player's turn, and they asked to be told by DM.
    Summons,
    /// The match cannot be shown in its channel.
    Blocked(Obstacle),
    /// The match ended with nowhere to say so.
    Farewell,
    /// The player has gone away, or come back early.
    Absence(PlayerId),
    /// These members asked to hear of open lobbies.
    LobbyAlert(Vec<UserId>),
    /// A moderator has changed the result.
    Correction,
}

impl Intent {
    /// Intents with one key coalesce: only the latest is delivered.
    pub fn key(&self, dispatch: u32) -> String {
        match self {
            Intent::Highlight(_) | Intent::Recap(_) => format!("{self} {dispatch}"),
            Intent::Absence(player) => format!("{self} {player}"),
            _ => self.to_string(),
        }
    }
}
