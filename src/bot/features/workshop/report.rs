//! Showing a set: its board, its cards, and its balance, which is measured once and kept.

use super::screens;
use crate::ai::capella::Balance;
use crate::bot::capacity::ReportPlace;
use crate::bot::discord::Message;
use crate::bot::interaction::{Call, CommandRefusal, Done};
use crate::games::capella::Capella;
use crate::locale::t;
use crate::play::{Problem, render_pool};
use crate::store::StoredSet;

pub fn reserve(call: &Call) -> Result<ReportPlace, CommandRefusal> {
    call.app.capacity.admit_report(call.guild()?).ok_or(CommandRefusal::ReportsBusy)
}

/// A report that a restart cut off is made when the set is next shown.
pub async fn show(call: &Call, set: StoredSet, place: Option<ReportPlace>) -> Done {
    let lang = call.lang;
    let start: Capella = set.start.downcast().ok_or(Problem::Bug)?;
    let (shown, drawn) = (set.clone(), start.clone());
    let [board, cards] =
        render_pool::run(move || [screens::board(&shown, &drawn, lang), screens::cards(&drawn, lang)])
            .await?;
    call.show(board).await?;
    call.show(cards).await?;
    let balance = match set.balance.clone() {
        Some(balance) => balance,
        None => measure(call, set.clone(), start.clone(), place.map_or_else(|| reserve(call), Ok)?).await?,
    };
    call.show(render_pool::run(move || screens::balance(&set.name, &balance, &start, lang)).await?).await
}

async fn measure(
    call: &Call,
    set: StoredSet,
    start: Capella,
    place: ReportPlace,
) -> Result<Balance, Problem> {
    let guild = call.guild()?;
    call.show(Message::text(t!(call.lang, "workshop-measuring"))).await?;
    let balance = call
        .app
        .capacity
        .report(place, move || Balance::of(&start, 0, &mut |_| {}))
        .await
        .ok_or(Problem::Bug)?;
    let kept = balance.clone();
    call.referee.transact(move |tx| tx.keep_balance(guild, &set, kept)).await?;
    Ok(balance)
}
