//! `/match`: the commands that every game shares.

use super::alerts::alerts;
use super::closed::history;
use super::list::list;
use super::requests::{on_guess, on_request};
use crate::ai::Level;
use crate::bot::interaction::{Context, Done, PendingCommand, Pick, complete_match, serve};
use crate::play::lookup::Scope;
use crate::play::{Panel, Request, TableRequest};
use crate::table::Proposal;

const MINE: Scope = Scope::Playing(None);

#[poise::command(
    slash_command,
    rename = "match",
    subcommands(
        "board", "list", "log", "resign", "draw", "undo", "pause", "leave", "export", "replay", "history",
        "alerts"
    )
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
