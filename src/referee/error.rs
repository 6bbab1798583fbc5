//! Why the referee could not do what was asked.

use crate::store::StoreError;
use crate::table::{ClubRefusal, Refusal, tournament};

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The refusal is left out of the text, and so of logs: it may hold a hand of cards.
    #[error("the request was refused")]
    Refused(Refusal),
    #[error("a tournament refused the request: {0:?}")]
    Tournament(tournament::Refusal),
    #[error("a club refused the request: {0:?}")]
    Club(ClubRefusal),
    #[error("no such match")]
    NoSuchMatch,
    #[error("the user is in {limit} open matches")]
    UserBusy { limit: u32 },
    #[error("the server has {limit} open matches")]
    ServerBusy { limit: u32 },
    #[error("the user has challenged that person too often")]
    ChallengedTooOften,
    #[error("the user has challenged too many people")]
    ChallengedTooMany,
    #[error("no such set")]
    NoSuchSet,
    #[error("the server has {limit} sets")]
    TooManySets { limit: usize },
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Error {
    /// Whether the same request may work in a moment.
    pub fn is_passing(&self) -> bool {
        matches!(self, Error::Store(StoreError::Sqlite(_) | StoreError::Overloaded))
    }
}

impl From<tournament::Refusal> for Error {
    fn from(refusal: tournament::Refusal) -> Error {
        Error::Tournament(refusal)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal)
    }
}

impl From<ClubRefusal> for Error {
    fn from(refusal: ClubRefusal) -> Error {
        Error::Club(refusal)
    }
}
