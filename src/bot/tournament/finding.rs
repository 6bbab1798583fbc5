//! Which tournament a command or a button means. A server reaches only its own.

use crate::bot::call::Call;
use crate::bot::errands::parse_id;
use crate::bot::message::MAX_OPTIONS;
use crate::bot::problem::Problem;
use crate::locale::{self, t};
use crate::store::Db;
use crate::table::TournamentId;
use crate::table::tournament::{Refusal, Tournament};

pub async fn by_id(call: &Call, id: TournamentId) -> Result<Tournament, Problem> {
    let guild = call.guild()?;
    let found = call.app.referee.read(move |db| db.tournament(id)).await?;
    Ok(found.filter(|tournament| tournament.venue.guild == guild).ok_or(Refusal::Unknown)?)
}

/// The server's open tournaments, then its latest closed ones.
pub async fn candidates(call: &Call) -> Result<Vec<Tournament>, Problem> {
    let (guild, most) = (call.guild()?, MAX_OPTIONS as u32);
    let read = move |db: &Db| {
        Ok([db.tournaments_in(guild, true, most)?, db.tournaments_in(guild, false, most)?].concat())
    };
    Ok(call.app.referee.read(read).await?)
}

/// The named one; else the only open one, in this channel if it has any; else the latest.
pub async fn find(call: &Call, named: Option<&str>) -> Result<Tournament, Problem> {
    if let Some(named) = named {
        return by_id(call, TournamentId(parse_id(named).ok_or(Refusal::Unknown)?.0)).await;
    }
    let (mut found, here) = (candidates(call).await?, call.parent.unwrap_or(call.channel));
    narrow(&mut found, |tournament| tournament.stage.is_open());
    narrow(&mut found, |tournament| tournament.venue.channel == here);
    if found.get(1).is_some_and(|second| second.stage.is_open()) {
        let list: Vec<String> = found.iter().map(|it| locale::tournament::label(call.lang, it)).collect();
        return Err(Problem::Said(format!("{}\n- {}", t!(call.lang, "tournament-which"), list.join("\n- "))));
    }
    Ok(found.into_iter().next().ok_or(Refusal::Unknown)?)
}

/// Keeps the preferred ones, if there are any.
fn narrow(found: &mut Vec<Tournament>, preferred: impl Fn(&Tournament) -> bool) {
    if found.iter().any(&preferred) {
        found.retain(preferred);
    }
}
