//! What a page may send. Anything else ends its connection.

use serde::{Deserialize, Serialize};

use crate::games::hockey::{Figure, Point};

/// The first message.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hello {
    pub key: String,
}

/// Each gets one `done` or one `refused`, after any board that it brings.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum PageRequest {
    /// One control, as the board of that prompt spelt it.
    Tap { prompt: u32, tap: Tap },
    /// Shows the controls of the seat with this index.
    Select(u8),
    /// Whether boards come with the position in words.
    Describe(bool),
    /// The length and the chart of a closed match.
    Replay,
    /// Shows this step of a closed match.
    Seek(usize),
    /// Only asks whether the connection is alive.
    Ping,
}

/// What a control stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Tap {
    /// An action as records spell it.
    Act(String),
    /// By its place in the hand.
    Card(usize),
    Order {
        figure: Figure,
        action: String,
        premise: Option<String>,
    },
    Withdraw(Figure),
    HoldTheRest,
    CancelPlan,
    /// A point for each figure of a line-up, in its order.
    LineUp(Vec<Point>),
    TakeBack,
    Resume,
    /// An offer is named by its deadline. Its number counts messages, and so could tell of a dropped plan.
    Answer {
        expires: i64,
        agrees: bool,
    },
}
