//! Delivering to one player by DM. Closed DMs stop nothing: the board offers the same privately.

use std::sync::Arc;

use super::room::{highlight, keep_trying};
use super::sender::{Delivery, Sender};
use crate::bot::discord::Fault;
use crate::bot::message::{Message, link_button};
use crate::bot::screens::{notices, panels};
use crate::locale::t;
use crate::table::{ChannelId, Intent, Passage, PlayerId, UserId};

impl Sender<'_> {
    pub async fn deliver_by_dm(&mut self, player: PlayerId, intent: Intent) -> Result<Delivery, Fault> {
        let scene = Arc::clone(&self.scene);
        // Someone who leaves a lobby leaves its roster too.
        let Some(user) = scene.table.roster.get(player).and_then(|player| player.user()) else {
            return Ok(Delivery::Done);
        };
        let sent = match intent {
            Intent::Secret => self.show_secret(user).await,
            Intent::Highlight(passage) => self.reveal(*passage).await,
            Intent::Summons if scene.table.awaited_people().contains(&player) => {
                self.tell(user, Some(notices::summons(&scene))).await
            }
            Intent::Blocked(obstacle) => self.tell(user, Some(notices::blocked(&scene, obstacle))).await,
            Intent::Farewell => self.tell(user, notices::farewell(&scene)).await,
            _ => Ok(()),
        };
        match sent {
            Ok(()) | Err(Fault::DmsClosed) => Ok(Delivery::Done),
            Err(fault) => Err(fault),
        }
    }

    async fn show_secret(&mut self, user: UserId) -> Result<(), Fault> {
        let Ok(message) = self.compose(move |scene| panels::secret(scene, user)).await? else {
            return self.call_secret_off().await;
        };
        let battle = self.scene.table.game.stage();
        let (post, dm) = (self.posts.secret.filter(|post| post.number == battle), self.dm(user).await?);
        self.posts.secret = Some(self.put(post, dm, &message, battle).await?);
        Ok(())
    }

    /// In a match that goes on, a reveal is on its way instead.
    async fn call_secret_off(&mut self) -> Result<(), Fault> {
        let Some(post) = self.posts.secret.filter(|_| !self.scene.table.status.is_open()) else {
            return Ok(());
        };
        keep_trying(
            self.edit(
                post,
                &Message::text(t!(self.scene.lang, "secret-called-off", title = self.scene.title())),
            )
            .await,
        )
    }

    async fn reveal(&mut self, passage: Passage) -> Result<(), Fault> {
        let Some(post) = self.posts.secret else { return Ok(()) };
        if let Some(message) = self.compose(move |scene| highlight(scene, &passage)).await? {
            let back = link_button(self.scene.room_url(), t!(self.scene.lang, "button-go-to-match"));
            keep_trying(self.edit(post, &message.with_buttons([back])).await)?;
        }
        self.posts.secret = None;
        Ok(())
    }

    async fn tell(&mut self, user: UserId, message: Option<Message>) -> Result<(), Fault> {
        let Some(message) = message else { return Ok(()) };
        let dm = self.dm(user).await?;
        self.post(dm, &message, 0).await.map(drop)
    }

    async fn dm(&mut self, user: UserId) -> Result<ChannelId, Fault> {
        match self.posts.dm {
            Some(dm) => Ok(dm),
            None => Ok(*self.posts.dm.insert(self.app.discord.open_dm(user).await?)),
        }
    }
}
