//! `/help`: what the bot is, with buttons that start a match or teach a game.

use crate::ai::Level;
use crate::bot::discord::{CustomId, Message, button};
use crate::bot::interaction::{Call, Context, Done, GameOptions, NewMatch, serve};
use crate::bot::screens::links;
use crate::games::{AnyGame, with_game};
use crate::locale::{game_name, t};
use crate::play::Play;

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move {
        let lang = call.lang;
        let mut message = Message::text(t!(lang, "help"));
        for game in AnyGame::all().map(|game| game.name()).filter(|_| call.actor.guild.is_some()) {
            message = message.with_buttons([
                links::first_match(game, t!(lang, "button-try", game = game_name(lang, game))),
                button(
                    CustomId::FirstMatch { game, against_the_computer: false },
                    t!(lang, "button-open-lobby"),
                ),
            ]);
        }
        call.show(message.with_buttons(links::learning(lang, None))).await
    })
    .await
}

/// Opens a short match: against the easy computer, or as a lobby.
pub async fn first_match(call: &Call, game: &str, against_the_computer: bool) -> Done {
    let (usual, _) = GameOptions::default().start(game, &call.server)?;
    let game = with_game!(usual, game => game.shortened().into());
    let computer = against_the_computer.then_some(Level::Easy);
    NewMatch { computer, ..NewMatch::default() }.open(call, (game, None)).await
}
