//! `/match`: the commands that every game shares.

use super::requests::{on_guess, on_request};
use crate::ai::Level;
use crate::bot::discord::MAX_CONTENT;
use crate::bot::discord::markup::{channel_mention, escape};
use crate::bot::interaction::{Call, Context, Done, PendingCommand, Pick, complete_match, serve};
use crate::locale::text::length;
use crate::locale::{self, t};
use crate::play::lookup::{Scope, candidates};
use crate::play::{Panel, Request, TableRequest};
use crate::table::{Proposal, Table};

const MINE: Scope = Scope::Playing(None);

#[poise::command(
    slash_command,
    rename = "match",
    subcommands("board", "list", "log", "resign", "draw", "undo", "pause", "leave", "export", "replay")
)]
pub async fn matches(_: Context<'_>) -> Done {
    Ok(())
}

/// Commands whose only option is the match.
macro_rules! requests {
    ($($name:ident: $scope:expr => $request:expr;)*) => {$(
        #[poise::command(slash_command)]
        async fn $name(
            ctx: Context<'_>,
            #[rename = "match"]
            #[autocomplete = "complete_match"]
            named: Option<String>,
        ) -> Done {
            ask(ctx, named, $scope, $request.into()).await
        }
    )*};
}

requests! {
    board: Scope::Watching => TableRequest::Repost;
    log: Scope::History => Panel::Log;
    export: Scope::History => Panel::Export;
    replay: Scope::Over => Panel::Replay;
    resign: MINE => TableRequest::Resign;
    draw: MINE => TableRequest::Propose(Proposal::Draw);
    undo: MINE => TableRequest::Propose(Proposal::Undo);
    pause: MINE => TableRequest::Propose(Proposal::Pause);
}

#[poise::command(slash_command)]
async fn leave(
    ctx: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
    computer: Option<Pick<Level>>,
) -> Done {
    ask(ctx, named, MINE, TableRequest::Leave(computer.map(|level| level.0)).into()).await
}

/// Asks of a match what a button could.
async fn ask(ctx: Context<'_>, named: Option<String>, scope: Scope, request: Request) -> Done {
    serve(ctx, move |call| async move {
        let is_named = named.is_some();
        match call.find_match(named, scope, PendingCommand::Request(request.clone())).await? {
            Some(table) if !is_named && table.venue.room() != call.incoming.channel => {
                on_guess(&call, table, request).await
            }
            Some(table) => on_request(&call, table, None, request).await,
            None => Ok(()),
        }
    })
    .await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move {
        let tables = candidates(&call.referee, &call.actor, Scope::Watching).await?;
        let mut text = t!(call.lang, if tables.is_empty() { "list-empty" } else { "list-heading" });
        for (shown, table) in tables.iter().enumerate() {
            let line = list_line(&call, table);
            if length(&text) + length(&line) > MAX_CONTENT - 100 {
                text = format!("{text}\n{}", t!(call.lang, "list-more", count = tables.len() - shown));
                break;
            }
            text = format!("{text}\n{line}");
        }
        call.say(text).await
    })
    .await
}

fn list_line(call: &Call, table: &Table) -> String {
    let state = match table.decider(call.user(), None) {
        Ok(_) => t!(call.lang, "list-your-turn"),
        Err(_) if !table.has_started() => t!(call.lang, "list-lobby"),
        Err(_) if table.paused => t!(call.lang, "list-paused"),
        Err(_) => t!(call.lang, "list-running"),
    };
    let label = escape(&locale::table::label(call.lang, table));
    format!("- {label} · {state} · {}", channel_mention(table.venue.room()))
}
