//! `/match`: the commands that every game shares.

use super::{Context, Done, Pick, complete_match, run_errand, serve};
use crate::ai::Level;
use crate::bot::call::Call;
use crate::bot::choice::Choice;
use crate::bot::errands::{Scope, candidates, match_label};
use crate::bot::message::MAX_CONTENT;
use crate::bot::text::{channel_mention, escape, length};
use crate::locale::t;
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
macro_rules! errands {
    ($($name:ident: $scope:expr => $choice:expr;)*) => {$(
        #[poise::command(slash_command)]
        async fn $name(
            ctx: Context<'_>,
            #[rename = "match"]
            #[autocomplete = "complete_match"]
            named: Option<String>,
        ) -> Done {
            run_errand(ctx, named, $scope, $choice).await
        }
    )*};
}

errands! {
    board: Scope::Watching => Choice::Board;
    log: Scope::History => Choice::Log;
    export: Scope::History => Choice::Export;
    replay: Scope::Over => Choice::Replay;
    resign: MINE => Choice::Resign;
    draw: MINE => Choice::Propose(Proposal::Draw);
    undo: MINE => Choice::Propose(Proposal::Undo);
    pause: MINE => Choice::Propose(Proposal::Pause);
}

#[poise::command(slash_command)]
async fn leave(
    ctx: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
    computer: Option<Pick<Level>>,
) -> Done {
    run_errand(ctx, named, MINE, Choice::Leave(computer.map(|level| level.0))).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move {
        let tables = candidates(&call, Scope::Watching).await?;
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
    format!(
        "- {} · {state} · {}",
        escape(&match_label(call.lang, table)),
        channel_mention(table.venue.room())
    )
}
