//! Delivering to a tournament's channel: one card that is kept up to date, and the champion's name.

use super::posts::Post;
use super::sender::{Attempt, Sender};
use super::shared::Delivery;
use super::transport::{Transport, ignore_permanent_error};
use crate::bot::discord::DiscordError;
use crate::bot::screens::tournament::TournamentCard;
use crate::locale::Lang;
use crate::store::{Db, wall_time};
use crate::table::tournament::{EntrantId, Tournament, TournamentStatus};
use crate::table::{Intent, Notify, Obstacle, TournamentId, Venue, WallTime};

/// `None` if the lane is empty. An error is one worth retrying.
pub async fn deliver_next(
    delivery: &Delivery,
    id: TournamentId,
    transport: &mut Transport,
) -> Result<Option<Attempt>, DiscordError> {
    let lane = transport.lane;
    let look = move |db: &Db| {
        let Some(next) = db.queued(lane)?.into_iter().next() else { return Ok(None) };
        let Some(tournament) = db.tournament(id)? else { return Ok(None) };
        let venue = &tournament.venue;
        let lang = Lang::choose(db.server(venue.guild)?.language.as_deref(), &venue.locale);
        Ok(Some((next, tournament, lang, db.posts(lane)?)))
    };
    let Some((next, tournament, lang, posts)) = delivery.referee.read(look).await? else { return Ok(None) };
    let Venue { guild, channel, .. } = tournament.venue;
    transport.dispatch = (next.dispatch, tournament.created);
    let card = TournamentCard::new(tournament, lang, &delivery.referee.clock);
    let mut sender = Sender::new(delivery, transport, card, posts);
    let sent = match (revise_last_word(&mut sender).await, next.intent) {
        (Err(error), _) => Err(error),
        (Ok(()), Intent::Summary) => show_champion(&mut sender).await,
        (Ok(()), _) => show_card(&mut sender).await,
    };
    if sent == Err(DiscordError::Obstacle(Obstacle::Deleted)) {
        delivery.referee.transact(move |tx| tx.abandon_tournaments(guild, Some(channel))).await?;
    }
    sender.finish(sent.map(|()| Attempt::Done), false).await.map(Some)
}

async fn show_card(sender: &mut Sender<'_, TournamentCard>) -> Result<(), DiscordError> {
    let message = sender.compose(TournamentCard::message).await?;
    let tournament = &sender.context.tournament;
    match sender.posts.header {
        // Once it is over, a card that someone has deleted stays deleted.
        Some(post) if !tournament.status.is_open() => {
            ignore_permanent_error(sender.transport.edit(post, &message).await)
        }
        post => {
            let put = sender.transport.put_with_or_without_file(post, tournament.venue.channel, message);
            sender.posts.header = Some(put.await?);
            Ok(())
        }
    }
}

async fn show_champion(sender: &mut Sender<'_, TournamentCard>) -> Result<(), DiscordError> {
    let tournament = &sender.context.tournament;
    let Some(number) = outcome(tournament).filter(|_| sender.posts.last_word.is_none()) else {
        return Ok(());
    };
    let mut notified = tournament.champion().and_then(|champion| tournament[champion].user());
    if let Some(user) = notified {
        let chosen = sender.delivery.referee.read(move |db| db.preferences(user)).await?;
        notified.take_if(|_| {
            chosen.notify != Notify::Mention || chosen.availability.is_resting(WallTime(wall_time()))
        });
    }
    let message = sender.compose(move |card| card.last_word(notified)).await?;
    let post = sender.transport.put_with_or_without_file(None, tournament.venue.channel, message).await?;
    sender.posts.last_word = Some(Post { number, ..post });
    Ok(())
}

/// Keeps the announcement of the end true: up to date while its champion stands, and retracted after.
async fn revise_last_word(sender: &mut Sender<'_, TournamentCard>) -> Result<(), DiscordError> {
    let Some(post) = sender.posts.last_word else { return Ok(()) };
    let stands = outcome(&sender.context.tournament) == Some(post.number);
    let message =
        sender.compose(move |card| if stands { card.last_word(None) } else { card.retraction() }).await?;
    ignore_permanent_error(sender.transport.edit(post, &message).await)?;
    sender.posts.last_word = stands.then_some(post);
    Ok(())
}

/// Tells one end of a tournament from another. `None` unless it is finished.
fn outcome(tournament: &Tournament) -> Option<u64> {
    (tournament.status == TournamentStatus::Finished)
        .then(|| tournament.champion().map_or(0, EntrantId::number))
}
