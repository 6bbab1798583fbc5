//! `/leaderboard` and `/stats`. They answer for all to see; their buttons answer only whoever clicks.

use serenity::all::User;

use super::options::named_person;
use super::{Context, Done, Pick, serve};
use crate::bot::call::Call;
use crate::bot::easel::off_thread;
use crate::bot::problem::Problem;
use crate::bot::screens::leaderboard::Leaderboard;
use crate::bot::screens::stats::Stats;
use crate::bot::text::escape;
use crate::games::AnyGame;
use crate::locale::{game_name, t};
use crate::table::{Person, UserId};

#[poise::command(slash_command)]
pub async fn leaderboard(ctx: Context<'_>, game: Option<Pick<AnyGame>>) -> Done {
    let game = game.map(|game| game.0.name());
    serve(ctx, |call| async move {
        let board = load_leaderboard(&call, game, 0).await?;
        if board.is_empty() {
            return call.show(board.message(call.lang)).await;
        }
        call.announce(board.message(call.shared_lang()?)).await
    })
    .await
}

#[poise::command(slash_command)]
pub async fn stats(
    ctx: Context<'_>,
    user: Option<User>,
    game: Option<Pick<AnyGame>>,
    against: Option<User>,
) -> Done {
    let [user, against] = [user, against].map(|named| named.map(|user| named_person(ctx, &user)));
    let game = game.map(|game| game.0.name());
    serve(ctx, |call| async move {
        let (lang, shared_lang) = (call.lang, call.shared_lang()?);
        let no_bot = |person: Option<Person>| person.ok_or_else(|| Problem::Said(t!(lang, "stats-bot")));
        let subject = user.map_or_else(|| Ok(call.person.clone()), no_bot)?;
        let against = against.map(no_bot).transpose()?;
        if against.as_ref().is_some_and(|opponent| opponent.user == subject.user) {
            return Err(Problem::Said(t!(lang, "stats-against-self")));
        }
        let name = escape(&subject.name);
        match (load_stats(&call, game, subject.user, against).await?, game) {
            (Some(stats), _) => call.announce(off_thread(move || stats.message(shared_lang)).await?).await,
            (None, Some(game)) => {
                call.say(t!(lang, "stats-none-in-game", name = name, game = game_name(lang, game))).await
            }
            (None, None) => call.say(t!(lang, "stats-none", name = name)).await,
        }
    })
    .await
}

pub async fn on_leaderboard_click(call: &Call, rest: &str) -> Done {
    let (game, page) = game_and_number(rest).ok_or(Problem::Lapsed)?;
    call.show(load_leaderboard(call, Some(game), page).await?.message(call.lang)).await
}

pub async fn on_stats_click(call: &Call, rest: &str) -> Done {
    let (lang, (game, user)) = (call.lang, game_and_number(rest).ok_or(Problem::Lapsed)?);
    let stats = load_stats(call, Some(game), UserId(user), None).await?.ok_or(Problem::Lapsed)?;
    call.show(off_thread(move || stats.message(lang)).await?).await
}

fn game_and_number<N: std::str::FromStr>(text: &str) -> Option<(&'static str, N)> {
    let (game, number) = text.split_once(':')?;
    Some((AnyGame::named(game)?.name(), number.parse().ok()?))
}

async fn load_leaderboard(
    call: &Call,
    game: Option<&'static str>,
    page: u32,
) -> Result<Leaderboard, Problem> {
    let (guild, caller) = (call.guild()?, call.person.clone());
    call.app
        .referee
        .read(move |db| Leaderboard::load(db, guild, game, page, caller))
        .await?
        .ok_or(Problem::Lapsed)
}

async fn load_stats(
    call: &Call,
    game: Option<&'static str>,
    user: UserId,
    against: Option<Person>,
) -> Result<Option<Stats>, Problem> {
    let guild = call.guild()?;
    Ok(call.app.referee.read(move |db| Stats::load(db, guild, game, user, against.as_ref())).await?)
}
