//! What moderators can do to a club.

use super::lookup::{self, complete_club};
use crate::bot::discord::markup::escape;
use crate::bot::interaction::{Call, Context, Done, PendingCommand, read_name, read_reason, serve};
use crate::locale::t;
use crate::referee::check_may_disband;
use crate::table::{Club, ClubId};

#[poise::command(slash_command)]
pub async fn rename(
    ctx: Context<'_>,
    #[autocomplete = "complete_club"] club: String,
    name: String,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    serve(ctx, |call| async move {
        call.require_moderator()?;
        let id = lookup::named(&call, club).await?.id;
        let name = read_name(&name, Club::LONGEST_NAME)?;
        let moderator = call.user();
        call.referee.transact(move |tx| tx.rename_club(id, moderator, name, &read_reason(reason))).await?;
        call.say(t!(call.lang, "moderate-done")).await
    })
    .await
}

#[poise::command(slash_command)]
pub async fn disband(
    ctx: Context<'_>,
    #[autocomplete = "complete_club"] club: String,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    serve(ctx, |call| async move {
        call.require_moderator()?;
        let Club { id, name, .. } = lookup::named(&call, club).await?;
        let open = call.referee.read(move |db| db.tables(db.open_matches_of_club(id)?)).await?;
        check_may_disband(open, call.user())?;
        let question = t!(call.lang, "club-ask-disband", name = escape(&name));
        call.confirm_command(question, PendingCommand::DisbandClub { id, reason: read_reason(reason) }).await
    })
    .await
}

pub async fn disband_confirmed(call: &Call, id: ClubId, reason: String) -> Done {
    call.require_moderator()?;
    let moderator = call.user();
    call.referee.transact(move |tx| tx.disband_club(id, moderator, &reason)).await?;
    call.say(t!(call.lang, "moderate-done")).await
}
