//! `/tournament`.

use serenity::all::User;
use strum::{IntoStaticStr, VariantArray};

use super::{amendments, buttons, fixtures};
use crate::bot::discord::Message;
use crate::bot::interaction::{
    CommandRefusal, Context, Count, Done, GameOptions, Goals, NewMatch, PeriodTurns, Pick, complete_set,
    complete_tournament, read_name, read_reason, read_span, serve,
};
use crate::games::capella::BuiltInMap;
use crate::games::hockey::RuleSet;
use crate::games::{AnyGame, with_game};
use crate::locale::{self, t};
use crate::play::{Play, export};
use crate::store::Lane;
use crate::table::UserId;
use crate::table::tournament::{Amendment, Correction, Format, Refusal, Seeding, Terms, Tournament};

const LONGEST_NAME: usize = 40;

/// A corrected result, as the entrant who is named first has it.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum NewResult {
    Win,
    Loss,
    Draw,
    PlayAgain,
}

#[poise::command(
    slash_command,
    subcommands("new", "show", "list_fixtures", "spreadsheet", "correct", "remove", "cancel")
)]
pub async fn tournament(_: Context<'_>) -> Done {
    Ok(())
}

#[expect(clippy::too_many_arguments, reason = "one for each option of the command")]
#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    game: Pick<AnyGame>,
    name: Option<String>,
    format: Option<Pick<Format>>,
    rounds: Option<Count<20>>,
    #[rename = "round-time"] round_time: Option<String>,
    clubs: Option<bool>,
    seeding: Option<Pick<Seeding>>,
    #[rename = "starts-in"] starts_in: Option<String>,
    #[rename = "turn-time"] turn_time: Option<String>,
    map: Option<Pick<BuiltInMap>>,
    goals: Option<Goals>,
    #[rename = "period-time"] period_time: Option<String>,
    #[rename = "period-turns"] period_turns: Option<PeriodTurns>,
    rules: Option<Pick<RuleSet>>,
    #[autocomplete = "complete_set"] set: Option<String>,
) -> Done {
    serve(ctx, move |call| async move {
        let (set, own_set) = call.copy_of_set(set).await?;
        let (game, period_time) = GameOptions { map, set, goals, period_time, period_turns, rules }
            .start(game.0.name(), &call.server)?;
        let starts_in = starts_in.map(|typed| read_span(&typed)).transpose()?.flatten();
        if turn_time.as_ref().is_some_and(|typed| matches!(read_span(typed), Ok(None))) {
            return Err(CommandRefusal::TournamentNeedsClock.into());
        }
        let venue = call.venue()?;
        if venue.thread.is_some() {
            return Err(CommandRefusal::TournamentNeedsChannel.into());
        }
        let matches = NewMatch { turn_time, hints: Some(false), own_set, ..NewMatch::default() };
        let mut settings = matches.settings(&call, &game, period_time)?;
        // The server's default may be to have no clock.
        settings.turn_time.get_or_insert(with_game!(&game, game => game.usual_turn_time()));
        let format = format.map_or_else(Format::default, |format| format.0);
        if rounds.is_some() && format != Format::Swiss {
            return Err(CommandRefusal::RoundsNeedSwiss.into());
        }
        let terms = Terms {
            name: name.map(|typed| read_name(&typed, LONGEST_NAME)).transpose()?,
            seeding: seeding.map_or_else(Seeding::default, |seeding| seeding.0),
            rounds: rounds.map(|rounds| rounds.0.into()),
            round_time: round_time.map(|typed| read_span(&typed)).transpose()?.flatten(),
            is_for_clubs: clubs.unwrap_or(false),
        };
        let host = call.actor.person.clone();
        let is_moderator = call.actor.is_moderator;
        let opening = call.referee.transact(move |tx| {
            let mut tournament = Tournament::new(format, game, venue, settings, host, tx.now);
            tournament.terms = terms;
            tournament.starts = starts_in.map(|wait| tx.now + wait);
            tx.open_tournament(tournament, is_moderator)
        });
        let opened = opening.await?;
        call.lend(Lane::tournament(opened.value.id), Some(opened.announcement), None).await;
        if call.incoming.responder.owes_a_reply().await {
            call.say(t!(call.lang, "tournament-opened")).await
        } else {
            Ok(())
        }
    })
    .await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, #[autocomplete = "complete_tournament"] tournament: Option<String>) -> Done {
    serve(ctx, move |call| async move {
        buttons::show(&call, call.find_tournament(tournament.as_deref()).await?, None).await
    })
    .await
}

#[poise::command(slash_command, rename = "fixtures")]
async fn list_fixtures(
    ctx: Context<'_>,
    #[autocomplete = "complete_tournament"] tournament: Option<String>,
) -> Done {
    serve(ctx, move |call| async move {
        let id = match tournament {
            Some(named) => Some(call.find_tournament(Some(&named)).await?.id),
            None => None,
        };
        fixtures::show_fixtures(&call, id, 0).await
    })
    .await
}

#[poise::command(slash_command, rename = "export")]
async fn spreadsheet(
    ctx: Context<'_>,
    #[autocomplete = "complete_tournament"] tournament: Option<String>,
    table: Option<bool>,
) -> Done {
    serve(ctx, move |call| async move {
        let tournament = call.find_tournament(tournament.as_deref()).await?;
        let id = tournament.id;
        let words =
            t!(call.lang, "tournament-export", title = locale::tournament::title(call.lang, &tournament));
        let (name, bytes) = match table {
            _ if tournament.rounds.is_empty() => return Err(Refusal::NotStarted.into()),
            Some(true) if tournament.format == Format::Knockout => return Err(CommandRefusal::NoTable.into()),
            Some(true) => (format!("tournament-{id}-table.csv"), export::table_csv(&tournament)),
            _ => (
                format!("tournament-{id}.csv"),
                call.referee.read(move |db| export::results_csv(db, id)).await?,
            ),
        };
        call.show(Message::text(words).with_file(name, bytes, t!(call.lang, "tournament-export-file"))).await
    })
    .await
}

#[poise::command(slash_command)]
async fn correct(
    ctx: Context<'_>,
    entrant: User,
    against: User,
    result: Pick<NewResult>,
    #[autocomplete = "complete_tournament"] tournament: Option<String>,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    let [entrant, against] = [entrant, against].map(|user| UserId(user.id.get()));
    let amendment = match result.0 {
        NewResult::Win => Amendment::Correct([entrant, against], Correction::Win),
        NewResult::Loss => Amendment::Correct([against, entrant], Correction::Win),
        NewResult::Draw => Amendment::Correct([entrant, against], Correction::Draw),
        NewResult::PlayAgain => Amendment::Correct([entrant, against], Correction::PlayAgain),
    };
    propose(ctx, tournament, amendment, reason).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    entrant: User,
    #[autocomplete = "complete_tournament"] tournament: Option<String>,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    propose(ctx, tournament, Amendment::Remove(UserId(entrant.id.get())), reason).await
}

#[poise::command(slash_command)]
async fn cancel(
    ctx: Context<'_>,
    #[autocomplete = "complete_tournament"] tournament: Option<String>,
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
    serve(ctx, move |call| async move {
        let tournament = call.find_tournament(named.as_deref()).await?;
        amendments::ask(&call, &tournament, amendment, read_reason(reason)).await
    })
    .await
}
