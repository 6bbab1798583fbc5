//! `/hockey`.

use serenity::all::{CreateAutocompleteResponse, User};

use crate::ai::Level;
use crate::bot::choice::Choice;
use crate::bot::commands::{
    Context, Done, NewMatch, Pick, complete_match, complete_move, read_span, run_errand, serve,
};
use crate::bot::errands::Scope;
use crate::bot::problem::Problem;
use crate::games::Game;
use crate::games::hockey::{Hockey, Length};
use crate::locale::{Lang, t};
use crate::table::Span;

const SCOPE: Scope = Scope::Playing(Some(Hockey::NAME));

#[poise::command(slash_command, subcommands("new", "give_orders"))]
pub async fn hockey(_: Context<'_>) -> Done {
    Ok(())
}

#[expect(clippy::too_many_arguments, reason = "one for each option of the command")]
#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    opponent: Option<User>,
    computer: Option<Pick<Level>>,
    #[min = 1]
    #[max = 99]
    goals: Option<u8>,
    #[rename = "period-time"] period_time: Option<String>,
    #[rename = "period-turns"]
    #[min = 1]
    #[max = 999]
    period_turns: Option<u16>,
    #[rename = "turn-time"] turn_time: Option<String>,
    hints: Option<bool>,
) -> Done {
    let request = NewMatch::new(ctx, opponent, computer, turn_time, hints);
    serve(ctx, |call| async move {
        let (length, period_time) = read_length(call.lang, goals, period_time, period_turns)?;
        request.open::<Hockey>(&call, &length.options(), period_time).await
    })
    .await
}

/// The length that the options ask for, and the time of a period if a clock ends it.
pub fn read_length(
    lang: Lang,
    goals: Option<u8>,
    period_time: Option<String>,
    period_turns: Option<u16>,
) -> Result<(Length, Option<Span>), Problem> {
    let period_time = period_time.map(|typed| read_span(lang, &typed)).transpose()?.flatten();
    let length = match (goals, period_time, period_turns) {
        (goals, None, None) => Length::Goals(goals.unwrap_or(1)),
        (None, Some(_), None) => Length::Clock,
        (None, None, Some(turns)) => Length::Turns(turns),
        _ => return Err(Problem::Said(t!(lang, "problem-two-lengths"))),
    };
    Ok((length, period_time))
}

#[poise::command(slash_command, rename = "move")]
async fn give_orders(
    ctx: Context<'_>,
    #[autocomplete = "complete_order"] orders: String,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
) -> Done {
    run_errand(ctx, named, SCOPE, Choice::Typed(orders)).await
}

async fn complete_order(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    complete_move(ctx, SCOPE, typed).await
}
