//! The writes that change no match: settings, pending commands, reviews and what has been delivered.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Error, Transaction};
use crate::store::{Act, BoardKey, Findings, Lane, Subject};
use crate::table::{ChannelId, GuildId, MatchId, Preferences, UserId};

impl Transaction<'_> {
    /// Returns them as they then are. Merely looking stores nothing about a person.
    pub fn change_preferences(
        &self,
        user: UserId,
        edit: impl FnOnce(&mut Preferences),
    ) -> Result<Preferences, Error> {
        let before = self.db.preferences(user)?;
        let mut preferences = before.clone();
        edit(&mut preferences);
        if preferences != before {
            self.db.set_preferences(user, &preferences)?;
        }
        Ok(preferences)
    }

    /// `game` is `None` for any.
    pub fn ask_for_lobby_alerts(
        &self,
        user: UserId,
        guild: GuildId,
        game: Option<&str>,
    ) -> Result<(), Error> {
        Ok(self.db.ask_for_lobby_alerts(user, guild, game)?)
    }

    pub fn stop_lobby_alerts(&self, user: UserId, guild: GuildId) -> Result<(), Error> {
        Ok(self.db.stop_lobby_alerts(user, guild)?)
    }

    pub fn note_puzzle_solved(&self, user: UserId, game: &str, day: u32) -> Result<(), Error> {
        Ok(self.db.note_puzzle_solved(user, game, day)?)
    }

    /// Takes a deleted channel off its server's list of allowed ones, if it is there.
    pub fn forget_channel(&self, guild: GuildId, channel: ChannelId) -> Result<(), Error> {
        let mut settings = self.db.server(guild)?;
        if !settings.channels.contains(&channel) {
            return Ok(());
        }
        settings.channels.retain(|&allowed| allowed != channel);
        self.db.set_server(guild, &settings)?;
        let act = Act::ChannelGone { was_the_last: settings.channels.is_empty() };
        Ok(self.db.audit(guild, None, None, &act, "")?)
    }

    /// Keeps a command until its user has answered a question, and returns its number.
    pub fn keep_pending(&self, guild: GuildId, user: UserId, command: &impl Serialize) -> Result<i64, Error> {
        Ok(self.db.keep_pending(guild, user, command)?)
    }

    pub fn take_pending<C: DeserializeOwned>(
        &self,
        number: i64,
        guild: GuildId,
        user: UserId,
    ) -> Result<Option<C>, Error> {
        Ok(self.db.take_pending(number, guild, user)?)
    }

    /// Listeners hear of it, so that a page which the earlier key opened is closed.
    pub fn keep_board_key(&mut self, key: &BoardKey) -> Result<(), Error> {
        self.db.keep_board_key(key)?;
        self.enqueue(Subject::Match(key.of), &[])
    }

    pub fn keep_findings(&self, id: MatchId, findings: Findings) -> Result<Findings, Error> {
        self.db.keep_findings(id, &findings)?;
        Ok(findings)
    }

    /// Whether this Discord application is the first that ran on the database.
    pub fn belongs_to(&self, application: u64) -> Result<bool, Error> {
        Ok(self.db.belongs_to(application)?)
    }

    /// Stores the messages that a lane has posted, and forgets the intent that was `delivered`, if one was.
    pub fn record_delivery(
        &self,
        lane: Lane,
        posts: &impl Serialize,
        delivered: Option<u32>,
        is_over: bool,
    ) -> Result<(), Error> {
        self.db.keep_posts(lane, posts)?;
        delivered.map_or(Ok(()), |dispatch| self.db.delivered(lane, dispatch))?;
        // A tournament's card is remembered for good, since a correction can come after the end.
        match lane.subject {
            Subject::Match(id) if is_over => Ok(self.db.forget_idle_posts(id)?),
            _ => Ok(()),
        }
    }
}
