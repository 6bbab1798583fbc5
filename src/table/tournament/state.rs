//! The stored state of a tournament, and the questions that others ask of it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Entrant, EntrantId, Pairing, Party};
use crate::games::AnyGame;
use crate::table::{
    Cancellation, Club, ClubId, MatchId, Person, Settings, Span, Time, TournamentId, UserId, Venue, WallTime,
    Who,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    #[default]
    Knockout,
    RoundRobin,
    Swiss,
}

impl Format {
    /// Twenty entrants already make a round robin of 190 matches.
    pub fn most_entrants(self) -> usize {
        match self {
            Format::Knockout | Format::Swiss => 128,
            Format::RoundRobin => 20,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Seeding {
    #[default]
    Lot,
    /// A club's is the average of its members'. Equals go by lot.
    Rating,
}

/// What its creator chose beyond the format and the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub name: Option<String>,
    pub seeding: Seeding,
    /// Of a Swiss. If its creator does not say, the start settles it.
    pub rounds: Option<usize>,
    /// From the start of one round to that of the next, if they go by the calendar.
    pub round_time: Option<Span>,
    pub is_for_clubs: bool,
}

/// A tournament keeps the rules that it started under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edition {
    /// Schema 1's: one no-show withdraws an entrant, and no goals are counted.
    #[default]
    First,
    Second,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: TournamentId,
    pub created: Time,
    pub format: Format,
    #[serde(default)]
    pub terms: Terms,
    #[serde(default)]
    pub(super) edition: Edition,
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
    /// A Swiss has only those that have been paired.
    pub rounds: Vec<Vec<Pairing>>,
    /// When each round begins. Empty unless it goes by the calendar.
    #[serde(default)]
    pub dates: Vec<WallTime>,
    /// How many of those have come.
    #[serde(default)]
    pub(super) dates_passed: usize,
    /// A moderator corrected a result after the end had been announced.
    #[serde(default)]
    pub was_corrected: bool,
    pub(super) entrants: Vec<Entrant>,
    /// Those who were there at the start, in the order of their seeding.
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
            terms: Terms::default(),
            edition: Edition::Second,
            dates: Vec::new(),
            dates_passed: 0,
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

    /// The person, or their club.
    pub fn find(&self, user: UserId) -> Option<EntrantId> {
        let has_them = |entrant: &Entrant| entrant.who.people().iter().any(|person| person.user == user);
        self.entrants.iter().position(has_them).map(EntrantId)
    }

    pub fn find_club(&self, id: ClubId) -> Option<EntrantId> {
        self.entrants.iter().position(|it| it.who.club().is_some_and(|club| club.id == id)).map(EntrantId)
    }

    /// For the store, which fills them in.
    pub fn clubs_mut(&mut self) -> impl Iterator<Item = &mut Club> {
        self.entrants
            .iter_mut()
            .filter_map(|it| if let Party::Club(club) = &mut it.who { Some(club) } else { None })
    }

    /// A sign-up that is older than the present rules starts under them.
    pub fn edition(&self) -> Edition {
        if self.status == TournamentStatus::SignUp { Edition::Second } else { self.edition }
    }

    pub fn counts_goals(&self) -> bool {
        self.edition() == Edition::Second && self.game.goals().is_some()
    }

    /// Those that it has or will have, if nothing ends it early.
    pub fn round_count(&self) -> usize {
        self.terms.rounds.unwrap_or(self.rounds.len())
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
            Format::RoundRobin | Format::Swiss => {
                self.standings().first().filter(|first| first.half_points() > 0)?.entrant
            }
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
