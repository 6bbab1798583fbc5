//! A committed match, with everything else that it takes to put it into words.

use std::sync::Arc;

use super::problem::Problem;
use crate::games::{BySide, Side};
use crate::locale::text::inert;
use crate::locale::{self, Lang, game_name, t};
use crate::referee::{MatchClock, Referee};
use crate::render::{Extras, Member, banner, legible_name};
use crate::store::{Db, StoreError};
use crate::table::{
    Notify, PlayerId, Preferences, SharedClock, Status, Table, Time, UserId, Verdict, WallTime,
};

#[derive(Clone, Debug)]
pub struct MatchContext {
    pub table: Table,
    pub lang: Lang,
    pub now: Time,
    /// Whether the host serves the live board. It is for a front end to say so.
    pub has_live_board: bool,
    pub wall_time: WallTime,
    /// Of everyone whom it names or waits for.
    preferences: Vec<(UserId, Preferences)>,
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
        let named = table.roster.all().filter_map(|(_, player)| player.user());
        let people = named.chain(table.to_gather().into_iter().map(|person| person.user));
        let preferences =
            people.map(|user| Ok((user, db.preferences(user)?))).collect::<Result<_, StoreError>>()?;
        let now = clock.now();
        let wall_time = WallTime(clock.unix_millis(now));
        let mut context = MatchContext { table, lang, now, has_live_board: false, wall_time, preferences };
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
            wall_time: WallTime(0),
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
        self.preferences_of(self.table.roster.get(player)?.user()?)
    }

    fn preferences_of(&self, user: UserId) -> Option<&Preferences> {
        self.preferences.iter().find(|(known, _)| *known == user).map(|(_, preferences)| preferences)
    }

    /// "Alpha Capella · match 12", and any clubs. Safe in markup.
    pub fn title(&self) -> String {
        let game = game_name(self.lang, self.table.game.name());
        let title = t!(self.lang, "match-title", game, id = self.table.id);
        let Some(clubs) = &self.table.clubs else { return title };
        t!(
            self.lang,
            "match-title-of-clubs",
            title,
            red = inert(&clubs.red.name),
            blue = inert(&clubs.blue.name)
        )
    }

    /// Whether nothing may ping this person now. Only a fast clock, which waits for nobody, overrules a rest.
    pub fn must_not_disturb(&self, user: UserId) -> bool {
        let table = &self.table;
        let can_be_lost =
            table.status == Status::Running || (table.status.is_open() && table.tournament.is_some());
        let is_urgent = can_be_lost && !table.settings.is_slow();
        !is_urgent && self.preferences_of(user).is_some_and(|it| it.availability.is_resting(self.wall_time))
    }

    /// Those among `players` whom a mention should notify.
    pub fn to_notify(&self, players: &[PlayerId]) -> Vec<UserId> {
        let users = players.iter().filter_map(|&player| self.table.roster[player].user());
        self.reachable(users, &[Notify::Mention])
    }

    /// The same among those whom a lobby waits for. Before the start, nobody is called by DM.
    pub fn to_call_in(&self) -> Vec<UserId> {
        let members = self.table.to_gather().into_iter().map(|person| person.user);
        self.reachable(members.chain(self.table.awaited_host()), &[Notify::Mention, Notify::Dm])
    }

    fn reachable(&self, users: impl Iterator<Item = UserId>, ways: &[Notify]) -> Vec<UserId> {
        let is_willing = |user| self.preferences_of(user).is_some_and(|chosen| ways.contains(&chosen.notify));
        users.filter(|&user| is_willing(user) && !self.must_not_disturb(user)).collect()
    }

    /// The wall time at which a match time comes.
    pub fn wall_time_of(&self, time: Time) -> WallTime {
        self.wall_time + (time - self.now)
    }

    /// When the awaited people run out of time, past any nights and holidays, if a waiting clock starts now.
    pub fn runs_out(&self) -> Option<WallTime> {
        let left = self.table.turn_clock()?.left(self.now);
        let awaited = self.table.entitled_to_rest().into_iter().map(|decider| decider.player);
        let people = awaited.filter_map(|player| Some(&self.preferences(player)?.availability));
        Some(SharedClock(people.collect()).runs_out(self.wall_time, left))
    }

    /// When two clubs begin with whoever has come.
    pub fn begins(&self) -> Option<WallTime> {
        Some(self.wall_time + self.table.gathering_clock()?.left(self.now))
    }

    /// The players whose clocks in this match stand for a holiday, each with its end.
    pub fn absences(&self) -> impl Iterator<Item = (PlayerId, WallTime)> {
        let is_slow = self.table.status == Status::Running && self.table.settings.is_slow();
        let players = self.table.roster.people().filter(move |_| is_slow);
        players
            .filter_map(|(id, _)| Some((id, self.preferences(id)?.availability.away_until(self.wall_time)?)))
    }

    /// How the match ended, once it has.
    pub fn closing_words(&self) -> Option<String> {
        match self.table.status {
            Status::Finished(ending) => Some(locale::table::ending(self.lang, &self.table, ending)),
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
        let clubs =
            self.table.clubs.as_ref().map(|clubs| BySide::from_fn(|side| banner(self.lang, &clubs[side])));
        Extras { clock, outcome, hides_choices: !is_live, warns: self.warns(), teams, clubs }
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
