//! A committed match, with everything else that it takes to put it into words.

use serenity::all::CreateButton;

use super::choice::{Choice, MatchButton};
use super::message::button;
use super::text;
use crate::locale::{self, Lang, game_name, t};
use crate::referee::MatchClock;
use crate::render::Extras;
use crate::store::{Db, StoreError};
use crate::table::{Notify, PlayerId, Preferences, Status, Table, Time, UserId, Verdict};

#[derive(Clone, Debug)]
pub struct Scene {
    pub table: Table,
    pub lang: Lang,
    pub now: Time,
    unix_now: i64,
    preferences: Vec<(PlayerId, Preferences)>,
}

impl Scene {
    /// In the language of the match's server.
    pub fn load(db: &Db, table: Table, clock: &MatchClock) -> Result<Scene, StoreError> {
        let lang = Lang::choose(db.server(table.venue.guild)?.language.as_deref(), &table.venue.locale);
        let people = table.roster.all().filter_map(|(id, player)| Some((id, player.user()?)));
        let preferences =
            people.map(|(id, user)| Ok((id, db.preferences(user)?))).collect::<Result<_, StoreError>>()?;
        let now = clock.now();
        Ok(Scene { table, lang, now, unix_now: clock.unix_millis(now), preferences })
    }

    /// In English, without a database.
    #[cfg(test)]
    pub fn of(table: Table) -> Scene {
        Scene { table, lang: Lang::default(), now: Time(0), unix_now: 0, preferences: Vec::new() }
    }

    /// The same match for a private message.
    pub fn speaking(self, lang: Lang) -> Scene {
        Scene { lang, ..self }
    }

    /// The language of a player's DMs.
    pub fn language_of(&self, player: PlayerId) -> Lang {
        let chosen = self.preferences(player).and_then(|preferences| preferences.language.as_deref());
        match self.table.roster.get(player).and_then(|player| player.person()) {
            Some(person) if chosen.is_some() || !person.locale.is_empty() => {
                Lang::choose(chosen, &person.locale)
            }
            _ => self.lang,
        }
    }

    pub fn preferences(&self, player: PlayerId) -> Option<&Preferences> {
        self.preferences.iter().find(|(id, _)| *id == player).map(|(_, preferences)| preferences)
    }

    pub fn custom_id(&self, choice: Choice) -> String {
        MatchButton { id: self.table.id, prompt: self.table.prompt, choice }.to_string()
    }

    /// A grey button of the current prompt.
    pub fn button(&self, choice: Choice, label: impl AsRef<str>) -> CreateButton {
        button(self.custom_id(choice), label)
    }

    /// "Alpha Capella · match 12".
    pub fn title(&self) -> String {
        t!(
            self.lang,
            "match-title",
            game = game_name(self.lang, self.table.game.name()),
            id = self.table.id.to_string()
        )
    }

    pub fn name(&self, player: PlayerId) -> String {
        text::name(self.lang, &self.table.roster[player].who)
    }

    /// Mentions for people, and names for the rest.
    pub fn mentions(&self, players: &[PlayerId]) -> String {
        let mention = |&player: &PlayerId| {
            self.table.roster[player].user().map_or_else(|| self.name(player), text::mention)
        };
        players.iter().map(mention).collect::<Vec<_>>().join(", ")
    }

    /// Those among `players` whom a mention should notify.
    pub fn to_notify(&self, players: &[PlayerId]) -> Vec<UserId> {
        let willing = |player: &&PlayerId| {
            self.preferences(**player).is_some_and(|chosen| chosen.notify == Notify::Mention)
        };
        players.iter().filter(willing).filter_map(|&player| self.table.roster[player].user()).collect()
    }

    pub fn timestamp(&self, time: Time) -> String {
        text::relative_time((self.unix_now + (time - self.now).0) / 1000)
    }

    pub fn room_url(&self) -> String {
        text::channel_url(self.table.venue.guild, self.table.venue.room())
    }

    /// How the match ended, once it has.
    pub fn closing_words(&self) -> Option<String> {
        match self.table.status {
            Status::Finished(ending) => Some(locale::table::ending(self.lang, ending)),
            Status::Cancelled(why) => Some(locale::table::cancellation(self.lang, why)),
            Status::Lobby | Status::Challenge | Status::Running => None,
        }
    }

    /// What a picture needs that the rules do not know.
    pub fn extras(&self) -> Extras {
        let outcome = match self.table.status {
            Status::Finished(ending) if ending.verdict != Verdict::Played => Some(ending.outcome),
            _ => None,
        };
        let clock = self.table.period_left(self.now).map(|left| left.duration());
        Extras { clock, outcome, hides_choices: !self.table.is_live() }
    }
}
