//! The ways in which a handler answers.

use super::call::{Call, Done};
use super::serve::DEFER_AFTER;
use crate::bot::delivery::LentInteraction;
use crate::bot::discord::{Message, link_button, markup};
use crate::locale::t;
use crate::play::{MatchContext, Move, Problem, render_pool};
use crate::referee::{Announcement, Committed};
use crate::store::Lane;
use crate::table::{Audience, Table};

impl Call {
    /// Shows a private message: in place of the clicked one, if that is private too.
    pub async fn show(&self, message: Message) -> Done {
        let sent = if self.incoming.is_from_a_panel {
            self.incoming.responder.update(&message).await
        } else {
            self.incoming.responder.reply_privately(&message).await
        };
        // Discord tells the user that the interaction failed, and nothing is lost by trying again.
        if let Err(error) = sent {
            tracing::warn!(%error, "a private reply was not delivered");
        }
        Ok(())
    }

    pub async fn say(&self, words: String) -> Done {
        self.show(Message::text(words)).await
    }

    /// Shows a private screen about a match. It is made off the async threads.
    pub async fn show_screen(
        &self,
        table: Table,
        screen: impl FnOnce(&MatchContext) -> Result<Message, Problem> + Send + 'static,
    ) -> Done {
        let context = self.context(table).await?;
        self.show(render_pool::run(move || screen(&context)).await??).await
    }

    /// Shows a private message that may be slow to make. If it is, `meanwhile` stands in its place.
    pub async fn show_when_ready(
        &self,
        meanwhile: String,
        message: impl Future<Output = Result<Message, Problem>>,
    ) -> Done {
        let mut message = std::pin::pin!(message);
        if let Ok(ready) = tokio::time::timeout(DEFER_AFTER / 2, &mut message).await {
            return self.show(ready?).await;
        }
        self.say(meanwhile).await?;
        let message = message.await?;
        if self.incoming.responder.revise(&message).await.is_ok() { Ok(()) } else { self.show(message).await }
    }

    /// Answers a command for all to see; privately if it took so long that Discord was told to wait.
    pub async fn announce(&self, message: Message) -> Done {
        if self.incoming.responder.post(&message).await.is_err()
            && self.incoming.responder.owes_a_reply().await
        {
            return self.show(message).await;
        }
        Ok(())
    }

    /// Lets the match's sender answer the interaction. If that shows the caller nothing, says `words`.
    pub async fn show_change(
        &self,
        Committed { value: table, announcement }: Committed<Table>,
        words: String,
    ) -> Done {
        let go_to_match = link_button(markup::room_url(&table.venue), t!(self.lang, "button-go-to-match"));
        let is_elsewhere = table.venue.room() != self.incoming.channel;
        let receipt = Message::text(words).with_buttons(is_elsewhere.then_some(go_to_match));
        if self.incoming.is_from_a_panel {
            self.show(receipt.clone()).await?;
        }
        self.lend(self.lane(&table), Some(announcement), None).await;
        if self.incoming.responder.owes_a_reply().await { self.show(receipt).await } else { Ok(()) }
    }

    /// The match's lane that the interaction came from.
    pub fn lane(&self, table: &Table) -> Lane {
        let by_dm =
            table.roster.find(self.user()).filter(|_| self.actor.guild.is_none() && !table.venue.is_direct);
        Lane::of_match(table.id, by_dm.map_or(Audience::Room, Audience::Player))
    }

    /// Offers the interaction to a lane's sender before it hears of the commit, and waits until that is done.
    pub async fn lend(&self, lane: Lane, announcement: Option<Announcement>, menu: Option<(u32, Move)>) {
        let (lent, done) = LentInteraction::new(&self.incoming, menu);
        self.app.delivery.wake(lane, Some(lent));
        drop(announcement);
        done.await;
    }
}
