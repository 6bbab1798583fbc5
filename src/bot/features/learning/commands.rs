//! `/rules`, `/tutorial`, and the clicks on their screens.

use super::teach::Reader;
use super::{guide, lesson};
use crate::bot::discord::custom_id::{Book, LearningPage};
use crate::bot::discord::{CustomId, Message, button, emoji};
use crate::bot::interaction::{Call, Context, Done, GameOptions, Pick, serve};
use crate::bot::screens::GameScreens;
use crate::games::{AnyGame, with_game};
use crate::locale::{Lang, game_name, t};
use crate::play::lookup::{self, Scope};
use crate::play::{Problem, render_pool};

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>, game: Option<Pick<AnyGame>>) -> Done {
    open(ctx, Book::Guide, game).await
}

#[poise::command(slash_command)]
pub async fn tutorial(ctx: Context<'_>, game: Option<Pick<AnyGame>>) -> Done {
    open(ctx, Book::Tutorial, game).await
}

async fn open(ctx: Context<'_>, book: Book, game: Option<Pick<AnyGame>>) -> Done {
    let page = LearningPage::new(book, game.map(|game| game.0.name()), 0);
    serve(ctx, |call| async move { show(&call, page).await }).await
}

pub async fn show(call: &Call, page: LearningPage) -> Done {
    let rules_of = match page.game.filter(|_| page.book == Book::Guide) {
        Some(game) => Some(match_at_hand(call, game).await?),
        None => None,
    };
    let reader = Reader { lang: call.lang, in_server: call.actor.guild.is_some(), rules_of };
    call.show(render_pool::run(move || screen(&page, reader)).await?.ok_or(Problem::Lapsed)?).await
}

/// The match of this game that is played where the reader is, or else one as the server would start it.
async fn match_at_hand(call: &Call, game: &'static str) -> Result<AnyGame, Problem> {
    let room = call.incoming.channel;
    let found = lookup::find(&call.referee, &call.actor, room, None, Scope::Playing(Some(game))).await;
    match found.ok().flatten().filter(|table| table.venue.room() == room) {
        Some(table) => Ok(table.game),
        None => Ok(GameOptions::default().start(game, &call.server)?.0),
    }
}

/// It draws, so keep it off the async threads. `None` for a page that this release does not have.
pub(super) fn screen(page: &LearningPage, reader: Reader) -> Option<Message> {
    let Some(name) = page.game else { return Some(choice_of_game(page.book, reader.lang)) };
    with_game!(AnyGame::named(name)?, <G> => match page.book {
        Book::Guide => guide::page::<G>(page.index, reader),
        Book::Tutorial => lesson::screen::<G>(page.index, page.tap.as_ref(), reader),
    })
}

fn choice_of_game(book: Book, lang: Lang) -> Message {
    let question = match book {
        Book::Tutorial => t!(lang, "learn-which-tutorial"),
        Book::Guide => t!(lang, "learn-which-guide"),
    };
    let choice = |game: AnyGame| {
        let page = CustomId::Learn(LearningPage::new(book, Some(game.name()), 0));
        button(page, game_name(lang, game.name())).emoji(emoji(with_game!(game, <G> => G::EMOJI)))
    };
    Message::text(question).with_buttons(AnyGame::all().map(choice))
}
