//! Trying a set against the computer: an ordinary match, whose room is its player's DM.

use super::screens;
use crate::ai::Level;
use crate::bot::discord::DiscordError;
use crate::bot::interaction::{Call, CommandRefusal, Done, NewMatch};
use crate::games::{AnyGame, Side};
use crate::locale::t;
use crate::play::{Problem, render_pool};
use crate::set_file::Set;
use crate::table::{Change, OwnSet, Table, Venue, Who};

pub async fn open(call: &Call, set: Set, level: Level) -> Done {
    let (guild, user, lang) = (call.guild()?, call.user(), call.lang);
    let game = AnyGame::from(set.start.clone());
    let own_set = Some(OwnSet::new(&set.name, false));
    let settings =
        NewMatch { computer: Some(level), own_set, ..NewMatch::default() }.settings(call, &game, None)?;

    let receipt: Vec<String> =
        [t!(lang, "workshop-trial-opened")].into_iter().chain(screens::warnings(&set.start, lang)).collect();

    // The cards go first, and show whether the DM is open before any match depends on it.
    let cards = render_pool::run(move || screens::trial(&set, lang)).await?;
    let refusal = |error| match error {
        DiscordError::DmsClosed => Problem::from(CommandRefusal::TrialNeedsDms),
        _ => Problem::Overloaded,
    };
    let dm = call.app.discord.open_dm(user).await.map_err(refusal)?;
    call.app.discord.post(dm, &cards, rand::random()).await.map_err(refusal)?;

    let venue = Venue { is_direct: true, ..Venue::plain(guild, dm) };
    let player = Who::Person(call.actor.person.clone());
    let seat = move |change: &mut Change<'_>| {
        change.sit(player, Side::Red)?;
        change.sit(Who::Computer(level), Side::Blue)?;
        change.begin()
    };
    let opened = call
        .referee
        .transact(move |tx| tx.open(Table::new(game, venue, settings, tx.now), user, seat))
        .await?;
    call.show_change(opened, receipt.join("\n")).await
}
