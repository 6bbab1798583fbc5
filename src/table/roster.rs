//! Who plays, on which side, and who holds which seat.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{PlayerId, Proposal, Refusal, UserId};
use crate::ai::Level;
use crate::games::{BySide, Seat, Side};

/// Everyone who was ever seated in one match, and those invited or asking to be.
const MAX_PLAYERS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub user: UserId,
    pub name: String,
    /// Their account's, in Latin letters, for pictures that cannot draw `name`. Empty if it is not known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub username: String,
    /// The locale of their Discord app, for DMs; empty until they have interacted.
    pub locale: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Person(Person),
    Computer(Level),
    /// A person who asked to be forgotten.
    Erased,
}

impl Person {
    /// Takes in what this person is called now, if it is `present`. Returns whether that is news.
    pub fn rename(&mut self, present: &Person) -> bool {
        let is_news = self.is_renamed_as(present);
        if is_news {
            (self.name, self.username) = (present.name.clone(), present.username.clone());
        }
        is_news
    }

    pub fn is_renamed_as(&self, present: &Person) -> bool {
        self.user == present.user && (&self.name, &self.username) != (&present.name, &present.username)
    }
}

impl Who {
    pub fn rename(&mut self, present: &Person) -> bool {
        if let Who::Person(person) = self { person.rename(present) } else { false }
    }

    pub fn person(&self) -> Option<&Person> {
        if let Who::Person(person) = self { Some(person) } else { None }
    }

    pub fn user(&self) -> Option<UserId> {
        self.person().map(|person| person.user)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// Invited, or asking to join; has not played.
    Outside,
    Seated,
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub who: Who,
    pub side: Side,
    pub presence: Presence,
    pub timeouts_in_a_row: u8,
    /// Has played an action of their own choosing.
    pub has_moved: bool,
    /// The prompt at which they last had their final move of a turn, or lost queued orders.
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan_ended_at: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub took_hint: bool,
    /// Sat down after the start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_latecomer: bool,
    /// What they have proposed in this stage without getting it. Each proposal pings someone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) proposed: Vec<Proposal>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) returns: u8,
    /// A captain declined their request to join.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) was_turned_away: bool,
}

/// A match is written whole at every move, so what most players lack is left out.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Player {
    pub(super) fn new(who: Who, side: Side, presence: Presence) -> Player {
        Player {
            who,
            side,
            presence,
            timeouts_in_a_row: 0,
            has_moved: false,
            plan_ended_at: 0,
            took_hint: false,
            is_latecomer: false,
            proposed: Vec::new(),
            returns: 0,
            was_turned_away: false,
        }
    }

    pub fn person(&self) -> Option<&Person> {
        self.who.person()
    }

    pub fn user(&self) -> Option<UserId> {
        self.who.user()
    }

    pub fn level(&self) -> Option<Level> {
        if let Who::Computer(level) = self.who { Some(level) } else { None }
    }
}

/// The holder of each seat, by the seat's index.
pub type Lineup = BySide<Vec<Option<PlayerId>>>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub(super) players: Vec<Player>,
    pub(super) lineup: Lineup,
}

impl Roster {
    pub fn all(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        (0..=u8::MAX).map(PlayerId).zip(&self.players)
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(usize::from(id.0))
    }

    pub fn seated(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.all().filter(|(_, player)| player.presence == Presence::Seated)
    }

    /// Those who are seated, and those who were.
    pub fn played(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.all().filter(|(_, player)| player.presence != Presence::Outside)
    }

    pub fn team(&self, side: Side) -> impl Iterator<Item = PlayerId> {
        self.seated().filter(move |(_, player)| player.side == side).map(|(id, _)| id)
    }

    pub fn computers(&self, side: Side) -> u8 {
        self.team(side).filter(|&player| self[player].level().is_some()).count() as u8
    }

    /// The seated players who are not computers.
    pub fn people(&self) -> impl Iterator<Item = (PlayerId, &Person)> {
        self.seated().filter_map(|(id, player)| Some((id, player.person()?)))
    }

    pub fn find(&self, user: UserId) -> Option<PlayerId> {
        self.all().find(|(_, player)| player.user() == Some(user)).map(|(id, _)| id)
    }

    /// The user's place, if they are playing now.
    pub fn player(&self, user: UserId) -> Result<PlayerId, Refusal> {
        self.find(user).filter(|&id| self[id].presence == Presence::Seated).ok_or(Refusal::NotPlaying)
    }

    /// A side's first person, or else its first computer.
    pub fn captain(&self, side: Side) -> Option<PlayerId> {
        self.team(side).min_by_key(|&id| self[id].person().is_none())
    }

    pub fn holder(&self, seat: Seat) -> Option<PlayerId> {
        self.lineup[seat.side].get(usize::from(seat.index)).copied().flatten()
    }

    pub fn seats_of(&self, player: PlayerId) -> impl Iterator<Item = Seat> {
        let side = self[player].side;
        (0..=u8::MAX)
            .zip(&self.lineup[side])
            .filter(move |(_, holder)| **holder == Some(player))
            .map(move |(index, _)| Seat { side, index })
    }

    /// A side that nobody plays for.
    pub fn vacant_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.captain(side).is_none())
    }

    /// Lists someone for a side, or finds them if they are listed.
    pub(super) fn enrol(&mut self, who: Who, side: Side) -> Result<PlayerId, Refusal> {
        if let Some(id) = who.user().and_then(|user| self.find(user)) {
            (self[id].who, self[id].side) = (who, side);
            return Ok(id);
        }
        let newcomer = Player::new(who, side, Presence::Outside);
        if self.players.len() < MAX_PLAYERS {
            self.players.push(newcomer);
            return Ok(PlayerId(self.players.len() as u8 - 1));
        }
        // No log names someone who only asked to join, so their place can be used again.
        let unused = self.all().find(|(_, player)| player.presence == Presence::Outside).map(|(id, _)| id);
        let id = unused.ok_or(Refusal::SideFull(side))?;
        self[id] = newcomer;
        Ok(id)
    }

    pub(super) fn forget_offers(&mut self) {
        self.players.iter_mut().for_each(|player| player.proposed.clear());
    }

    /// A side's seats in runs that act one after another, so that a turn changes hands seldom.
    pub(super) fn even_shares(&self, side: Side, order: &[u8]) -> Vec<Option<PlayerId>> {
        let team: Vec<PlayerId> = self.team(side).collect();
        let mut holders = vec![None; order.len()];
        for (place, &index) in order.iter().enumerate() {
            holders[usize::from(index)] = team.get(place * team.len() / order.len()).copied();
        }
        holders
    }
}

impl Index<PlayerId> for Roster {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.players[usize::from(id.0)]
    }
}

impl IndexMut<PlayerId> for Roster {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.players[usize::from(id.0)]
    }
}
