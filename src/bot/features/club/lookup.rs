//! Which club a command means.

use serenity::all::CreateAutocompleteResponse;

use crate::bot::interaction::completion::suggest;
use crate::bot::interaction::{Call, Context};
use crate::locale::text::plain;
use crate::play::{Problem, Suggestion};
use crate::table::{Club, ClubId, ClubRefusal};

pub async fn named(call: &Call, name: String) -> Result<Club, Problem> {
    let guild = call.guild()?;
    Ok(call.referee.read(move |db| db.club_named(guild, &name)).await?.ok_or(ClubRefusal::Unknown)?)
}

pub async fn own(call: &Call) -> Result<Club, Problem> {
    let guild = call.guild()?;
    let user = call.user();
    Ok(call.referee.read(move |db| db.club_of(guild, user)).await?.ok_or(ClubRefusal::InNone)?)
}

/// A server reaches only its own.
pub async fn numbered(call: &Call, id: ClubId) -> Result<Club, Problem> {
    let guild = call.guild()?;
    let club = call.referee.read(move |db| db.club(id)).await?;
    Ok(club.filter(|club| club.guild == guild).ok_or(ClubRefusal::Unknown)?)
}

pub async fn complete_club(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, |call| async move {
        let guild = call.guild()?;
        let names = call.referee.read(move |db| db.club_names(guild)).await?;
        Ok(names.into_iter().map(|(_, name)| Suggestion { label: plain(&name), value: name }).collect())
    })
    .await
}
