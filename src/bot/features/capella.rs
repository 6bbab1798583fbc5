//! `/capella`.

use serenity::all::{CreateAutocompleteResponse, User};

use crate::ai::Level;
use crate::bot::interaction::completion::complete_move;
use crate::bot::interaction::pending::typed_move;
use crate::bot::interaction::{
    Context, Done, GameOptions, NewMatch, PendingCommand, Pick, complete_match, complete_set, serve,
};
use crate::bot::screens;
use crate::games::Game;
use crate::games::capella::{BuiltInMap, Capella};
use crate::play::Panel;
use crate::play::lookup::Scope;

const SCOPE: Scope = Scope::Playing(Some(Capella::NAME));

#[poise::command(slash_command, subcommands("new", "step", "cards"))]
pub async fn capella(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    opponent: Option<User>,
    computer: Option<Pick<Level>>,
    map: Option<Pick<BuiltInMap>>,
    #[rename = "turn-time"] turn_time: Option<String>,
    hints: Option<bool>,
    #[autocomplete = "complete_set"] set: Option<String>,
) -> Done {
    let request = NewMatch::new(ctx, opponent, computer, turn_time, hints);
    serve(ctx, |call| async move {
        let (set, own_set) = call.copy_of_set(set).await?;
        let game = GameOptions { map, set, ..GameOptions::default() }.start(Capella::NAME, &call.server)?;
        NewMatch { own_set, ..request }.open(&call, game).await
    })
    .await
}

#[poise::command(slash_command, rename = "move")]
async fn step(
    ctx: Context<'_>,
    #[autocomplete = "complete_cell"] to: String,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
) -> Done {
    typed_move(ctx, named, SCOPE, to).await
}

#[poise::command(slash_command)]
async fn cards(
    ctx: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
) -> Done {
    serve(ctx, |call| async move {
        let user = call.user();
        match call.find_match(named, SCOPE, PendingCommand::Request(Panel::Secret.into())).await? {
            Some(table) => call.show_screen(table, move |context| screens::secret(context, user)).await,
            None => Ok(()),
        }
    })
    .await
}

async fn complete_cell(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    complete_move(ctx, SCOPE, typed).await
}
