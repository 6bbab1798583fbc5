//! Why the table turns a request down.

use super::Who;
use crate::games::{Illegal, Side};

/// Displays as the end of its message key, `refused-…`.
#[derive(Clone, Debug, PartialEq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    NotStarted,
    AlreadyStarted,
    NeverStarted,
    NotOver,
    Over,
    Paused,
    NotPaused,
    SeatOpen(Side),
    NoSeatOpen,
    /// The button belongs to an earlier prompt.
    Stale,
    NotPlaying,
    /// Those who are awaited instead.
    NotYourTurn(Vec<Who>),
    NotYourSeat,
    AlreadyChosen,
    Illegal(Box<Illegal>),
    NotInvited,
    InvitationOnly,
    OwnOpponent,
    AlreadySeated,
    SideFull(Side),
    SideEmpty(Side),
    PlayedAgainst(Side),
    NotHost,
    NotCaptain,
    LastSeat,
    NoComputer,
    OfferOpen,
    OfferGone,
    NotYourOffer,
    ComputerPlaysOn,
    NothingToUndo,
    NothingToTakeBack,
    PlanTooLong,
    HintsOff,
    TournamentMatch,
}

impl From<Box<Illegal>> for Refusal {
    fn from(illegal: Box<Illegal>) -> Refusal {
        Refusal::Illegal(illegal)
    }
}
