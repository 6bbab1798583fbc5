//! `/help`: what the bot is, with buttons that start a match or teach a game.

use serenity::all::{ButtonStyle, CreateButton};

use super::{Context, Done, NewMatch, serve};
use crate::ai::Level;
use crate::bot::call::Call;
use crate::bot::learning;
use crate::bot::message::{Message, button};
use crate::bot::present::Present;
use crate::bot::problem::Problem;
use crate::games::{AnyGame, with_game};
use crate::locale::{game_name, t};

/// Of the `custom_id`s `play:<game>:<computer or lobby>`.
pub const PREFIX: &str = "play";

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move {
        let mut message = Message::text(t!(call.lang, "help"));
        for game in AnyGame::all().map(|game| game.name()).filter(|_| call.member.is_some()) {
            let title = || game_name(call.lang, game);
            message = message.with_buttons([
                first_match_button(game, t!(call.lang, "button-try", game = title())),
                button(format!("{PREFIX}:{game}:lobby"), t!(call.lang, "button-open-lobby")),
            ]);
        }
        call.show(message.with_buttons(learning::buttons(call.lang, None))).await
    })
    .await
}

/// Starts a short match of the game with this name against the easy computer.
pub fn first_match_button(game: &str, label: String) -> CreateButton {
    button(format!("{PREFIX}:{game}:computer"), label).style(ButtonStyle::Success)
}

pub async fn on_click(call: &Call, rest: &str) -> Done {
    let (game, mode) = rest.split_once(':').ok_or(Problem::Lapsed)?;
    let game = AnyGame::named(game).ok_or(Problem::Lapsed)?;
    let game = with_game!(&game, game => game.shortened().into());
    NewMatch::against((mode == "computer").then_some(Level::Easy)).open_any(call, game, None).await
}
