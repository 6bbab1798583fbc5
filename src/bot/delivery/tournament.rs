//! Delivering to a tournament's channel: one card that is kept up to date, and the champion's name.

use super::Route;
use super::room::keep_trying;
use super::sender::{Delivery, Progress, Sender};
use crate::bot::app::App;
use crate::bot::discord::Fault;
use crate::bot::message::Message;
use crate::bot::problem::Problem;
use crate::bot::tournament::Card;
use crate::locale::Lang;
use crate::store::{Db, Lane};
use crate::table::tournament::Stage;
use crate::table::{Intent, Notify, Obstacle, TournamentId};

/// `None` if the lane is empty. An error is one worth retrying.
pub(super) async fn deliver_next(
    app: &App,
    id: TournamentId,
    route: Option<&Route>,
    progress: &mut Progress,
) -> Result<Option<Delivery>, Fault> {
    let lane = Lane::tournament(id);
    let look = move |db: &Db| {
        let Some(next) = db.queued(lane)?.into_iter().next() else { return Ok(None) };
        let Some(tournament) = db.tournament(id)? else { return Ok(None) };
        let venue = &tournament.venue;
        let lang = Lang::choose(db.server(venue.guild)?.language.as_deref(), &venue.locale);
        Ok(Some((next, tournament, lang, db.posts(lane)?)))
    };
    let Some((next, tournament, lang, posts)) = app.referee.read(look).await.map_err(Problem::from)? else {
        return Ok(None);
    };
    let (created, guild, channel) = (tournament.created, tournament.venue.guild, tournament.venue.channel);
    let card = Card::new(tournament, lang, &app.referee.clock);
    let mut sender = Sender::new(app, card, posts, route, progress, (lane, next.dispatch, created));
    let sent = match next.intent {
        Intent::Summary => sender.show_last_word().await,
        _ => sender.show_card().await,
    };
    if sent == Err(Fault::Obstacle(Obstacle::Deleted)) {
        let abandon = app.referee.transact(move |desk| desk.abandon_tournaments(guild, Some(channel)));
        abandon.await.map_err(Problem::from)?;
    }
    // Its card is remembered for good, since a correction can come after the end.
    sender.finish(sent.map(|()| Delivery::Done), true).await.map(Some)
}

impl Sender<'_, Card> {
    async fn show_card(&mut self) -> Result<(), Fault> {
        let message = self.compose(Card::message).await?;
        let (channel, is_open) = (self.scene.tournament.venue.channel, self.scene.tournament.stage.is_open());
        match self.posts.header {
            // Once it is over, a card that someone has deleted stays deleted.
            Some(post) if !is_open => keep_trying(self.edit(post, &message).await),
            post => {
                let mut put = self.put(post, channel, &message, 0).await;
                if put.as_ref().is_err_and(Fault::may_be_the_file) {
                    put = self.put(post, channel, &Message { file: Default::default(), ..message }, 0).await;
                }
                self.posts.header = Some(put?);
                Ok(())
            }
        }
    }

    async fn show_last_word(&mut self) -> Result<(), Fault> {
        let tournament = &self.scene.tournament;
        if tournament.stage != Stage::Finished {
            return Ok(());
        }
        let (channel, mut notified) = (tournament.venue.channel, None);
        if let Some(user) = tournament.champion().and_then(|champion| tournament[champion].user()) {
            let chosen =
                self.app.referee.read(move |db| db.preferences(user)).await.map_err(Problem::from)?;
            notified = (chosen.notify == Notify::Mention).then_some(user);
        }
        let message = self.compose(move |card| card.last_word(notified)).await?;
        self.post_with_or_without_file(channel, message).await
    }
}
