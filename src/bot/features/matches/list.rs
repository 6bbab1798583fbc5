//! `/match list`: a server's open matches, the caller's own first.

use crate::bot::discord::CustomId;
use crate::bot::discord::markup::{escape, room_url};
use crate::bot::interaction::{Call, Context, Done, serve};
use crate::bot::screens::pages::Page;
use crate::locale::{self, t};
use crate::play::lookup::open_matches;
use crate::table::Table;

#[poise::command(slash_command)]
pub async fn list(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move { show_list(&call, 0).await }).await
}

pub async fn show_list(call: &Call, mut skipped: usize) -> Done {
    let read = |skipped| open_matches(&call.referee, &call.actor, skipped, Page::MOST_LINES);
    let (mut tables, mut total) = read(skipped).await?;
    // Matches have ended since the button was made.
    if tables.is_empty() && skipped > 0 {
        skipped = 0;
        (tables, total) = read(skipped).await?;
    }
    if tables.is_empty() {
        return call.say(t!(call.lang, "list-empty")).await;
    }
    let lines = tables.iter().map(|table| line(call, table)).collect();
    let page = Page { heading: Some(t!(call.lang, "list-heading")), lines, skipped, total };
    call.show(page.message(call.lang, |skipped| CustomId::MatchList { skipped })).await
}

/// The link has words of its own: a thread's mention would repeat the title, with the names of its first day.
fn line(call: &Call, table: &Table) -> String {
    let state = match table.decider(call.user(), None) {
        Ok(_) => t!(call.lang, "list-your-turn"),
        Err(_) if !table.has_started() => t!(call.lang, "list-lobby"),
        Err(_) if table.paused => t!(call.lang, "list-paused"),
        Err(_) => t!(call.lang, "list-running"),
    };
    let label = escape(&locale::table::label(call.lang, table));
    format!("- {label} · [{state}]({})", room_url(&table.venue))
}
