//! Keeping one live board in a room: a new message for each turn, and edits within it.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use tokio::time::Instant;

use super::posts::Post;
use super::sender::{Delivery, Sender};
use crate::bot::discord::Fault;
use crate::bot::message::Message;
use crate::bot::screens::board::{Board, Medium, board, controls};
use crate::table::Span;

/// A computer that replies this quickly gets no board of its own, which halves the messages.
const COMPUTER_WAIT: Duration = Duration::from_millis(1200);
/// A board that took longer to arrive shows a deadline that is too early, and is corrected.
const SLOW_DELIVERY: Span = Span::seconds(2);

impl Sender<'_> {
    pub async fn show_board(&mut self) -> Result<Delivery, Fault> {
        let scene = Arc::clone(&self.scene);
        let (table, room) = (&scene.table, scene.table.venue.room());
        let live =
            self.posts.board.filter(|post| post.number == u64::from(table.board) && post.channel == room);
        if live.is_none() && table.awaited_computer().is_some() && table.awaited_people().is_empty() {
            let due = *self.progress.computer_due.get_or_insert_with(|| Instant::now() + COMPUTER_WAIT);
            if Instant::now() < due {
                self.retire_board_by_route().await;
                return Ok(Delivery::Again(due));
            }
        }
        self.progress.computer_due = None;

        let drawing = self.compose(|scene| board(scene, Medium::Picture));
        let (drawn, retired) =
            tokio::join!(drawing, async { live.is_none() && self.try_retiring_by_route().await });
        if retired {
            self.posts.board = None;
        }
        let mut put = self.put_board(live, drawn).await;
        if let Err(fault) = &put
            && fault.may_be_the_file()
        {
            let medium = if matches!(fault, Fault::Lasting(_)) { Medium::Refused } else { Medium::WordsOnly };
            let words = self.compose(move |scene| board(scene, medium)).await;
            put = self.put_board(live, words).await;
        }
        let (post, caption) = put?;
        self.start_clocks();

        let farewell = self.farewell();
        self.posts.caption = caption;
        if let Some(old) = self.posts.board.replace(post).filter(|&old| old != post) {
            self.retire_later(old, farewell);
        }
        Ok(Delivery::Done)
    }

    async fn put_board(
        &mut self,
        live: Option<Post>,
        drawn: Result<Board, Fault>,
    ) -> Result<(Post, String), Fault> {
        let (Board { message, caption }, table) = (drawn?, &self.scene.table);
        let (room, number) = (table.venue.room(), table.board.into());
        Ok((self.put(live, room, &message, number).await?, caption))
    }

    /// Shows a second step of controls, if the board is still at the prompt that they are for.
    pub async fn open_menu(&self, menu: Option<(u32, String)>) {
        let (Some(route), Some((prompt, menu))) = (self.route, menu) else { return };
        if prompt == self.scene.table.prompt {
            // If this fails, Discord tells the user so, and the board is as it was.
            let _ = route.responder.update(&Message::controls(controls(&self.scene, Some(&menu)))).await;
        }
    }

    /// Answers a click on an outdated board by taking its controls away.
    pub async fn retire_board_by_route(&mut self) {
        let outdated = self.posts.board.is_some_and(|post| post.number != u64::from(self.scene.table.board));
        if outdated && self.try_retiring_by_route().await {
            self.posts.board = None;
        }
    }

    async fn try_retiring_by_route(&self) -> bool {
        match self.posts.board {
            Some(old) => self.edit_by_route(old, &self.farewell()).await,
            None => false,
        }
    }

    /// The new board waits for nothing here. Should this fail, the old buttons only explain themselves.
    fn retire_later(&self, old: Post, farewell: Message) {
        let discord = self.app.discord.clone();
        tokio::spawn(async move {
            let edit = || discord.edit(old.channel, old.message, &farewell);
            let _ = edit.retry(ExponentialBuilder::new().with_max_times(4)).when(Fault::is_passing).await;
        });
    }

    fn farewell(&self) -> Message {
        Message::text(&self.posts.caption).keeping_its_picture()
    }

    fn start_clocks(&mut self) {
        if !self.scene.table.waits_to_be_shown() {
            return;
        }
        let (prompt, drawn_at, now) = (self.scene.table.prompt, self.scene.now, self.app.referee.clock.now());
        self.report = Some(Arc::new(move |change| {
            if now - drawn_at < SLOW_DELIVERY {
                change.shown(prompt, drawn_at);
            } else {
                change.shown(prompt, now);
                change.show();
            }
        }));
    }
}
