//! Keeping one current board in a room: a new message for each turn, and edits within it.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use tokio::time::Instant;

use super::posts::Post;
use super::sender::{Attempt, Sender};
use super::transport::Transport;
use crate::bot::discord::{DiscordError, Message};
use crate::bot::screens::board::{BoardMessage, Medium, board, controls};
use crate::play::{MatchContext, Move, render_pool};
use crate::table::Span;

/// A computer that replies this quickly gets no board of its own, which halves the messages.
const COMPUTER_WAIT: Duration = Duration::from_millis(1200);
/// A board that took longer to arrive shows a deadline that is too early, and is corrected.
const SLOW_DELIVERY: Span = Span::seconds(2);

/// `computer_due` is until when the board is held back for the computer's reply.
pub async fn show(
    sender: &mut Sender<'_>,
    computer_due: &mut Option<Instant>,
) -> Result<Attempt, DiscordError> {
    let context = Arc::clone(&sender.context);
    let table = &context.table;
    let room = context.table.venue.room();
    let live =
        sender.posts.board.filter(|post| post.number == u64::from(table.board) && post.channel == room);
    if live.is_none() && table.awaited_computer().is_some() && table.awaited_people().is_empty() {
        let due = *computer_due.get_or_insert_with(|| Instant::now() + COMPUTER_WAIT);
        if Instant::now() < due {
            retire_if_clicked(sender).await;
            return Ok(Attempt::Again(due));
        }
    }
    *computer_due = None;

    let medium = if live.is_some() && table.board_is_behind { Medium::OldPicture } else { Medium::Picture };
    let drawing = sender.compose(move |context| board(context, medium));
    let (drawn, has_retired) = tokio::join!(drawing, async { live.is_none() && try_retiring(sender).await });
    if has_retired {
        sender.posts.board = None;
    }
    let mut put = put_board(sender, live, drawn).await;
    if let Err(error) = &put
        && error.may_be_the_file()
    {
        let medium =
            if matches!(error, DiscordError::Lasting(_)) { Medium::Refused } else { Medium::WordsOnly };
        let words = sender.compose(move |context| board(context, medium)).await;
        put = put_board(sender, live, words).await;
    }
    let (post, caption) = put?;
    start_clocks(sender);

    let retired = retired_board(sender);
    sender.posts.caption = caption;
    if let Some(old) = sender.posts.board.replace(post).filter(|&old| old != post) {
        retire_later(sender, old, retired);
    }
    Ok(Attempt::Done)
}

async fn put_board(
    sender: &mut Sender<'_>,
    live: Option<Post>,
    drawn: Result<BoardMessage, DiscordError>,
) -> Result<(Post, String), DiscordError> {
    let BoardMessage { message, caption } = drawn?;
    let table = &sender.context.table;
    let room = table.venue.room();
    let number = table.board.into();
    Ok((sender.transport.put(live, room, &message, number).await?, caption))
}

/// Shows a second step of controls, if the board is still at the prompt that they are for.
pub async fn open_menu(transport: &Transport, context: &MatchContext, prompt: u32, menu: &Move) {
    if let Some(lent) = transport.lent.as_ref().filter(|_| prompt == context.table.prompt) {
        let (context, menu) = (context.clone(), menu.clone());
        // If either step fails, Discord tells the user so, and the board is as it was.
        if let Ok(rows) = render_pool::run(move || controls(&context, Some(&menu))).await {
            let _ = lent.responder.update(&Message::controls(rows)).await;
        }
    }
}

/// Answers a click on an outdated board by taking its controls away.
pub async fn retire_if_clicked(sender: &mut Sender<'_>) {
    let outdated =
        sender.posts.board.is_some_and(|post| post.number != u64::from(sender.context.table.board));
    if outdated && try_retiring(sender).await {
        sender.posts.board = None;
    }
}

async fn try_retiring(sender: &Sender<'_>) -> bool {
    let Some(old) = sender.posts.board else { return false };
    let has_retired = sender.transport.edit_if_clicked(old, &retired_board(sender)).await;
    if has_retired {
        sender.delivery.tokens.forget(old.message);
    }
    has_retired
}

/// The new board waits for nothing here. Should this fail, the old buttons only explain themselves.
fn retire_later(sender: &Sender<'_>, old: Post, retired: Message) {
    let discord = sender.delivery.discord.clone();
    let tokens = Arc::clone(&sender.delivery.tokens);
    tokio::spawn(async move {
        if tokens.edit(old.message, &retired).await {
            return tokens.forget(old.message);
        }
        let edit = || discord.edit(old.channel, old.message, &retired);
        let _ = edit.retry(ExponentialBuilder::new().with_max_times(4)).when(DiscordError::is_passing).await;
    });
}

fn retired_board(sender: &Sender<'_>) -> Message {
    Message::text(&sender.posts.caption).keeping_its_picture()
}

fn start_clocks(sender: &mut Sender<'_>) {
    if !sender.context.table.waits_to_be_shown() {
        return;
    }
    let prompt = sender.context.table.prompt;
    let drawn_at = sender.context.now;
    let now = sender.delivery.referee.clock.now();
    sender.report = Some(Arc::new(move |change| {
        if now - drawn_at < SLOW_DELIVERY {
            change.shown(prompt, drawn_at);
        } else {
            change.shown(prompt, now);
            change.show();
        }
    }));
}
