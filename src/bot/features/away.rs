//! `/away`: stopping one's slow clocks for some days.

use crate::bot::discord::markup::date_and_time;
use crate::bot::discord::{ButtonStyle, CustomId, Message, button};
use crate::bot::interaction::{Call, CommandRefusal, Context, Count, Done, serve};
use crate::locale::t;
use crate::store::wall_time;
use crate::table::{Availability, WallTime};

const MOST_DAYS: u16 = Availability::DAYS_AWAY_IN_A_YEAR;

#[poise::command(slash_command)]
pub async fn away(ctx: Context<'_>, days: Option<Count<MOST_DAYS>>) -> Done {
    serve(ctx, |call| async move {
        let before = &call.preferences.availability;
        let now = WallTime(wall_time());
        let Some(Count(days)) = days else { return show(&call, before, "away-not").await };
        if before.away_until(now).is_some() {
            return Err(CommandRefusal::AwayAlready.into());
        } else if days > before.days_left(now) {
            return Err(CommandRefusal::TooManyDays { left: before.days_left(now) }.into());
        }
        change(&call, move |it, now| it.go_away(days, now)).await
    })
    .await
}

pub async fn come_back(call: &Call) -> Done {
    change(call, Availability::come_back).await
}

async fn change(call: &Call, edit: impl FnOnce(&mut Availability, WallTime) + Send + 'static) -> Done {
    let user = call.user();
    let changed = call.referee.transact(move |tx| tx.change_availability(user, edit)).await?.value;
    show(call, &changed, "away-back").await
}

/// `if_present` is the key of what to say to someone who is not away.
async fn show(call: &Call, availability: &Availability, if_present: &str) -> Done {
    let lang = call.lang;
    let now = WallTime(wall_time());
    let until = availability.away_until(now);
    let state = until
        .map_or_else(|| t!(lang, if_present), |until| t!(lang, "away-until", until = date_and_time(until)));
    let days = t!(lang, "away-days-left", left = availability.days_left(now), most = MOST_DAYS);
    let back =
        until.map(|_| button(CustomId::ComeBack, t!(lang, "button-come-back")).style(ButtonStyle::Success));
    call.show(Message::text(format!("{state}\n{days}")).with_buttons(back)).await
}
