//! Who may see or touch which match. Who may move in it is for the table to say.

use super::problem::Problem;
use crate::referee::{Error, Referee};
use crate::table::tournament::{Refusal, Tournament};
use crate::table::{self, GuildId, MatchId, Person, Table, TournamentId, UserId};

/// Whoever makes a request.
#[derive(Clone)]
pub struct Actor {
    pub person: Person,
    /// The server that they ask from; `None` in a DM.
    pub guild: Option<GuildId>,
    pub is_moderator: bool,
}

impl Actor {
    pub fn user(&self) -> UserId {
        self.person.user
    }

    /// The only way from a number to a match: a server reaches its own matches, and a DM its user's.
    pub async fn table(&self, referee: &Referee, id: MatchId) -> Result<Table, Problem> {
        let table = referee.table(id).await?;
        let in_reach = match self.guild {
            Some(guild) => table.venue.guild == guild,
            None => table.roster.find(self.user()).is_some(),
        };
        if in_reach { Ok(table) } else { Err(Error::NoSuchMatch.into()) }
    }

    /// A server reaches only its own tournaments.
    pub async fn tournament(&self, referee: &Referee, id: TournamentId) -> Result<Tournament, Problem> {
        let found = referee.read(move |db| db.tournament(id)).await?;
        Ok(found.filter(|tournament| Some(tournament.venue.guild) == self.guild).ok_or(Refusal::Unknown)?)
    }
}

/// During a match, its review would be a hint that nobody is told of.
pub fn check_replayable(table: &Table) -> Result<(), table::Refusal> {
    if table.status.is_open() {
        return Err(table::Refusal::NotOver);
    }
    table.has_started().then_some(()).ok_or(table::Refusal::NeverStarted)
}
