//! `/match list`: what waits for the caller, then the other open matches.

use crate::bot::discord::CustomId;
use crate::bot::discord::markup::{channel_mention, escape, relative_time, room_url};
use crate::bot::interaction::{Call, Context, Done, serve};
use crate::bot::screens::pages::Page;
use crate::locale::{self, t};
use crate::play::MatchContext;
use crate::play::inbox::{Task, open_matches};

#[poise::command(slash_command)]
pub async fn list(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move { show_list(&call, 0).await }).await
}

pub async fn show_list(call: &Call, mut skipped: usize) -> Done {
    let read = |skipped| open_matches(&call.referee, &call.actor, skipped, Page::MOST_LINES);
    let (mut matches, mut total) = read(skipped).await?;
    // Matches have ended since the button was made.
    if matches.is_empty() && skipped > 0 {
        skipped = 0;
        (matches, total) = read(skipped).await?;
    }
    let (heading, empty) = if call.actor.guild.is_some() {
        ("list-heading", "list-empty")
    } else {
        ("list-heading-own", "list-empty-own")
    };
    if matches.is_empty() {
        return call.say(t!(call.lang, empty)).await;
    }
    let lines = matches.into_iter().map(|context| line(call, context)).collect();
    let page = Page { heading: Some(t!(call.lang, heading)), lines, skipped, total };
    call.show(page.message(call.lang, |skipped| CustomId::MatchList { skipped })).await
}

/// The link has words of its own: a thread's mention would repeat the title, with the names of its first day.
fn line(call: &Call, mut context: MatchContext) -> String {
    let lang = call.lang;
    context.lang = lang;
    let table = &context.table;
    let task = context.task_of(call.user());
    let state = match task {
        Some((Task::Move, _)) => t!(lang, "list-your-turn"),
        Some((Task::Answer, _)) => t!(lang, "list-your-answer"),
        Some((Task::Start, _)) => t!(lang, "list-your-start"),
        Some((Task::Come, _)) => t!(lang, "list-your-club"),
        None if !table.has_started() => t!(lang, "list-lobby"),
        None if table.paused => t!(lang, "list-paused"),
        None => t!(lang, "list-running"),
    };
    let is_concerned = call.actor.is_moderator || table.roster.player(call.user()).is_ok();
    let parts = [
        Some(escape(&locale::table::label(lang, table))),
        Some(format!("[{state}]({})", room_url(&table.venue))),
        task.and_then(|(_, due)| due).map(|due| format!("⏱️ {}", relative_time(due))),
        // Discord shows which server it is in.
        (call.actor.guild.is_none() && !table.venue.is_direct).then(|| channel_mention(table.venue.channel)),
        (is_concerned && task.is_none()).then(|| whom_it_awaits(&context)).flatten(),
    ];
    format!("- {}", parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

fn whom_it_awaits(context: &MatchContext) -> Option<String> {
    let table = &context.table;
    let host = table.awaited_host().and(table.host());
    let awaited: Vec<_> = table.awaited_people().into_iter().chain(table.invited()).chain(host).collect();
    let name = |&player| {
        let is_away = context.absences().any(|(absent, _)| absent == player);
        if is_away {
            t!(context.lang, "list-away", name = context.name(player))
        } else {
            context.name(player)
        }
    };
    let seated = awaited.iter().map(name);
    let clubs = table.sides_to_gather().filter_map(|side| table.club(side));
    let names = seated.chain(clubs.map(|club| escape(&club.name))).collect::<Vec<_>>().join(", ");
    let since = table.awaited_since().unwrap_or(context.wall_time_of(table.active_at()));
    (!names.is_empty()).then(|| t!(context.lang, "list-awaits", names, since = relative_time(since)))
}
