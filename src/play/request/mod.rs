//! Everything that a person can ask of a match, and when each request is stale.
//!
//! A command that must first ask which match is meant is stored meanwhile, so the serde spellings stay.

pub mod hockey;

use serde::{Deserialize, Serialize};

use crate::ai::Level;
use crate::games::Side;
use crate::table::{PlayerId, Proposal, Refusal, Table, UserId};
use hockey::HockeyRequest;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Request {
    Table(TableRequest),
    Move(Move),
    Show(Panel),
}

/// A change to the seats, the offers or the result. It means the same in every game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableRequest {
    Join(Side),
    /// This and the next answer a challenge.
    Accept,
    Decline,
    Start,
    AddComputer(Side, Level),
    RemoveComputer(Side),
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
}

/// When a control stops meaning what it said.
enum Stale {
    /// Once the decision that it was shown for has been made.
    AtNextPrompt,
    /// Once its offer is answered or gone. Such a control carries the offer's number as its prompt.
    WithItsOffer,
    /// It is judged by the match as it is now.
    Never,
}

impl Request {
    /// Refuses a request whose control is stale. `prompt` is the control's; a command has none.
    pub fn check_fresh(&self, table: &Table, user: UserId, prompt: Option<u32>) -> Result<(), Refusal> {
        match self.stale() {
            Stale::AtNextPrompt => {
                table.check_live()?;
                table.roster.player(user)?;
                table.check_prompt(prompt)
            }
            Stale::WithItsOffer => {
                table.check_running()?;
                table.offer.filter(|offer| Some(offer.number) == prompt).map(drop).ok_or(Refusal::OfferGone)
            }
            Stale::Never => Ok(()),
        }
    }

    /// No arm is a wildcard, so that a new request cannot be added without its rule.
    fn stale(&self) -> Stale {
        use {HockeyRequest as H, TableRequest as T};
        match self {
            Request::Table(request) => match request {
                T::TakeBack => Stale::AtNextPrompt,
                T::Answer { .. } => Stale::WithItsOffer,
                T::Join(_) | T::Accept | T::Decline | T::Start | T::Leave(_) | T::Assign(..) => Stale::Never,
                T::AddComputer(..) | T::RemoveComputer(_) | T::Repost | T::Propose(_) => Stale::Never,
                T::Resume | T::Claim | T::Resign | T::Rematch => Stale::Never,
            },
            Request::Move(Move::Act(_) | Move::Card(_)) => Stale::AtNextPrompt,
            Request::Move(Move::Hockey(request)) => match request {
                H::Menu(_) | H::HoldAll | H::Coach | H::Play(_) | H::Place { .. } => Stale::AtNextPrompt,
                // A plan outlives prompts. A tap on its pad names the figure and the point that it is for.
                H::Plan | H::PlanTap { .. } | H::PlanHoldAll | H::PlanUndo | H::PlanCancel => Stale::Never,
            },
            Request::Move(Move::Typed(_)) | Request::Show(_) => Stale::Never,
        }
    }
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
