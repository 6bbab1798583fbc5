//! `/rules`, `/tutorial`, and the clicks on their screens.

use super::link::{Book, Link};
use super::{Reader, screen};
use crate::bot::call::Call;
use crate::bot::commands::{Context, Done, Pick, serve};
use crate::bot::easel::off_thread;
use crate::bot::problem::Problem;
use crate::games::AnyGame;

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>, game: Option<Pick<AnyGame>>) -> Done {
    open(ctx, Book::Guide, game).await
}

#[poise::command(slash_command)]
pub async fn tutorial(ctx: Context<'_>, game: Option<Pick<AnyGame>>) -> Done {
    open(ctx, Book::Tutorial, game).await
}

/// A menu's options are links themselves.
pub async fn on_click(call: &Call, custom_id: &str) -> Done {
    let target = call.values.first().map_or(custom_id, String::as_str);
    show(call, Link::parse(target).ok_or(Problem::Lapsed)?).await
}

async fn open(ctx: Context<'_>, book: Book, game: Option<Pick<AnyGame>>) -> Done {
    let link = Link::start(book, game.map(|game| game.0.name()));
    serve(ctx, |call| async move { show(&call, link).await }).await
}

async fn show(call: &Call, link: Link) -> Done {
    let reader = Reader { lang: call.lang, in_server: call.member.is_some() };
    call.show(off_thread(move || screen(&link, reader)).await?.ok_or(Problem::Lapsed)?).await
}
