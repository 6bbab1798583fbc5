//! The subcommands. Only moderators change a server's sets, and every answer is private.

use serenity::all::Attachment;

use super::{report, screens, trial, upload};
use crate::ai::Level;
use crate::bot::discord::Message;
use crate::bot::discord::markup::escape;
use crate::bot::interaction::{Context, Done, Pick, complete_set, serve};
use crate::locale::t;
use crate::set_file;
use crate::store::StoredSet;

#[poise::command(slash_command, subcommands("template", "try_out", "add", "list", "show", "rate", "remove"))]
pub async fn workshop(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn template(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move {
        let message = Message::text(t!(call.lang, "workshop-template"));
        call.show(screens::with_set_file(message, set_file::template(call.lang), call.lang)).await
    })
    .await
}

#[poise::command(slash_command, rename = "try")]
async fn try_out(ctx: Context<'_>, file: Attachment, computer: Option<Pick<Level>>) -> Done {
    serve(ctx, |call| async move {
        let Some((set, _)) = upload::read(&call, &file).await? else { return Ok(()) };
        trial::open(&call, set, computer.map_or(Level::Normal, |level| level.0)).await
    })
    .await
}

#[poise::command(slash_command)]
async fn add(ctx: Context<'_>, file: Attachment, rated: Option<bool>) -> Done {
    serve(ctx, |call| async move {
        call.require_moderator()?;
        let (guild, moderator) = (call.guild()?, call.user());
        let Some((read, file)) = upload::read(&call, &file).await? else { return Ok(()) };
        let place = report::reserve(&call)?;
        let is_rated = rated.unwrap_or(false);
        let set = StoredSet { name: read.name, is_rated, start: read.start.into(), file, balance: None };
        let added = set.clone();
        let earlier = call.referee.transact(move |tx| tx.add_set(guild, moderator, &added)).await?.value;
        call.show(screens::added(&set, earlier, call.lang)).await?;
        report::show(&call, set, Some(place)).await
    })
    .await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move {
        let guild = call.guild()?;
        for message in screens::list(&call.referee.read(move |db| db.sets(guild)).await?, call.lang) {
            call.show(message).await?;
        }
        Ok(())
    })
    .await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, #[autocomplete = "complete_set"] set: String) -> Done {
    serve(ctx, |call| async move { report::show(&call, call.set(set).await?, None).await }).await
}

#[poise::command(slash_command)]
async fn rate(ctx: Context<'_>, #[autocomplete = "complete_set"] set: String, rated: bool) -> Done {
    serve(ctx, |call| async move {
        call.require_moderator()?;
        let (guild, moderator) = (call.guild()?, call.user());
        let set = call.referee.transact(move |tx| tx.rate_set(guild, moderator, &set, rated)).await?.value;
        call.say(screens::rating(&set, call.lang)).await
    })
    .await
}

/// It asks no question, since the file that it hands back undoes it.
#[poise::command(slash_command)]
async fn remove(ctx: Context<'_>, #[autocomplete = "complete_set"] set: String) -> Done {
    serve(ctx, |call| async move {
        call.require_moderator()?;
        let (guild, moderator) = (call.guild()?, call.user());
        let set = call.referee.transact(move |tx| tx.remove_set(guild, moderator, &set)).await?.value;
        let message = Message::text(t!(call.lang, "workshop-removed", name = escape(&set.name)));
        call.show(screens::with_set_file(message, set.file, call.lang)).await
    })
    .await
}
