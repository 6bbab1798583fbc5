//! The list of subcommands, and those that found, show and challenge a club.

use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::card;
use super::lookup::{self, complete_club};
use super::membership::{self, captain, invite, leave, remove};
use super::moderation::{disband, rename};
use crate::bot::interaction::{
    Context, Done, GameOptions, Goals, NewMatch, PeriodTurns, Pick, complete_set, read_name, read_span, serve,
};
use crate::games::AnyGame;
use crate::games::capella::BuiltInMap;
use crate::games::hockey::RuleSet;
use crate::locale::t;
use crate::referee::ClubEdit;
use crate::table::{Club, Colour, Crest, Emblem, Table};

#[poise::command(
    slash_command,
    subcommands(
        "new",
        "invite",
        "show",
        "list",
        "challenge",
        "leave",
        "remove",
        "captain",
        "edit",
        "rename",
        "disband"
    )
)]
pub async fn club(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    name: String,
    colour: Option<Pick<Colour>>,
    crest: Option<Pick<Emblem>>,
) -> Done {
    let crest = Crest { colour: picked_or_any(colour), emblem: picked_or_any(crest) };
    serve(ctx, |call| async move {
        let guild = call.guild()?;
        let name = read_name(&name, Club::LONGEST_NAME)?;
        let founder = call.actor.person.clone();
        let club = call.referee.transact(move |tx| tx.found_club(guild, name, crest, founder)).await?.value;
        card::show(&call, club, Some(t!(call.lang, "club-founded"))).await
    })
    .await
}

/// So that clubs whose founders chose nothing do not all look alike.
fn picked_or_any<T: VariantArray + Copy + Default>(picked: Option<Pick<T>>) -> T {
    picked.map(|it| it.0).or_else(|| T::VARIANTS.choose(&mut rand::rng()).copied()).unwrap_or_default()
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, #[autocomplete = "complete_club"] club: Option<String>) -> Done {
    serve(ctx, |call| async move {
        let club = match club {
            Some(name) => lookup::named(&call, name).await?,
            None => lookup::own(&call).await?,
        };
        card::show(&call, club, None).await
    })
    .await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move { card::show_clubs(&call, 0).await }).await
}

#[poise::command(slash_command)]
async fn edit(ctx: Context<'_>, colour: Option<Pick<Colour>>, crest: Option<Pick<Emblem>>) -> Done {
    membership::edit(ctx, ClubEdit::Crest(colour.map(|it| it.0), crest.map(|it| it.0))).await
}

#[expect(clippy::too_many_arguments, reason = "one for each option of the command")]
#[poise::command(slash_command)]
async fn challenge(
    ctx: Context<'_>,
    #[autocomplete = "complete_club"] club: String,
    game: Pick<AnyGame>,
    #[rename = "starts-in"] starts_in: Option<String>,
    #[rename = "turn-time"] turn_time: Option<String>,
    map: Option<Pick<BuiltInMap>>,
    goals: Option<Goals>,
    #[rename = "period-time"] period_time: Option<String>,
    #[rename = "period-turns"] period_turns: Option<PeriodTurns>,
    rules: Option<Pick<RuleSet>>,
    #[autocomplete = "complete_set"] set: Option<String>,
    hints: Option<bool>,
) -> Done {
    serve(ctx, move |call| async move {
        let (set, own_set) = call.copy_of_set(set).await?;
        let options = GameOptions { map, set, goals, period_time, period_turns, rules };
        let (game, period_time) = options.start(game.0.name(), &call.server)?;
        let settings = NewMatch { turn_time, hints, own_set, ..NewMatch::default() }.settings(
            &call,
            &game,
            period_time,
        )?;
        let wait = starts_in.map(|typed| read_span(&typed)).transpose()?.flatten();
        let wait = wait.unwrap_or(settings.usual_gathering_time());
        let venue = call.venue()?;
        let challenger = call.actor.person.clone();
        let opening = call.referee.transact(move |tx| {
            tx.challenge_club(Table::new(game, venue, settings, tx.now), challenger, &club, wait)
        });
        call.show_change(opening.await?, t!(call.lang, "done-opened")).await
    })
    .await
}
