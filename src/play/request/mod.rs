//! Everything that a person can ask of a match.
//!
//! A command that must first ask which match is meant is stored meanwhile, so the serde spellings stay.

pub mod hockey;

use serde::{Deserialize, Serialize};

use crate::ai::Level;
use crate::games::Side;
use crate::table::{PlayerId, Proposal};
use hockey::HockeyRequest;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Request {
    Table(TableRequest),
    Move(Move),
    Show(Panel),
    /// A request whose warning has been read.
    #[serde(skip)]
    Confirmed(Box<Request>),
}

/// A change to the seats, the offers or the result. It means the same in every game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableRequest {
    Join(Side),
    /// Fills a side that everyone has left.
    TakeSeat(Side),
    /// This and the next answer a challenge.
    Accept,
    Decline,
    Start,
    /// A club's captain is content to begin with those who have come.
    Ready,
    /// This and the next say how many computers the side had when their control was shown.
    AddComputer(Side, Level, Option<u8>),
    RemoveComputer(Side, Option<u8>),
    /// The level is that of a computer to take over.
    Leave(Option<Level>),
    /// A captain hands the seat with this index to a teammate.
    Assign(u8, PlayerId),
    /// Moves the board to the bottom of its room.
    #[serde(rename = "Board")]
    Repost,
    TakeBack,
    Propose(Proposal),
    Answer {
        agrees: bool,
    },
    Resume,
    /// Takes the win from a side that everyone has left.
    Claim,
    Resign,
    Rematch,
}

/// A move, or a step towards one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    /// An action as records spell it. Never a secret one.
    Act(String),
    Typed(String),
    /// Names a card by its place in the hand: hands hold duplicates, and a control should give nothing away.
    Card(usize),
    #[serde(skip)]
    Hockey(HockeyRequest),
}

/// A private screen about a match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Panel {
    Computers,
    HowToPlay,
    TextView,
    /// The player's hand of cards.
    Secret,
    /// Counts as help.
    Hint,
    More,
    Team,
    Resignation,
    Log,
    Export,
    Replay,
    /// A link to the live board.
    LiveBoard,
    /// Takes the place of a question that was answered with no.
    Dismissed,
}

macro_rules! wrap {
    ($($part:ty => $wrap:expr,)*) => {$(
        impl From<$part> for Request {
            fn from(part: $part) -> Request {
                $wrap(part)
            }
        }
    )*};
}

wrap! {
    TableRequest => Request::Table,
    Move => Request::Move,
    Panel => Request::Show,
    HockeyRequest => |request| Request::Move(Move::Hockey(request)),
}
