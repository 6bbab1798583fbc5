//! `/match history`: closed matches, newest first.

use serenity::all::User;

use crate::bot::discord::markup::{date, escape, mention, subtext};
use crate::bot::discord::{CustomId, Message, button};
use crate::bot::interaction::{Call, Context, Done, complete_tournament, serve};
use crate::games::Outcome;
use crate::locale::{self, Lang, t};
use crate::play::history::{HistoryPage, page};
use crate::store::{Dates, HistoryOf};
use crate::table::{Cancellation, Ending, MatchId, Status, Table, UserId, Verdict};

/// With the longest names, they just fit a message.
const ON_A_PAGE: usize = 7;

#[poise::command(slash_command)]
pub async fn history(
    ctx: Context<'_>,
    player: Option<User>,
    #[autocomplete = "complete_tournament"] tournament: Option<String>,
) -> Done {
    serve(ctx, |call| async move {
        let tournament = match tournament {
            Some(named) => Some(call.find_tournament(Some(&named)).await?.id),
            None => None,
        };
        show_history(&call, HistoryOf { player: player.map(|user| UserId(user.id.get())), tournament }, None)
            .await
    })
    .await
}

pub async fn show_history(call: &Call, of: HistoryOf, before: Option<MatchId>) -> Done {
    let lang = call.lang;
    let from = before.unwrap_or(MatchId::END);
    let HistoryPage { matches, last_seen } =
        page(&call.referee, &call.actor, call.guild()?, of, from, ON_A_PAGE).await?;
    let heading = [
        Some(t!(lang, "history-heading")),
        of.player.map(mention),
        of.tournament.map(|id| t!(lang, "history-of-tournament", id)),
    ];
    let mut lines = vec![heading.into_iter().flatten().collect::<Vec<_>>().join(" · ")];
    lines.extend(matches.iter().map(|(table, dates)| line(lang, table, *dates)));
    lines.push(match (&matches[..], last_seen) {
        ([], None) => t!(lang, "history-empty"),
        ([], Some(_)) => t!(lang, "history-none-here"),
        _ => subtext(&t!(lang, "history-footer")),
    });
    let to = |before, key| button(CustomId::History { before, of }, t!(lang, key));
    let buttons =
        [before.map(|_| to(None, "page-button-first")), last_seen.map(|id| to(Some(id), "page-button-next"))];
    call.show(Message::text(lines.join("\n")).with_buttons(buttons.into_iter().flatten())).await
}

fn line(lang: Lang, table: &Table, dates: Dates) -> String {
    let result = match table.status.outcome() {
        Some(Outcome::Won(side)) => format!("🏆 {}", escape(&locale::table::team(lang, table, side))),
        Some(Outcome::Draw) => t!(lang, "choice-draw"),
        None => t!(lang, "history-no-result"),
    };
    let was_corrected = matches!(
        table.status,
        Status::Finished(Ending { verdict: Verdict::Corrected, .. })
            | Status::Cancelled(Cancellation::Voided)
    );
    let parts = [
        Some(escape(&locale::table::label(lang, table))),
        table.goals().map(|goals| format!("{}–{}", goals.red, goals.blue)),
        Some(result),
        was_corrected.then(|| t!(lang, "history-corrected")),
        dates.ended.map(date),
    ];
    format!("- {}", parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}
