//! The command, and its panel.

use super::routine::{self, complete_zone};
use crate::bot::discord::custom_id::Preference;
use crate::bot::discord::{ButtonStyle, CustomId, Message, Row, button, menu};
use crate::bot::interaction::{Call, Choices, Context, Done, Language, Pick, serve};
use crate::games::AnyGame;
use crate::locale::{Lang, t};
use crate::table::{Notify, Preferences};

#[expect(clippy::too_many_arguments, reason = "one for each option of the command")]
#[poise::command(slash_command)]
pub async fn preferences(
    ctx: Context<'_>,
    language: Option<Pick<Language>>,
    notify: Option<Pick<Notify>>,
    #[rename = "always-intercept"] intercept: Option<bool>,
    #[rename = "always-receive"] receive: Option<bool>,
    #[rename = "text-view"] text_view: Option<bool>,
    #[rename = "time-zone"]
    #[autocomplete = "complete_zone"]
    #[max_length = 100]
    zone: Option<String>,
    #[rename = "quiet-hours"]
    #[max_length = 100]
    quiet_hours: Option<String>,
) -> Done {
    let changes = [
        language.map(|Pick(Language(lang))| Preference::Language(lang)),
        notify.map(|Pick(notify)| Preference::Notify(notify)),
        intercept.map(|on| Preference::StandingOrder("intercept", on)),
        receive.map(|on| Preference::StandingOrder("receive", on)),
        text_view.map(Preference::TextView),
    ];
    serve(ctx, |call| async move {
        if zone.is_some() || quiet_hours.is_some() {
            routine::change(&call, zone, quiet_hours).await?;
        }
        change(&call, changes.into_iter().flatten().collect()).await
    })
    .await
}

/// Stores the changes, if there are any, and shows the panel.
pub async fn change(call: &Call, changes: Vec<Preference>) -> Done {
    let user = call.user();
    let edit = |chosen: &mut Preferences| {
        for change in changes {
            match change {
                Preference::Language(lang) => chosen.language = lang.map(|lang| lang.code().to_owned()),
                Preference::Notify(notify) => chosen.notify = notify,
                Preference::TextView(on) => chosen.text_view = on,
                Preference::StandingOrder(order, on) => chosen.set_standing_order(order, on),
            }
        }
    };
    let chosen = call.referee.transact(move |tx| tx.change_preferences(user, edit)).await?.value;
    call.show(panel(Lang::choose(chosen.language.as_deref(), &call.actor.person.locale), &chosen)).await
}

fn panel(lang: Lang, chosen: &Preferences) -> Message {
    let switch = |label: String, is_on: bool, flipped| {
        let (state, style) =
            if is_on { ("switch-on", ButtonStyle::Success) } else { ("switch-off", ButtonStyle::Secondary) };
        button(CustomId::Preferences(Some(flipped)), format!("{label}: {}", t!(lang, state))).style(style)
    };
    let standing_orders = AnyGame::standing_orders().map(|order| {
        let is_on = chosen.has_standing_order(order);
        switch(t!(lang, &format!("preference-{order}")), is_on, Preference::StandingOrder(order, !is_on))
    });
    let text_view =
        switch(t!(lang, "preference-text-view"), chosen.text_view, Preference::TextView(!chosen.text_view));
    let language = Language(chosen.language.as_deref().and_then(Lang::of_locale));
    Message::text(format!("{}\n{}", t!(lang, "preferences"), routine::describe(lang, &chosen.availability)))
        .with_rows(picker(lang, "preference-language", language, |it| Preference::Language(it.0)))
        .with_rows(picker(lang, "preference-notify", chosen.notify, Preference::Notify))
        .with_buttons(standing_orders.chain([text_view]))
}

fn picker<T: Choices>(lang: Lang, heading_key: &str, current: T, choose: fn(T) -> Preference) -> Option<Row> {
    let heading = t!(lang, heading_key);
    let option = |(word, value): (&str, T)| {
        let label = format!("{heading}: {}", value.label(word, lang));
        (CustomId::Preferences(Some(choose(value))), label)
    };
    let options: Vec<_> = T::all().into_iter().map(option).collect();
    menu(&heading, &options, Some(&CustomId::Preferences(Some(choose(current)))))
}
