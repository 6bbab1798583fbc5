//! Delivering to a match's thread or channel.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::current_board;
use super::posts::Post;
use super::sender::{Attempt, Sender};
use super::transport::ignore_permanent_error;
use crate::bot::discord::{ArchiveAfter, DiscordError, Message, markup};
use crate::bot::screens::summary::{self, MatchHistory};
use crate::bot::screens::{self, GameScreens, header, notices};
use crate::games::with_game;
use crate::locale;
use crate::store::Db;
use crate::table::{ChannelId, Intent, Obstacle, Passage, Span, Status, ThreadKind, Venue};

/// On a busy machine a replay may get no processor at all. The result must not wait for it.
const REPLAY_WAIT: Duration = Duration::from_secs(25);

pub async fn deliver(
    sender: &mut Sender<'_>,
    intent: Intent,
    computer_due: &mut Option<Instant>,
) -> Result<Attempt, DiscordError> {
    let context = Arc::clone(&sender.context);
    let table = &context.table;
    let unannounced = intent == Intent::Header && sender.posts.header.is_none();
    if table.venue.wants_thread && table.has_started() && !unannounced && intent != Intent::Correction {
        return open_thread(sender).await;
    }
    let is_needed_to_play = matches!(intent, Intent::Board | Intent::Header);
    let sent = match known_obstacle(sender) {
        Some(obstacle) => Err(DiscordError::Obstacle(obstacle)),
        None => show(sender, intent, computer_due).await,
    };
    let obstacle = match sent {
        // Where boards still arrive by interactions, each lost nudge would stop the match and send DMs.
        Err(DiscordError::Obstacle(Obstacle::CannotSend))
            if !is_needed_to_play && !table.venue.can_leave_its_thread() =>
        {
            return sent;
        }
        Err(DiscordError::Obstacle(obstacle)) => obstacle,
        Err(DiscordError::DmsClosed) => Obstacle::CannotSend,
        Err(error) if is_needed_to_play && !error.is_passing() => {
            tracing::error!(id = %table.id, %error, "a board or a lobby was refused");
            Obstacle::Refused
        }
        _ => return sent,
    };
    let room = table.venue.room();
    if !table.is_blocked() {
        tracing::warn!(id = %table.id, %room, ?obstacle, "a match cannot be shown in its room");
    }
    let thread_kind = thread_kind(sender);
    sender.report = Some(Arc::new(move |change| {
        change.learn_thread_kind(room, thread_kind);
        change.meet_obstacle(room, obstacle);
    }));
    // If the match moves to its channel, this message goes with it.
    let moves = table.status.is_open() && Venue { thread_kind, ..table.venue.clone() }.can_leave_its_thread();
    Ok(if moves { Attempt::Again(Instant::now()) } else { Attempt::Done })
}

async fn show(
    sender: &mut Sender<'_>,
    intent: Intent,
    computer_due: &mut Option<Instant>,
) -> Result<Attempt, DiscordError> {
    let sent = match intent {
        Intent::Board => return current_board::show(sender, computer_due).await,
        Intent::Header => show_header(sender).await,
        Intent::Nudge => show_nudge(sender).await,
        Intent::Offer => show_offer(sender).await,
        Intent::Highlight(passage) => show_highlight(sender, *passage).await,
        Intent::Recap(passage) => post(sender, screens::board::recap(&sender.context, &passage)).await,
        Intent::Absence(player) => post(sender, notices::absence(&sender.context, player)).await,
        Intent::LobbyAlert(members) => {
            post(sender, notices::lobby_alert(&sender.context, members, url_to_play_at(sender))).await
        }
        Intent::Correction => show_correction(sender).await,
        Intent::Summary => show_summary(sender).await,
        Intent::Secret | Intent::Summons | Intent::Blocked(_) | Intent::Farewell => Ok(()),
    };
    sent.map(|()| Attempt::Done)
}

/// What the gateway has told, which spares a refused request.
fn known_obstacle(sender: &Sender<'_>) -> Option<Obstacle> {
    let servers = &sender.delivery.discord.servers;
    let table = &sender.context.table;
    // The bot may be allowed to write in a locked thread, but nobody could answer.
    if table.status.is_open() && servers.is_locked(&table.venue) {
        return Some(Obstacle::Locked);
    }
    // An interaction can post where the bot itself may not.
    servers.missing_permission(&table.venue).filter(|_| table.is_blocked() && sender.transport.lent.is_none())
}

/// Older releases did not store it. A thread that grew from the match's header is public.
fn thread_kind(sender: &Sender<'_>) -> Option<ThreadKind> {
    let venue = &sender.context.table.venue;
    let is_ours = sender.posts.header.is_some_and(|header| venue.thread == Some(ChannelId(header.message.0)));
    let known = venue.thread_kind.or(is_ours.then_some(ThreadKind::Public));
    known.or_else(|| sender.delivery.discord.servers.kind_of_thread_at(venue))
}

