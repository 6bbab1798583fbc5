//! Those who take part in a tournament: people, or clubs.

use serde::{Deserialize, Serialize};

use crate::table::{Club, Person, UserId};

/// A place in one tournament's list. Results name entrants by it, so erasing a person rewrites none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntrantId(pub(super) usize);

impl EntrantId {
    /// From 1.
    pub fn number(self) -> u64 {
        self.0 as u64 + 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub who: Party,
    pub exit: Option<Exit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    Person(Person),
    Club(Club),
    /// A person who asked to be forgotten.
    Erased,
}

/// Why an entrant gets no more matches, other than being knocked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Exit {
    Withdrew,
    NoShow,
    Removed,
}

impl Party {
    /// The person, or the club's members. The first speaks for them.
    pub fn people(&self) -> &[Person] {
        match self {
            Party::Person(person) => std::slice::from_ref(person),
            Party::Club(club) => &club.members,
            Party::Erased => &[],
        }
    }

    pub fn club(&self) -> Option<&Club> {
        if let Party::Club(club) = self { Some(club) } else { None }
    }
}

impl Entrant {
    /// `None` for a club.
    pub fn user(&self) -> Option<UserId> {
        if let Party::Person(person) = &self.who { Some(person.user) } else { None }
    }

    pub fn can_play(&self) -> bool {
        self.exit.is_none() && self.who != Party::Erased
    }

    /// Whether they went by someone's decision, which costs them their running matches too.
    pub(super) fn has_left(&self) -> bool {
        matches!(self.exit, Some(Exit::Withdrew | Exit::Removed))
    }
}
