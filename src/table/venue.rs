//! Where a match is played, and moving it when that place fails.

use serde::{Deserialize, Serialize};

use super::{Audience, Cancellation, Change, ChannelId, Entry, GuildId, Intent, Span};

/// How often a match that cannot be shown tries again. Refused requests count against the bot.
const RETRY_AFTER: Span = Span::minutes(5);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub thread: Option<ChannelId>,
    /// A thread has yet to be made.
    pub wants_thread: bool,
    /// The server's locale when the match was created.
    pub locale: String,
}

impl Venue {
    /// A channel, with no thread and no language of its own.
    pub fn plain(guild: GuildId, channel: ChannelId) -> Venue {
        Venue { guild, channel, thread: None, wants_thread: false, locale: String::new() }
    }

    /// Where boards go.
    pub fn room(&self) -> ChannelId {
        self.thread.unwrap_or(self.channel)
    }
}

/// Why nothing can be posted in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Obstacle {
    Deleted,
    Locked,
    CannotView,
    CannotSend,
    /// For a reason that the bot does not know, such as a server's message filter.
    Refused,
}

impl Change<'_> {
    /// Settles the question of a thread, with one or without.
    pub fn settle_in(&mut self, thread: Option<ChannelId>) {
        if std::mem::take(&mut self.table.venue.wants_thread) {
            self.table.venue.thread = thread;
            self.send(Audience::Room, Intent::Header);
        }
    }

    /// Moves the live board to the bottom of its room.
    pub fn repost(&mut self) {
        if self.table.has_started() {
            self.table.board += 1;
        }
        self.show();
    }

    /// Leaves a failed thread for its channel. If the channel fails, the match waits or ends.
    pub fn meet_obstacle(&mut self, room: ChannelId, obstacle: Obstacle) {
        let venue = &mut self.table.venue;
        if !self.table.status.is_open() || (room != venue.room() && room != venue.channel) {
            return;
        }
        if venue.thread == Some(room) {
            venue.thread = None;
            self.repost();
            self.note(Entry::LeftThread { obstacle });
            self.send(Audience::Room, Intent::Header);
            if self.table.offer.is_some() {
                self.send(Audience::Room, Intent::Offer);
            }
        } else if obstacle == Obstacle::Deleted {
            self.cancel(Cancellation::ChannelDeleted);
        } else {
            if self.table.clocks.retry_at.is_none() {
                self.tell_people(&Intent::Blocked(obstacle));
            }
            self.table.clocks.stop(self.now);
            self.table.clocks.retry_at = Some(self.now + RETRY_AFTER);
        }
    }

    pub(super) fn retry_showing(&mut self) {
        self.table.clocks.retry_at = Some(self.now + RETRY_AFTER);
        self.show();
    }
}
