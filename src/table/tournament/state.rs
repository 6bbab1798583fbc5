//! The stored state of a tournament, and the questions that others ask of it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Pairing;
use crate::games::AnyGame;
use crate::table::{Cancellation, MatchId, Person, Settings, Time, TournamentId, UserId, Venue, Who};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    #[default]
    Knockout,
    RoundRobin,
}

impl Format {
    /// Ten entrants already make a round robin of 45 matches.
    pub fn most_entrants(self) -> usize {
        match self {
            Format::Knockout => 32,
            Format::RoundRobin => 10,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentStatus {
    SignUp,
    Running,
    /// A correction can set it running again.
    Finished,
    Cancelled(Cancellation),
}

impl TournamentStatus {
    pub fn is_open(self) -> bool {
        matches!(self, TournamentStatus::SignUp | TournamentStatus::Running)
    }
}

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
    pub who: Who,
    pub exit: Option<Exit>,
}

/// Why an entrant gets no more matches, other than being knocked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    Withdrew,
    NoShow,
    Removed,
}

impl Entrant {
    pub fn user(&self) -> Option<UserId> {
        self.who.user()
    }

    pub fn can_play(&self) -> bool {
        self.exit.is_none() && self.user().is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: TournamentId,
    pub created: Time,
    pub format: Format,
    /// Where each match is played, what it starts from, and its clocks.
    pub venue: Venue,
    pub game: AnyGame,
    pub settings: Settings,
    /// Its creator, who need not play.
    pub host: Who,
    #[serde(rename = "stage")]
    pub status: TournamentStatus,
    /// When it starts by itself, if it does.
    pub starts: Option<Time>,
    /// Counts everything ever queued for delivery, and so orders it.
    pub dispatches: u32,
    pub rounds: Vec<Vec<Pairing>>,
    /// A moderator corrected a result after the end had been announced.
    #[serde(default)]
    pub was_corrected: bool,
    pub(super) entrants: Vec<Entrant>,
    /// Those who were there at the start, in the order of the lot.
    pub(super) seeds: Vec<EntrantId>,
    #[serde(rename = "stirred_at")]
    pub(super) active_at: Time,
}

impl Tournament {
    /// An empty sign-up. The store gives it its id.
    pub fn new(
        format: Format,
        game: AnyGame,
        venue: Venue,
        settings: Settings,
        host: Person,
        now: Time,
    ) -> Tournament {
        Tournament {
            id: TournamentId(0),
            created: now,
            format,
            venue,
            game,
            settings,
            host: Who::Person(host),
            status: TournamentStatus::SignUp,
            starts: None,
            dispatches: 0,
            rounds: Vec::new(),
            was_corrected: false,
            entrants: Vec::new(),
            seeds: Vec::new(),
            active_at: now,
        }
    }

    pub fn is_host(&self, user: UserId) -> bool {
        self.host.user() == Some(user)
    }

    pub fn find(&self, user: UserId) -> Option<EntrantId> {
        self.entrants.iter().position(|entrant| entrant.user() == Some(user)).map(EntrantId)
    }

    /// Those who have signed up and not left.
    pub fn field(&self) -> impl Iterator<Item = EntrantId> {
        (0..self.entrants.len()).map(EntrantId).filter(|&id| self[id].can_play())
    }

    /// Those who started and have since left.
    pub fn dropouts(&self) -> impl Iterator<Item = EntrantId> {
        self.seeds.iter().copied().filter(|&id| self[id].exit.is_some())
    }

    /// Everyone whom it names.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.entrants.iter().filter_map(Entrant::user).chain(self.host.user())
    }

    /// Round by round.
    pub fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flatten()
    }

    pub fn live_matches(&self) -> impl Iterator<Item = MatchId> {
        self.pairings().filter_map(|pairing| pairing.live)
    }

    /// `None` until it is finished, and if nobody who is still in it won anything.
    pub fn champion(&self) -> Option<EntrantId> {
        let leader = match self.format {
            _ if self.status != TournamentStatus::Finished => return None,
            Format::Knockout => self.pairings().last()?.winner()?,
            Format::RoundRobin => self.standings().first().filter(|first| first.half_points() > 0)?.entrant,
        };
        self[leader].exit.is_none().then_some(leader)
    }
}

impl Index<EntrantId> for Tournament {
    type Output = Entrant;

    fn index(&self, id: EntrantId) -> &Entrant {
        &self.entrants[id.0]
    }
}

impl IndexMut<EntrantId> for Tournament {
    fn index_mut(&mut self, id: EntrantId) -> &mut Entrant {
        &mut self.entrants[id.0]
    }
}
