//! Delivering to a match's thread or channel.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::posts::Post;
use super::sender::{Delivery, Sender};
use crate::bot::discord::Fault;
use crate::bot::easel::off_thread;
use crate::bot::errands::match_label;
use crate::bot::message::Message;
use crate::bot::present::Present;
use crate::bot::problem::Problem;
use crate::bot::scene::Scene;
use crate::bot::screens::{header, notices, summary};
use crate::games::{parse_actions, with_game};
use crate::table::{Intent, Obstacle, Passage, Status};

/// On a busy machine a replay may get no processor at all. The result must not wait for it.
const REPLAY_WAIT: Duration = Duration::from_secs(25);

impl Sender<'_> {
    pub async fn deliver_to_room(&mut self, intent: Intent) -> Result<Delivery, Fault> {
        let scene = Arc::clone(&self.scene);
        let table = &scene.table;
        let unannounced = intent == Intent::Header && self.posts.header.is_none();
        if table.venue.wants_thread && table.has_started() && !unannounced {
            return self.open_thread().await;
        }
        let is_needed_to_play = matches!(intent, Intent::Board | Intent::Header);
        let sent = match intent {
            Intent::Board => self.show_board().await,
            Intent::Header => self.show_header().await.map(|()| Delivery::Done),
            Intent::Nudge => self.show_nudge().await.map(|()| Delivery::Done),
            Intent::Offer => self.show_offer().await.map(|()| Delivery::Done),
            Intent::Highlight(passage) => self.show_highlight(*passage).await.map(|()| Delivery::Done),
            Intent::Summary => self.show_summary().await.map(|()| Delivery::Done),
            Intent::Secret | Intent::Summons | Intent::Blocked(_) | Intent::Farewell => Ok(Delivery::Done),
        };
        let obstacle = match sent {
            // Where boards still arrive by interactions, each lost nudge would stop the match and send DMs.
            Err(Fault::Obstacle(Obstacle::CannotSend))
                if !is_needed_to_play && table.venue.thread.is_none() =>
            {
                return sent;
            }
            Err(Fault::Obstacle(obstacle)) => obstacle,
            Err(fault) if is_needed_to_play && !fault.is_passing() => {
                tracing::error!(id = %table.id, %fault, "a board or a lobby was refused");
                Obstacle::Refused
            }
            _ => return sent,
        };
        let room = table.venue.room();
        tracing::warn!(id = %table.id, %room, ?obstacle, "a match cannot be shown in its room");
        self.report = Some(Arc::new(move |change| change.meet_obstacle(room, obstacle)));
        if table.venue.thread.is_none() && obstacle != Obstacle::Deleted && !table.is_blocked() {
            self.tell_the_owner(obstacle).await;
        }
        // The match moves to its channel, and this message with it.
        let moves = table.venue.thread.is_some() && table.status.is_open();
        Ok(if moves { Delivery::Again(Instant::now()) } else { Delivery::Done })
    }

    async fn open_thread(&mut self) -> Result<Delivery, Fault> {
        let name = match_label(self.scene.lang, &self.scene.table);
        let thread = match self.posts.header {
            Some(header) => {
                match self.app.discord.start_thread(header.channel, header.message, &name).await {
                    Err(fault) if fault.is_passing() => return Err(fault),
                    started => started.ok(),
                }
            }
            None => None,
        };
        self.report = Some(Arc::new(move |change| change.settle_in(thread)));
        Ok(Delivery::Again(Instant::now()))
    }

    async fn show_header(&mut self) -> Result<(), Fault> {
        let (message, table) = (header::header(&self.scene), &self.scene.table);
        match self.posts.header {
            // Once there is a board, a header that is gone or out of reach is not missed.
            Some(post) if table.has_started() || !table.status.is_open() => {
                keep_trying(self.edit(post, &message).await)
            }
            post => {
                self.posts.header = Some(self.put(post, table.venue.room(), &message, 0).await?);
                Ok(())
            }
        }
    }

    async fn show_nudge(&mut self) -> Result<(), Fault> {
        let mut url = self.scene.room_url();
        url.extend(self.posts.board.map(|board| format!("/{}", board.message.0)));
        let nudge = self.scene.table.nudge();
        let wanted = nudge.and_then(|nudge| Some((nudge.number, notices::nudge(&self.scene, nudge, url)?)));
        self.posts.nudge = self.show_while_wanted(self.posts.nudge, wanted).await?;
        Ok(())
    }

    async fn show_offer(&mut self) -> Result<(), Fault> {
        let wanted = self.scene.table.offer.map(|offer| (offer.number, notices::offer(&self.scene, &offer)));
        self.posts.offer = self.show_while_wanted(self.posts.offer, wanted).await?;
        Ok(())
    }

    /// Keeps a message that is posted once and deleted when its time is over.
    async fn show_while_wanted(
        &mut self,
        post: Option<Post>,
        wanted: Option<(u32, Message)>,
    ) -> Result<Option<Post>, Fault> {
        let room = self.scene.table.venue.room();
        if let Some(post) = post {
            if post.channel == room
                && wanted.as_ref().is_some_and(|(number, _)| u64::from(*number) == post.number)
            {
                return Ok(Some(post));
            }
            if let Some(route) = self.route.filter(|route| route.source == Some(post.message)) {
                // An interaction cannot be acknowledged once its message is gone.
                route.responder.defer().await;
            }
            keep_trying(self.app.discord.delete(post.channel, post.message).await)?;
        }
        let Some((number, message)) = wanted else { return Ok(None) };
        self.post(room, &message, number.into()).await.map(Some)
    }

    async fn show_highlight(&mut self, passage: Passage) -> Result<(), Fault> {
        self.retire_board_by_route().await;
        // The next board waits for this, so an animation is drawn at once or not at all.
        let is_animated = with_game!(passage.start, <G> => G::ANIMATES_HIGHLIGHTS);
        let Ok(place) = is_animated.then(|| self.app.animated_highlight.try_acquire()).transpose() else {
            return Ok(());
        };
        let message = self.compose(move |scene| highlight(scene, &passage)).await?;
        drop(place);
        let Some(message) = message else { return Ok(()) };
        self.post_with_or_without_file(self.scene.table.venue.room(), message).await
    }

    async fn show_summary(&mut self) -> Result<(), Fault> {
        let (scene, id) = (Arc::clone(&self.scene), self.scene.table.id);
        let Status::Finished(ending) = scene.table.status else { return Ok(()) };
        let tally = self.app.referee.read(move |db| summary::Tally::load(db, id)).await;
        let tally = Arc::new(tally.map_err(Problem::from)?);
        let filmed = (Arc::clone(&scene), Arc::clone(&tally));
        let replay = self.app.at_leisure(move || summary::replay(&filmed.0, &filmed.1));
        let replay = timeout(REPLAY_WAIT, replay).await.ok().flatten();
        let message = off_thread(move || summary::summary(&scene, ending, &tally, replay)).await?;
        self.post_with_or_without_file(self.scene.table.venue.room(), message).await
    }

    /// Players are told as well, but only a server's staff can grant a permission.
    async fn tell_the_owner(&mut self, obstacle: Obstacle) {
        let guild = self.scene.table.venue.guild;
        let owner = self.app.owners.lock().ok().and_then(|owners| owners.get(&guild).copied());
        let Some(owner) = owner.filter(|&owner| self.scene.table.roster.player(owner).is_err()) else {
            return;
        };
        if let Ok(dm) = self.app.discord.open_dm(owner).await {
            let _ = self.post(dm, &notices::blocked(&self.scene, obstacle), 0).await;
        }
    }
}

pub(super) fn highlight(scene: &Scene, passage: &Passage) -> Option<Message> {
    with_game!(&passage.start, start => Present::highlight(start, &parse_actions(start, &passage.actions), scene.lang))
}

/// For tidying up: a lasting failure leaves nothing to tidy, and only a passing one is an error.
pub(super) fn keep_trying(result: Result<(), Fault>) -> Result<(), Fault> {
    result.or_else(|fault| if fault.is_passing() { Err(fault) } else { Ok(()) })
}
