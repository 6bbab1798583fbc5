//! Where a match is played, and moving it when that place fails.

use serde::{Deserialize, Serialize};

use super::{Audience, Cancellation, Change, ChannelId, Entry, GuildId, Intent, Span};

/// The bounds on how long a match that cannot be shown waits. Refused requests count against the bot.
const SHORTEST_RETRY: Span = Span::minutes(5);
const LONGEST_RETRY: Span = Span::minutes(6 * 60);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub thread: Option<ChannelId>,
    /// `None` where that could not be told, or was not stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread_kind: Option<ThreadKind>,
    /// A thread has yet to be made.
    pub wants_thread: bool,
    /// The server's locale when the match was created.
    pub locale: String,
    /// The channel is the DM of the match's one person, who is trying a set.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_direct: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThreadKind {
    Public,
    /// Only its members see it.
    Private,
    /// Public, but in a forum, which takes no messages of its own.
    Post,
}

impl Venue {
    /// A channel, with no thread and no language of its own.
    pub fn plain(guild: GuildId, channel: ChannelId) -> Venue {
        Venue {
            guild,
            channel,
            thread: None,
            thread_kind: None,
            wants_thread: false,
            locale: String::new(),
            is_direct: false,
        }
    }

    /// Where boards go.
    pub fn room(&self) -> ChannelId {
        self.thread.unwrap_or(self.channel)
    }

    /// Whether whoever sees the channel is known to see the room too.
    pub fn is_open_to_its_channel(&self) -> bool {
        self.thread.is_none() || matches!(self.thread_kind, Some(ThreadKind::Public | ThreadKind::Post))
    }

    /// The same place for another match: with a thread of its own, if that shows it to nobody new.
    pub fn with_another_thread(self) -> Venue {
        if self.can_leave_its_thread() {
            Venue { thread: None, thread_kind: None, wants_thread: true, ..self }
        } else {
            self
        }
    }

    /// Whether the match could go on in its channel, and be seen by nobody new.
    pub fn can_leave_its_thread(&self) -> bool {
        self.thread.is_some() && self.thread_kind == Some(ThreadKind::Public)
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
            self.table.venue.thread_kind = thread.map(|_| ThreadKind::Public);
            self.send(Audience::Room, Intent::Header);
        }
    }

    /// Notes the kind of the match's thread, if that is `room` and its kind was unknown.
    pub fn learn_thread_kind(&mut self, room: ChannelId, kind: Option<ThreadKind>) {
        let venue = &mut self.table.venue;
        if venue.thread == Some(room) {
            venue.thread_kind = venue.thread_kind.or(kind);
        }
    }

    /// The same at a player's wish. It notifies nobody a second time, or it would be a way to pester.
    pub fn fetch_board(&mut self) {
        let has_called = !self.table.waits_to_be_shown();
        self.repost();
        self.table.quiet_board = has_called.then_some(self.table.board);
    }

    /// Moves the current board to the bottom of its room.
    pub fn repost(&mut self) {
        if self.table.has_started() {
            self.table.board += 1;
        }
        self.show();
    }

    /// Leaves a failed public thread for its channel. If any other room fails, the match waits or ends.
    pub fn meet_obstacle(&mut self, room: ChannelId, obstacle: Obstacle) {
        let venue = &mut self.table.venue;
        if !self.table.status.is_open() || (room != venue.room() && room != venue.channel) {
            return;
        }
        if venue.thread == Some(room) && venue.can_leave_its_thread() {
            venue.thread = None;
            venue.thread_kind = None;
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
            self.table.clocks.is_refused = obstacle == Obstacle::Refused;
            self.plan_a_retry();
        }
    }

    /// A room or a role has changed, so a blocked match may have a way again.
    pub fn wake(&mut self) {
        if !self.table.clocks.is_refused {
            self.show();
        }
    }

    pub(super) fn retry_showing(&mut self) {
        self.plan_a_retry();
        self.show();
    }

    /// Waiting as long as nothing has happened doubles the wait each time.
    fn plan_a_retry(&mut self) {
        let idle = self.now - self.table.clocks.active_at;
        self.table.clocks.retry_at = Some(self.now + idle.clamp(SHORTEST_RETRY, LONGEST_RETRY));
    }
}
