//! Which tournament a command means.

use crate::bot::discord::MAX_OPTIONS;
use crate::bot::interaction::{Call, CommandRefusal};
use crate::play::Problem;
use crate::play::lookup::parse_id;
use crate::store::Db;
use crate::table::TournamentId;
use crate::table::tournament::{Refusal, Tournament};

/// The server's open tournaments, then its latest closed ones.
pub async fn candidates(call: &Call) -> Result<Vec<Tournament>, Problem> {
    let guild = call.guild()?;
    let most = MAX_OPTIONS as u32;
    let read = move |db: &Db| {
        Ok([db.tournaments_in(guild, true, most)?, db.tournaments_in(guild, false, most)?].concat())
    };
    let mut tournaments = call.referee.read(read).await?;
    tournaments.retain(|tournament| call.actor.reaches_tournament(tournament));
    Ok(tournaments)
}

/// The named one; else the only open one, in this channel if it has any; else the latest.
pub async fn find(call: &Call, named: Option<&str>) -> Result<Tournament, Problem> {
    if let Some(named) = named {
        let id = TournamentId(parse_id(named).ok_or(Refusal::Unknown)?.0);
        return call.actor.tournament(&call.referee, id).await;
    }
    let mut found = candidates(call).await?;
    let here = call.incoming.parent.unwrap_or(call.incoming.channel);
    narrow(&mut found, |tournament| tournament.status.is_open());
    narrow(&mut found, |tournament| tournament.venue.channel == here);
    if found.get(1).is_some_and(|second| second.status.is_open()) {
        return Err(CommandRefusal::WhichTournament(found).into());
    }
    Ok(found.into_iter().next().ok_or(Refusal::Unknown)?)
}

/// Keeps the preferred ones, if there are any.
fn narrow(found: &mut Vec<Tournament>, preferred: impl Fn(&Tournament) -> bool) {
    if found.iter().any(&preferred) {
        found.retain(preferred);
    }
}
