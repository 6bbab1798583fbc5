//! `/privacy`: what is stored, and erasing oneself.

use crate::bot::discord::custom_id::PrivacyButton::{self, Ask, Erase, Keep};
use crate::bot::discord::{ButtonStyle, CustomId, Message, button};
use crate::bot::interaction::{Call, Context, Done, serve};
use crate::locale::t;

#[poise::command(slash_command)]
pub async fn privacy(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move {
        let erase = button(CustomId::Privacy(Ask), t!(call.lang, "button-erase")).style(ButtonStyle::Danger);
        call.show(Message::text(t!(call.lang, "privacy")).with_buttons([erase])).await
    })
    .await
}

pub async fn on_click(call: &Call, clicked: PrivacyButton) -> Done {
    match clicked {
        Ask => call.confirm(t!(call.lang, "privacy-ask"), [Erase, Keep].map(CustomId::Privacy)).await,
        Keep => call.say(t!(call.lang, "nothing-changed")).await,
        Erase => {
            call.referee.erase(call.user()).await?;
            call.say(t!(call.lang, "privacy-erased")).await
        }
    }
}
