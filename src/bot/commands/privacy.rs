//! `/privacy`: what is stored, and erasing oneself.

use serenity::all::ButtonStyle;

use super::{Context, Done, serve};
use crate::bot::call::Call;
use crate::bot::message::{Message, button};
use crate::bot::problem::Problem;
use crate::locale::t;

/// Of the `custom_id`s `privacy:<step>`.
pub const PREFIX: &str = "privacy";

#[poise::command(slash_command)]
pub async fn privacy(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move {
        let erase = button(format!("{PREFIX}:ask"), t!(call.lang, "button-erase")).style(ButtonStyle::Danger);
        call.show(Message::text(t!(call.lang, "privacy")).with_buttons([erase])).await
    })
    .await
}

pub async fn on_click(call: &Call, step: &str) -> Done {
    let (lang, user) = (call.lang, call.user());
    match step {
        "ask" => {
            let buttons = [
                button(format!("{PREFIX}:erase"), t!(lang, "button-confirm")).style(ButtonStyle::Danger),
                button(format!("{PREFIX}:keep"), t!(lang, "button-cancel")),
            ];
            call.show(Message::text(t!(lang, "privacy-ask")).with_buttons(buttons)).await
        }
        "keep" => call.say(t!(lang, "errand-dropped")).await,
        "erase" => {
            call.app.referee.transact(move |desk| desk.erase(user)).await?;
            call.say(t!(lang, "privacy-erased")).await
        }
        _ => Err(Problem::Lapsed),
    }
}
