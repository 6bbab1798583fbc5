//! `/preferences`: a private panel of what a person can choose for all of their matches.

use serenity::all::{ButtonStyle, CreateButton};

use super::{Context, Done, Pick, Word, serve};
use crate::bot::call::Call;
use crate::bot::message::{Message, Row, button, menu, option};
use crate::bot::problem::Problem;
use crate::locale::{Lang, t};
use crate::store::StoreError;
use crate::table::{Notify, Preferences};

/// Of the `custom_id`s `prefer:<setting>` and `prefer:<switch>:<on or off>`.
pub const PREFIX: &str = "prefer";

impl Word for Notify {
    fn words() -> Vec<(&'static str, Notify)> {
        vec![("mention", Notify::Mention), ("dm", Notify::Dm), ("neither", Notify::Neither)]
    }
}

/// What is to change. The rest stays.
#[derive(Default)]
struct Wishes {
    language: Option<Option<Lang>>,
    notify: Option<Notify>,
    intercept: Option<bool>,
    receive: Option<bool>,
    text_view: Option<bool>,
}

#[poise::command(slash_command)]
pub async fn preferences(
    ctx: Context<'_>,
    language: Option<Pick<Option<Lang>>>,
    notify: Option<Pick<Notify>>,
    #[rename = "always-intercept"] intercept: Option<bool>,
    #[rename = "always-receive"] receive: Option<bool>,
    #[rename = "text-view"] text_view: Option<bool>,
) -> Done {
    let wishes = Wishes {
        language: language.map(|pick| pick.0),
        notify: notify.map(|pick| pick.0),
        intercept,
        receive,
        text_view,
    };
    serve(ctx, |call| async move { grant(&call, wishes).await }).await
}

pub fn open_button(lang: Lang) -> CreateButton {
    button(format!("{PREFIX}:open"), t!(lang, "button-preferences"))
}

pub async fn on_click(call: &Call, rest: &str) -> Done {
    let (setting, state) = rest.split_once(':').unwrap_or((rest, ""));
    let (picked, on) = (call.values.first().map_or("", String::as_str), Some(state == "on"));
    let wishes = match setting {
        "open" => Wishes::default(),
        "language" => Wishes { language: Word::of_word(picked), ..Wishes::default() },
        "notify" => Wishes { notify: Word::of_word(picked), ..Wishes::default() },
        "intercept" => Wishes { intercept: on, ..Wishes::default() },
        "receive" => Wishes { receive: on, ..Wishes::default() },
        "text" => Wishes { text_view: on, ..Wishes::default() },
        _ => return Err(Problem::Lapsed),
    };
    grant(call, wishes).await
}

async fn grant(call: &Call, wishes: Wishes) -> Done {
    let user = call.user();
    let chosen = call.app.referee.store.write::<_, StoreError>(move |db| {
        let old = db.preferences(user)?;
        let new = Preferences {
            language: wishes
                .language
                .map_or(old.language.clone(), |lang| lang.map(|lang| lang.code().to_owned())),
            notify: wishes.notify.unwrap_or(old.notify),
            always_intercept: wishes.intercept.unwrap_or(old.always_intercept),
            always_receive: wishes.receive.unwrap_or(old.always_receive),
            text_view: wishes.text_view.unwrap_or(old.text_view),
        };
        // Merely looking stores nothing about a person.
        if new != old {
            db.set_preferences(user, &new)?;
        }
        Ok(new)
    });
    let chosen = chosen.await?;
    call.show(panel(Lang::choose(chosen.language.as_deref(), &call.person.locale), &chosen)).await
}

fn panel(lang: Lang, chosen: &Preferences) -> Message {
    fn picker<T: Word + PartialEq>(lang: Lang, setting: &str, heading: &str, current: &T) -> Row {
        let options = T::words().into_iter().map(|(word, value)| {
            option(word, format!("{heading}: {}", value.label(word, lang)))
                .default_selection(value == *current)
        });
        menu(format!("{PREFIX}:{setting}"), heading, options)
    }
    let switch = |setting: &str, label: String, on: bool| {
        let (state, wish, style) = if on {
            ("switch-on", "off", ButtonStyle::Success)
        } else {
            ("switch-off", "on", ButtonStyle::Secondary)
        };
        button(format!("{PREFIX}:{setting}:{wish}"), format!("{label}: {}", t!(lang, state))).style(style)
    };
    let language = chosen.language.as_deref().and_then(Lang::of_locale);
    Message::text(t!(lang, "preferences"))
        .with_rows([
            picker(lang, "language", &t!(lang, "preference-language"), &language),
            picker(lang, "notify", &t!(lang, "preference-notify"), &chosen.notify),
        ])
        .with_buttons([
            switch("intercept", t!(lang, "preference-intercept"), chosen.always_intercept),
            switch("receive", t!(lang, "preference-receive"), chosen.always_receive),
            switch("text", t!(lang, "preference-text-view"), chosen.text_view),
        ])
}