async fn open_thread(sender: &mut Sender<'_>) -> Result<Attempt, DiscordError> {
    let table = &sender.context.table;
    let name = locale::table::label(sender.context.lang, table);
    let lasts_days =
        table.settings.turn_time.map_or(table.roster.people().count() > 1, |time| time >= Span::days(1));
    let archive_after = if lasts_days { ArchiveAfter::Week } else { ArchiveAfter::Day };
    let thread = match sender.posts.header {
        Some(header) => {
            match sender
                .delivery
                .discord
                .start_thread(header.channel, header.message, &name, archive_after)
                .await
            {
                // The wait for a new thread can be minutes long.
                Err(DiscordError::RateLimited) => None,
                Err(error) if error.is_passing() => return Err(error),
                started => started.ok(),
            }
        }
        None => None,
    };
    sender.report = Some(Arc::new(move |change| change.settle_in(thread)));
    Ok(Attempt::Again(Instant::now()))
}

async fn show_header(sender: &mut Sender<'_>) -> Result<(), DiscordError> {
    let message = header::header(&sender.context);
    let table = &sender.context.table;
    match sender.posts.header {
        // Once there is a board, a header that is gone or out of reach is not missed.
        Some(post) if table.has_started() || !table.status.is_open() => {
            ignore_permanent_error(sender.transport.edit(post, &message).await)
        }
        post => {
            sender.posts.header = Some(sender.transport.put(post, table.venue.room(), &message, 0).await?);
            if table.gathering_clock().is_some_and(|clock| clock.end().is_none()) {
                sender.report = Some(Arc::new(|change| change.gathering_shown()));
            }
            Ok(())
        }
    }
}

/// A link to the board, or to the lobby before there is one.
fn url_to_play_at(sender: &Sender<'_>) -> String {
    let table = &sender.context.table;
    let post = if table.has_started() { sender.posts.board } else { sender.posts.header };
    let mut url = markup::room_url(&table.venue);
    url.extend(post.map(|post| format!("/{}", post.message.0)));
    url
}

async fn show_nudge(sender: &mut Sender<'_>) -> Result<(), DiscordError> {
    let url = url_to_play_at(sender);
    let nudge = sender.context.table.nudge();
    let wanted = nudge.and_then(|nudge| Some((nudge.number, notices::nudge(&sender.context, nudge, url)?)));
    sender.posts.nudge = show_while_wanted(sender, sender.posts.nudge, wanted).await?;
    Ok(())
}

async fn show_offer(sender: &mut Sender<'_>) -> Result<(), DiscordError> {
    let wanted =
        sender.context.table.offer.map(|offer| (offer.number, notices::offer(&sender.context, &offer)));
    sender.posts.offer = show_while_wanted(sender, sender.posts.offer, wanted).await?;
    Ok(())
}

/// Keeps a message that is posted once and deleted when its time is over.
async fn show_while_wanted(
    sender: &mut Sender<'_>,
    post: Option<Post>,
    wanted: Option<(u32, Message)>,
) -> Result<Option<Post>, DiscordError> {
    let room = sender.context.table.venue.room();
    if let Some(post) = post {
        if post.channel == room
            && wanted.as_ref().is_some_and(|(number, _)| u64::from(*number) == post.number)
        {
            return Ok(Some(post));
        }
        ignore_permanent_error(sender.transport.delete(post).await)?;
    }
    let Some((number, message)) = wanted else { return Ok(None) };
    sender.transport.post(room, &message, number.into()).await.map(Some)
}

async fn show_highlight(sender: &mut Sender<'_>, passage: Passage) -> Result<(), DiscordError> {
    current_board::retire_if_clicked(sender).await;
    // The next board waits for this, so an animation is drawn at once or not at all.
    let is_animated = with_game!(passage.start, <G> => G::ANIMATES_HIGHLIGHTS);
    let place = is_animated.then(|| sender.delivery.animated_highlight.try_acquire()).transpose();
    let screen = if place.is_ok() { screens::highlight } else { screens::highlight_in_words };
    let message = sender.compose(move |context| screen(&passage, context.lang)).await?;
    drop(place);
    post(sender, message).await
}

async fn show_summary(sender: &mut Sender<'_>) -> Result<(), DiscordError> {
    let context = Arc::clone(&sender.context);
    let id = sender.context.table.id;
    let Status::Finished(ending) = context.table.status else { return Ok(()) };
    let read = move |db: &Db| {
        // A result is worth announcing even if the log cannot be read.
        let log = db.log(id).unwrap_or_default();
        Ok(MatchHistory { log, length: db.dates(id)?.length(), rating_changes: db.rating_changes(id)? })
    };
    let history = Arc::new(sender.delivery.referee.read(read).await?);
    let filmed = Arc::clone(&history);
    let replay = sender.delivery.capacity.in_background(move || summary::replay(&context, &filmed));
    let replay = timeout(REPLAY_WAIT, replay).await.ok().flatten();
    let message = sender.compose(move |context| summary::summary(context, ending, &history, replay)).await?;
    post(sender, Some(message)).await
}

/// Schema 1 forgot the header of a closed match.
async fn show_correction(sender: &mut Sender<'_>) -> Result<(), DiscordError> {
    if sender.posts.header.is_some() {
        show_header(sender).await?;
    }
    post(sender, Some(notices::correction(&sender.context))).await
}

/// `None` is a message that has nothing left to say.
async fn post(sender: &mut Sender<'_>, message: Option<Message>) -> Result<(), DiscordError> {
    let Some(message) = message else { return Ok(()) };
    let room = sender.context.table.venue.room();
    sender.transport.put_with_or_without_file(None, room, message).await.map(drop)
}
