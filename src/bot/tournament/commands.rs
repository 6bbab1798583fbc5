//! `/tournament`.

use serde_json::json;
use serenity::all::{CreateAutocompleteResponse, User};

use super::{amending, buttons, finding};
use crate::bot::call::Call;
use crate::bot::commands::{self, Context, Done, NewMatch, Pick, Word, read_reason, read_span, serve};
use crate::bot::hockey::commands::read_length;
use crate::bot::present::{Present, Suggestion};
use crate::bot::problem::Problem;
use crate::games::capella::Map;
use crate::games::{AnyGame, with_game};
use crate::locale::{self, t, typing};
use crate::store::Lane;
use crate::table::tournament::{Amendment, Correction, Format, Tournament};
use crate::table::{Span, UserId};

impl Word for Format {
    fn words() -> Vec<(&'static str, Format)> {
        vec![("knockout", Format::Knockout), ("round-robin", Format::RoundRobin)]
    }
}

/// A correction, as seen by the entrant who is named first.
enum Finding {
    For(Correction),
    Loss,
}

impl Word for Finding {
    fn words() -> Vec<(&'static str, Finding)> {
        vec![
            ("win", Finding::For(Correction::Win)),
            ("loss", Finding::Loss),
            ("draw", Finding::For(Correction::Draw)),
            ("play-again", Finding::For(Correction::PlayAgain)),
        ]
    }
}

#[poise::command(slash_command, subcommands("new", "show", "correct", "remove", "cancel"))]
pub async fn tournament(_: Context<'_>) -> Done {
    Ok(())
}

#[expect(clippy::too_many_arguments, reason = "one for each option of the command")]
#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    game: Pick<AnyGame>,
    format: Option<Pick<Format>>,
    #[rename = "starts-in"] starts_in: Option<String>,
    #[rename = "turn-time"] turn_time: Option<String>,
    map: Option<Pick<Map>>,
    #[min = 1]
    #[max = 99]
    goals: Option<u8>,
    #[rename = "period-time"] period_time: Option<String>,
    #[rename = "period-turns"]
    #[min = 1]
    #[max = 999]
    period_turns: Option<u16>,
) -> Done {
    serve(ctx, |call| async move {
        let has_length = goals.is_some() || period_time.is_some() || period_turns.is_some();
        let (options, period_time) = match (game.0, map) {
            (AnyGame::Capella(_), map) if !has_length => {
                (json!({ "map": map.map_or_else(Map::default, |map| map.0) }), None)
            }
            (AnyGame::Hockey(_), None) => {
                let (length, period_time) = read_length(call.lang, goals, period_time, period_turns)?;
                (length.options(), period_time)
            }
            _ => return Err(Problem::Said(t!(call.lang, "tournament-other-game"))),
        };
        let game = game.0.start(&options, None).map_err(|_| Problem::Lapsed)?;
        let starts_in = starts_in.map(|typed| read_span(call.lang, &typed)).transpose()?.flatten();
        let format = format.map_or_else(Format::default, |format| format.0);
        if turn_time.as_ref().is_some_and(|typed| matches!(read_span(call.lang, typed), Ok(None))) {
            return Err(Problem::Said(t!(call.lang, "tournament-needs-clock")));
        }
        let matches = NewMatch::new(ctx, None, None, turn_time, Some(false));
        open(&call, format, game, &matches, period_time, starts_in).await
    })
    .await
}

async fn open(
    call: &Call,
    format: Format,
    game: AnyGame,
    matches: &NewMatch,
    period_time: Option<Span>,
    starts_in: Option<Span>,
) -> Done {
    let (venue, host) = (commands::venue(call)?, call.person.clone());
    if venue.thread.is_some() {
        return Err(Problem::Said(t!(call.lang, "tournament-needs-channel")));
    }
    let mut settings = matches.settings(call, &game, period_time)?;
    // The server's default may be to have no clock.
    settings.turn_time.get_or_insert(with_game!(&game, game => game.usual_turn_time()));
    let opening = call.app.referee.transact(move |desk| {
        let mut tournament = Tournament::new(format, game, venue, settings, host, desk.now);
        tournament.starts = starts_in.map(|wait| desk.now + wait);
        desk.open_tournament(tournament)
    });
    let ruling = opening.await?;
    let lane = Lane::tournament(ruling.value.id);
    call.lend(Some(ruling), lane, None).await;
    if call.responder.owes_a_reply().await {
        call.say(t!(call.lang, "tournament-opened")).await
    } else {
        Ok(())
    }
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, #[autocomplete = "complete"] tournament: Option<String>) -> Done {
    serve(ctx, |call| async move {
        buttons::show(&call, finding::find(&call, tournament.as_deref()).await?).await
    })
    .await
}

#[poise::command(slash_command)]
async fn correct(
    ctx: Context<'_>,
    entrant: User,
    against: User,
    result: Pick<Finding>,
    #[autocomplete = "complete"] tournament: Option<String>,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    let [entrant, against] = [entrant, against].map(|user| UserId(user.id.get()));
    let amendment = match result.0 {
        Finding::For(correction) => Amendment::Correct([entrant, against], correction),
        Finding::Loss => Amendment::Correct([against, entrant], Correction::Win),
    };
    propose(ctx, tournament, amendment, reason).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    entrant: User,
    #[autocomplete = "complete"] tournament: Option<String>,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    propose(ctx, tournament, Amendment::Remove(UserId(entrant.id.get())), reason).await
}

#[poise::command(slash_command)]
async fn cancel(
    ctx: Context<'_>,
    #[autocomplete = "complete"] tournament: Option<String>,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    propose(ctx, tournament, Amendment::Cancel, reason).await
}

async fn propose(
    ctx: Context<'_>,
    named: Option<String>,
    amendment: Amendment<UserId>,
    reason: Option<String>,
) -> Done {
    serve(ctx, |call| async move {
        let tournament = finding::find(&call, named.as_deref()).await?;
        amending::ask(&call, &tournament, amendment, read_reason(reason)).await
    })
    .await
}

async fn complete(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    commands::respond(async {
        let (call, typed) =
            (commands::call(ctx.data(), ctx.interaction).with_settings().await?, typing::tidy(typed));
        let suggestions = finding::candidates(&call).await?.into_iter().map(|tournament| Suggestion {
            label: locale::tournament::label(call.lang, &tournament),
            value: tournament.id.to_string(),
        });
        Ok(suggestions.filter(|suggestion| suggestion.label.to_lowercase().contains(&typed)).collect())
    })
    .await
}
