//! Why a request was not carried out, and the private words for it.

use super::text;
use crate::locale::{self, Lang, t};
use crate::referee;
use crate::store::StoreError;
use crate::table::{Refusal, tournament};

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Referee(#[from] referee::Error),
    /// Already in the user's language.
    #[error("the request was refused")]
    Said(String),
    /// A control that this release does not know, or whose errand has lapsed.
    #[error("an unknown control was used")]
    Lapsed,
    #[error("a task panicked")]
    Bug,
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

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Problem {
        Problem::Referee(error.into())
    }
}

impl Problem {
    /// Whether the host should hear of it.
    pub fn is_fault(&self) -> bool {
        matches!(self, Problem::Bug | Problem::Referee(referee::Error::Store(_)))
    }

    pub fn words(&self, lang: Lang) -> String {
        use referee::Error;
        match self {
            Problem::Said(words) => words.clone(),
            Problem::Lapsed => t!(lang, "problem-lapsed"),
            Problem::Referee(Error::Refused(refusal)) => {
                locale::table::refusal(lang, refusal, |who| text::name(lang, who))
            }
            Problem::Referee(Error::Tournament(refusal)) => locale::tournament::refusal(lang, *refusal),
            Problem::Referee(Error::NoSuchMatch) => t!(lang, "problem-no-such-match"),
            Problem::Referee(Error::UserBusy { limit }) => t!(lang, "problem-user-busy", limit = *limit),
            Problem::Referee(Error::ServerBusy { limit }) => t!(lang, "problem-server-busy", limit = *limit),
            Problem::Referee(Error::Store(StoreError::Overloaded)) => t!(lang, "problem-overloaded"),
            Problem::Referee(Error::Store(StoreError::Sqlite(_))) => t!(lang, "problem-database"),
            Problem::Referee(Error::Store(StoreError::Unreadable { id, .. })) => {
                t!(lang, "problem-unreadable", id = id.to_string())
            }
            Problem::Bug | Problem::Referee(Error::Store(StoreError::Panicked)) => t!(lang, "problem-bug"),
        }
    }
}
