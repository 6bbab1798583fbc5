//! A committed match, with everything else that it takes to put it into words.

use std::sync::Arc;

use super::problem::Problem;
use crate::games::{BySide, Side};
use crate::locale::{self, Lang, game_name, t};
use crate::referee::{MatchClock, Referee};
use crate::render::{Extras, Member, legible_name};
use crate::store::{Db, StoreError};
use crate::table::{Notify, PlayerId, Preferences, Status, Table, Time, UserId, Verdict};

#[derive(Clone, Debug)]
pub struct MatchContext {
    pub table: Table,
    pub lang: Lang,
    pub now: Time,
    /// Whether the host serves the live board. It is for a front end to say so.
    pub has_live_board: bool,
    unix_now: i64,
    preferences: Vec<(PlayerId, Preferences)>,
}

impl MatchContext {
    /// In the language of the match's server.
    pub async fn load(referee: &Referee, table: Table) -> Result<MatchContext, Problem> {
        let clock = Arc::clone(&referee.clock);
        Ok(referee.read(move |db| MatchContext::read(db, table, &clock)).await?)
    }

    /// The same, as part of a larger read.
    pub fn read(db: &Db, table: Table, clock: &MatchClock) -> Result<MatchContext, StoreError> {
        let lang = Lang::choose(db.server(table.venue.guild)?.language.as_deref(), &table.venue.locale);
        let people = table.roster.all().filter_map(|(id, player)| Some((id, player.user()?)));
        let preferences =
            people.map(|(id, user)| Ok((id, db.preferences(user)?))).collect::<Result<_, StoreError>>()?;
        let now = clock.now();
        let unix_now = clock.unix_millis(now);
        let mut context = MatchContext { table, lang, now, has_live_board: false, unix_now, preferences };
        let only_reader = context.table.roster.people().next().filter(|_| context.table.venue.is_direct);
        context.lang = only_reader.map_or(lang, |(player, _)| context.language_of(player));
        Ok(context)
    }

    /// In English, without a database.
    #[cfg(test)]
    pub fn of(table: Table) -> MatchContext {
        MatchContext {
            table,
            lang: Lang::default(),
            now: Time(0),
            has_live_board: false,
            unix_now: 0,
            preferences: Vec::new(),
        }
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

    /// "Alpha Capella · match 12".
    pub fn title(&self) -> String {
        let game = game_name(self.lang, self.table.game.name());
        t!(self.lang, "match-title", game, id = self.table.id)
    }

    /// Those among `players` whom a mention should notify.
    pub fn to_notify(&self, players: &[PlayerId]) -> Vec<UserId> {
        let willing = |player: &&PlayerId| {
            self.preferences(**player).is_some_and(|chosen| chosen.notify == Notify::Mention)
        };
        players.iter().filter(willing).filter_map(|&player| self.table.roster[player].user()).collect()
    }

    /// The wall time at which a match time comes.
    pub fn unix_millis(&self, time: Time) -> i64 {
        self.unix_now + (time - self.now).0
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
        let is_live = self.table.is_live();
        let teams = BySide::from_fn(|side| self.team_in_pictures(side));
        Extras { clock, outcome, hides_choices: !is_live, warns: self.warns(), teams }
    }

    /// Whether the board shows what the other side threatens. That is the same for all, and is no help.
    pub fn warns(&self) -> bool {
        self.table.settings.hints && self.table.is_live()
    }

    fn team_in_pictures(&self, side: Side) -> Vec<Member> {
        let roster = &self.table.roster;
        let member = |player| Member {
            name: legible_name(self.lang, &roster[player].who),
            seats: roster.seats_of(player).map(|seat| seat.index).collect(),
        };
        self.table.named_for(side).into_iter().map(member).collect()
    }
}
