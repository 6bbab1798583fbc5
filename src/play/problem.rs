//! Why a request was not carried out, and the private words for it.

use crate::locale::{self, Lang, game_name, t};
use crate::referee::Error;
use crate::store::StoreError;
use crate::table::{ClubRefusal, Refusal, tournament};

/// Makes a user's own text inert in whatever markup the front end has.
pub type Escape = fn(&str) -> String;

/// A refusal that belongs to one game or one front end.
pub trait Explain: std::fmt::Debug + Send + Sync + 'static {
    fn words(&self, lang: Lang, escape: Escape) -> String;
}

/// Its `Display` is for the host's log, and names nothing that a user typed or holds.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Referee(#[from] Error),
    #[error("the request was refused")]
    Refused(Box<dyn Explain>),
    #[error("the match is one of {0}")]
    OtherGame(&'static str),
    #[error("a typed move is too long")]
    TooLong { limit: usize },
    #[error("the player holds no secret")]
    NoSecret,
    /// A control that this release does not know, or whose question has lapsed.
    #[error("an unknown control was used")]
    Lapsed,
    #[error("there is too much to do")]
    Overloaded,
    #[error("a task panicked")]
    Bug,
}

impl<E: Explain> From<E> for Problem {
    fn from(refusal: E) -> Problem {
        Problem::Refused(Box::new(refusal))
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        Problem::Referee(refusal.into())
    }
}

impl From<tournament::Refusal> for Problem {
    fn from(refusal: tournament::Refusal) -> Problem {
        Problem::Referee(refusal.into())
    }
}

impl From<ClubRefusal> for Problem {
    fn from(refusal: ClubRefusal) -> Problem {
        Problem::Referee(refusal.into())
    }
}

impl Problem {
    /// Whether the host should hear of it.
    pub fn is_fault(&self) -> bool {
        matches!(self, Problem::Bug | Problem::Referee(Error::Store(_)))
    }

    pub fn words(&self, lang: Lang, escape: Escape) -> String {
        match self {
            Problem::Refused(refusal) => refusal.words(lang, escape),
            Problem::OtherGame(game) => {
                t!(lang, "problem-other-game", game = game_name(lang, game), command = *game)
            }
            Problem::TooLong { limit } => t!(lang, "problem-too-long", limit = *limit),
            Problem::NoSecret => t!(lang, "problem-no-secret"),
            Problem::Lapsed => t!(lang, "problem-lapsed"),
            Problem::Referee(Error::Refused(refusal)) => {
                locale::table::refusal(lang, refusal, |who| escape(&locale::table::name(lang, who)))
            }
            Problem::Referee(Error::Tournament(refusal)) => locale::tournament::refusal(lang, *refusal),
            Problem::Referee(Error::Club(refusal)) => locale::table::club_refusal(lang, *refusal),
            Problem::Referee(Error::NoSuchMatch) => t!(lang, "problem-no-such-match"),
            Problem::Referee(Error::NoSuchSet) => t!(lang, "problem-no-such-set"),
            Problem::Referee(Error::TooManySets { limit }) => {
                t!(lang, "problem-too-many-sets", limit = *limit)
            }
            Problem::Referee(Error::UserBusy { limit }) => t!(lang, "problem-user-busy", limit = *limit),
            Problem::Referee(Error::ServerBusy { limit }) => t!(lang, "problem-server-busy", limit = *limit),
            Problem::Referee(Error::ChallengedTooOften) => t!(lang, "problem-challenged-too-often"),
            Problem::Referee(Error::ChallengedTooMany) => t!(lang, "problem-challenged-too-many"),
            Problem::Overloaded | Problem::Referee(Error::Store(StoreError::Overloaded)) => {
                t!(lang, "problem-overloaded")
            }
            Problem::Referee(Error::Store(StoreError::Sqlite(_))) => t!(lang, "problem-database"),
            Problem::Referee(Error::Store(StoreError::Unreadable { id, .. })) => {
                t!(lang, "problem-unreadable", id = id.to_string())
            }
            Problem::Bug | Problem::Referee(Error::Store(StoreError::Panicked)) => t!(lang, "problem-bug"),
        }
    }
}
