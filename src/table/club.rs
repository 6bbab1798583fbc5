//! A server's named team.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{ClubId, GuildId, Person, UserId};

/// A match or a tournament stores only the id, and the store fills in the rest as it reads them. So a new
/// name reaches every old result, and no result names a member who did not play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "ClubId", into = "ClubId")]
pub struct Club {
    pub id: ClubId,
    pub guild: GuildId,
    pub name: String,
    pub crest: Crest,
    /// The captain, then the others as they joined. Empty once it is disbanded.
    pub members: Vec<Person>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crest {
    pub colour: Colour,
    pub emblem: Emblem,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    #[default]
    Gold,
    Orange,
    Scarlet,
    Violet,
    Navy,
    Teal,
    Green,
    White,
    Black,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Emblem {
    #[default]
    Star,
    Sticks,
    Swords,
    Rocket,
    Moon,
    Whirlwind,
    Starship,
    Lightning,
}

/// Displays as the end of its message key, `club-refused-…`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ClubRefusal {
    Unknown,
    NameTaken,
    TooMany {
        limit: usize,
    },
    Full {
        limit: usize,
    },
    /// This and the next two are about the caller.
    InNone,
    InOneAlready,
    NotCaptain,
    /// This and the next three are about someone whom a captain names.
    NotAMember,
    AMemberAlready,
    TakenElsewhere,
    InvitedToday,
    Oneself,
    InvitedTooMany,
    NotInvited,
    OwnOpponent,
    TooManyChallenges {
        limit: usize,
    },
}

impl Club {
    pub const MOST_MEMBERS: usize = 12;
    /// In characters.
    pub const LONGEST_NAME: usize = 24;

    pub fn captain(&self) -> Option<&Person> {
        self.members.first()
    }

    pub fn is_led_by(&self, user: UserId) -> bool {
        self.captain().is_some_and(|captain| captain.user == user)
    }

    pub fn has(&self, user: UserId) -> bool {
        self.place_of(user).is_ok()
    }

    pub fn check_room(&self) -> Result<(), ClubRefusal> {
        let limit = Club::MOST_MEMBERS;
        if self.members.len() < limit { Ok(()) } else { Err(ClubRefusal::Full { limit }) }
    }

    pub fn make_captain(&mut self, user: UserId) -> Result<(), ClubRefusal> {
        let place = self.place_of(user)?;
        self.members[..=place].rotate_right(1);
        Ok(())
    }

    /// A captain who goes leaves the club to its next member.
    pub fn dismiss(&mut self, user: UserId) -> Result<(), ClubRefusal> {
        self.members.remove(self.place_of(user)?);
        Ok(())
    }

    fn place_of(&self, user: UserId) -> Result<usize, ClubRefusal> {
        self.members.iter().position(|member| member.user == user).ok_or(ClubRefusal::NotAMember)
    }
}

impl From<ClubId> for Club {
    fn from(id: ClubId) -> Club {
        Club { id, guild: GuildId(0), name: String::new(), crest: Crest::default(), members: Vec::new() }
    }
}

impl From<Club> for ClubId {
    fn from(club: Club) -> ClubId {
        club.id
    }
}
