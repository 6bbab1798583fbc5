//! `/hockey`.

use serenity::all::{CreateAutocompleteResponse, User};

use crate::ai::Level;
use crate::bot::interaction::completion::complete_move;
use crate::bot::interaction::pending::typed_move;
use crate::bot::interaction::{
    Context, Done, GameOptions, Goals, NewMatch, PeriodTurns, Pick, complete_match, serve,
};
use crate::games::Game;
use crate::games::hockey::{Hockey, RuleSet};
use crate::play::lookup::Scope;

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
    goals: Option<Goals>,
    #[rename = "period-time"] period_time: Option<String>,
    #[rename = "period-turns"] period_turns: Option<PeriodTurns>,
    #[rename = "turn-time"] turn_time: Option<String>,
    hints: Option<bool>,
    rules: Option<Pick<RuleSet>>,
) -> Done {
    let request = NewMatch::new(ctx, opponent, computer, turn_time, hints);
    let options = GameOptions { map: None, set: None, goals, period_time, period_turns, rules };
    serve(ctx, |call| async move { request.open(&call, options.start(Hockey::NAME, &call.server)?).await })
        .await
}

#[poise::command(slash_command, rename = "move")]
async fn give_orders(
    ctx: Context<'_>,
    #[autocomplete = "complete_order"] orders: String,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
) -> Done {
    typed_move(ctx, named, SCOPE, orders).await
}

async fn complete_order(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    complete_move(ctx, SCOPE, typed).await
}
