//! The option `tournament`, which names one of a server's.

use serenity::all::CreateAutocompleteResponse;

use super::call::{Call, Context};
use super::completion::suggest;
use super::refusal::CommandRefusal;
use crate::bot::discord::MAX_OPTIONS;
use crate::locale;
use crate::play::lookup::parse_id;
use crate::play::{Problem, Suggestion};
use crate::store::Db;
use crate::table::TournamentId;
use crate::table::tournament::{Refusal, Tournament};

impl Call {
    /// The server's open tournaments, then its latest closed ones.
    pub async fn tournaments(&self) -> Result<Vec<Tournament>, Problem> {
        let guild = self.guild()?;
        let most = MAX_OPTIONS as u32;
        let read = move |db: &Db| {
            Ok([db.tournaments_in(guild, true, most)?, db.tournaments_in(guild, false, most)?].concat())
        };
        let mut tournaments = self.referee.read(read).await?;
        tournaments.retain(|tournament| self.actor.reaches_tournament(tournament));
        Ok(tournaments)
    }

    /// The named one; else the only open one, in this channel if it has any; else the latest.
    pub async fn find_tournament(&self, named: Option<&str>) -> Result<Tournament, Problem> {
        if let Some(named) = named {
            let id = TournamentId(parse_id(named).ok_or(Refusal::Unknown)?.0);
            return self.actor.tournament(&self.referee, id).await;
        }
        let mut found = self.tournaments().await?;
        let here = self.incoming.parent.unwrap_or(self.incoming.channel);
        narrow(&mut found, |tournament| tournament.status.is_open());
        narrow(&mut found, |tournament| tournament.venue.channel == here);
        if found.get(1).is_some_and(|second| second.status.is_open()) {
            return Err(CommandRefusal::WhichTournament(found).into());
        }
        Ok(found.into_iter().next().ok_or(Refusal::Unknown)?)
    }
}

pub async fn complete_tournament(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, |call| async move {
        let suggest = |it: Tournament| Suggestion {
            label: locale::tournament::label(call.lang, &it),
            value: it.id.to_string(),
        };
        Ok(call.tournaments().await?.into_iter().map(suggest).collect())
    })
    .await
}

/// Keeps the preferred ones, if there are any.
fn narrow(found: &mut Vec<Tournament>, preferred: impl Fn(&Tournament) -> bool) {
    if found.iter().any(&preferred) {
        found.retain(preferred);
    }
}
