//! `/capella`.

use serde_json::json;
use serenity::all::{CreateAutocompleteResponse, User};

use crate::ai::Level;
use crate::bot::choice::Choice;
use crate::bot::commands::{
    Context, Done, NewMatch, Pick, Word, complete_match, complete_move, run_errand, serve,
};
use crate::bot::errands::Scope;
use crate::games::Game;
use crate::games::capella::{Capella, Map};

const SCOPE: Scope = Scope::Playing(Some(Capella::NAME));

impl Word for Map {
    fn words() -> Vec<(&'static str, Map)> {
        Map::ALL.map(|map| (map.id(), map)).into()
    }
}

#[poise::command(slash_command, subcommands("new", "step", "cards"))]
pub async fn capella(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    opponent: Option<User>,
    computer: Option<Pick<Level>>,
    map: Option<Pick<Map>>,
    #[rename = "turn-time"] turn_time: Option<String>,
    hints: Option<bool>,
) -> Done {
    let request = NewMatch::new(ctx, opponent, computer, turn_time, hints);
    let options = json!({ "map": map.map_or_else(Map::default, |map| map.0) });
    serve(ctx, |call| async move { request.open::<Capella>(&call, &options, None).await }).await
}

#[poise::command(slash_command, rename = "move")]
async fn step(
    ctx: Context<'_>,
    #[autocomplete = "complete_cell"] to: String,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
) -> Done {
    run_errand(ctx, named, SCOPE, Choice::Typed(to)).await
}

#[poise::command(slash_command)]
async fn cards(
    ctx: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
) -> Done {
    run_errand(ctx, named, SCOPE, Choice::Secret).await
}

async fn complete_cell(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    complete_move(ctx, SCOPE, typed).await
}
