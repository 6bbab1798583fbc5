//! Who may see or touch which match. Who may move in it is for the table to say.
//!
//! A match or a tournament is seen by those who take part in it, by moderators, and by those who see its room.

use std::sync::Arc;

use super::problem::Problem;
use crate::referee::{Error, Referee};
use crate::store::{Db, StoreError};
use crate::table::tournament::{Refusal, Tournament};
use crate::table::{self, ChannelId, GuildId, MatchId, Person, Table, TournamentId, UserId, Venue};

/// Whether someone sees a channel or a thread. Where the front end cannot tell, it says no.
pub type Sight = Arc<dyn Fn(ChannelId) -> bool + Send + Sync>;

/// Whoever makes a request.
#[derive(Clone)]
pub struct Actor {
    pub person: Person,
    /// The server that they ask from; `None` in a DM.
    pub guild: Option<GuildId>,
    pub is_moderator: bool,
    pub sees: Sight,
    /// They see each step there, so the room need not.
    pub is_on_live_board: bool,
}

impl Actor {
    pub fn user(&self) -> UserId {
        self.person.user
    }

    /// The only way from a number to a match. One that is out of reach is as one that does not exist.
    pub async fn table(&self, referee: &Referee, id: MatchId) -> Result<Table, Problem> {
        let table = referee.table(id).await?;
        let is_their_clubs = table.status.is_open() && table.club_side(self.user()).is_some();
        let in_reach = self.reaches(&table.venue, is_their_clubs || table.roster.find(self.user()).is_some());
        if in_reach { Ok(table) } else { Err(Error::NoSuchMatch.into()) }
    }

    /// The same rule for a match of the actor's server, without parsing it.
    pub(super) fn may_list(&self, db: &Db, id: MatchId) -> Result<bool, StoreError> {
        Ok(self.is_moderator
            || db.room_of(id)?.is_some_and(&*self.sees)
            || db.has_part_in(self.user(), id)?
            || db.venue_of(id)?.is_some_and(|venue| self.sees_room_at(&venue)))
    }

    pub(super) fn listable(&self, db: &Db, ids: Vec<MatchId>) -> Result<Vec<MatchId>, StoreError> {
        ids.into_iter()
            .filter_map(|id| self.may_list(db, id).map(|may| may.then_some(id)).transpose())
            .collect()
    }

    pub async fn tournament(&self, referee: &Referee, id: TournamentId) -> Result<Tournament, Problem> {
        let found = referee.read(move |db| db.tournament(id)).await?;
        Ok(found.filter(|tournament| self.reaches_tournament(tournament)).ok_or(Refusal::Unknown)?)
    }

    pub fn reaches_tournament(&self, tournament: &Tournament) -> bool {
        let takes_part = tournament.is_host(self.user()) || tournament.find(self.user()).is_some();
        self.guild.is_some() && self.reaches(&tournament.venue, takes_part)
    }

    pub fn sees_room_at(&self, venue: &Venue) -> bool {
        (self.sees)(venue.room()) || (venue.is_open_to_its_channel() && (self.sees)(venue.channel))
    }

    /// A server reaches only its own matches, and a DM its user's.
    fn reaches(&self, venue: &Venue, takes_part: bool) -> bool {
        match self.guild {
            Some(guild) => {
                venue.guild == guild && (takes_part || self.is_moderator || self.sees_room_at(venue))
            }
            None => takes_part,
        }
    }
}

/// During a match, its review would be a hint that nobody is told of.
pub fn check_replayable(table: &Table) -> Result<(), table::Refusal> {
    if table.status.is_open() {
        return Err(table::Refusal::NotOver);
    }
    table.has_started().then_some(()).ok_or(table::Refusal::NeverStarted)
}
