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
    PausedByModerator,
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
    /// Nobody else could see its room.
    PlayedInPrivate,
    OwnOpponent,
    AlreadySeated,
    SideFull(Side),
    SideEmpty(Side),
    PlayedAgainst(Side),
    RematchOpen,
    NotHost,
    NotCaptain,
    LastSeat,
    /// A piece cannot change hands while its player holds cards for it.
    InBattle,
    /// The control was shown for a team of another size.
    TeamChanged,
    NoComputer,
    OfferOpen,
    OfferGone,
    AskedAlready,
    TurnedAway,
    LeftTooOften,
    NotYourOffer,
    ComputerPlaysOn,
    /// The computer stands in for someone whose rating depends on the match.
    NoFreeUndo,
    NothingToUndo,
    NothingToTakeBack,
    /// The stored moves no longer lead to the position.
    CannotRewind,
    PlanTooLong,
    HintsOff,
    TournamentMatch,
    /// A moderator's own rating depends on the match.
    OwnMatch,
    /// A correction would change nothing.
    SameResult,
    NotAMember,
    NotAClubCaptain,
    NoMemberSeated,
    /// It has no computers, no host and no rematch.
    ClubMatch,
}

impl From<Box<Illegal>> for Refusal {
    fn from(illegal: Box<Illegal>) -> Refusal {
        Refusal::Illegal(illegal)
    }
}
