//! The lobby of a match between clubs. It begins when both captains are ready, or at its time.

use serde::{Deserialize, Serialize};

use super::{
    Alarm, Audience, Cancellation, Change, Club, Countdown, Intent, Person, Refusal, Settings, Span, Table,
    Time, UserId, Verdict, Who,
};
use crate::games::{BySide, Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Gathering {
    pub length: Span,
    /// Like a turn's, it starts only once the players can see it.
    pub clock: Countdown,
    ready: BySide<bool>,
}

impl Settings {
    /// In slow play a whole day, so that it is daytime at some point for every member.
    pub fn usual_gathering_time(&self) -> Span {
        if self.has_slow_clock() { Span::days(1) } else { Span::minutes(15) }
    }
}

impl Table {
    pub fn club(&self, side: Side) -> Option<&Club> {
        self.clubs.as_ref().map(|clubs| &clubs[side])
    }

    /// The side whose club this person belongs to.
    pub fn club_side(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.club(side).is_some_and(|club| club.has(user)))
    }

    /// The time until it begins by itself, while clubs are gathering.
    pub fn gathering_clock(&self) -> Option<Countdown> {
        self.clocks.gathering.map(|gathering| gathering.clock)
    }

    pub fn is_ready(&self, side: Side) -> bool {
        self.clocks.gathering.is_some_and(|gathering| gathering.ready[side])
    }

    pub fn sides_to_gather(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.clocks.gathering.is_some_and(|it| !it.ready[side]))
    }

    /// Whom a gathering waits for: captains who are not ready, and in a tournament members who could sit down.
    pub fn to_gather(&self) -> Vec<&Person> {
        let missing = |side| {
            let is_wanted = move |member: &&Person| {
                self.tournament.is_some() && self.has_room(side) && self.roster.player(member.user).is_err()
            };
            let members = self.club(side).map_or(&[][..], |club| &club.members);
            members.iter().take(1).chain(members.iter().skip(1).filter(is_wanted))
        };
        self.sides_to_gather().flat_map(missing).collect()
    }

    pub(super) fn check_membership(&self, who: &Who, side: Side) -> Result<(), Refusal> {
        match (self.club(side), who.user()) {
            (Some(_), None) => Err(Refusal::ClubMatch),
            (Some(club), Some(user)) if !club.has(user) => Err(Refusal::NotAMember),
            _ => Ok(()),
        }
    }

    pub(super) fn gathering_deadlines(&self, gathering: &Gathering) -> Vec<(Alarm, Time)> {
        let clocks = &self.clocks;
        let start = gathering.clock.end();
        // Half a day later, whoever was asleep at the first call is awake.
        let reminder = gathering.clock.down_to(Span(gathering.length.0 / 2));
        let never_shown = clocks.active_at + gathering.length + self.settings.idle_patience;
        let deadlines = [
            (Alarm::Start, start),
            (Alarm::Reminder, reminder.filter(|_| !clocks.allowance.reminded)),
            (Alarm::Idle, start.is_none().then_some(never_shown)),
            (Alarm::Retry, clocks.retry_at),
        ];
        deadlines.into_iter().filter_map(|(alarm, at)| Some((alarm, at?))).collect()
    }
}

impl Change<'_> {
    /// Makes a new lobby that of two clubs.
    pub fn gather(&mut self, clubs: BySide<Club>, length: Span) {
        self.table.clubs = Some(Box::new(clubs));
        let clock = Countdown::stopped_at(length);
        self.table.clocks.gathering = Some(Gathering { length, clock, ready: BySide::default() });
        self.show();
    }

    /// The lobby has reached its room.
    pub fn gathering_shown(&mut self) {
        if let Some(gathering) = &mut self.table.clocks.gathering {
            gathering.clock.start(self.now);
            self.table.clocks.retry_at = None;
        }
    }

    pub fn get_ready(&mut self, user: UserId) -> Result<(), Refusal> {
        self.table.check_lobby()?;
        let side = self.side_led_by(user)?;
        self.table.roster.captain(side).ok_or(Refusal::NoMemberSeated)?;
        if let Some(gathering) = self.table.clocks.gathering.as_mut().filter(|it| !it.ready[side]) {
            gathering.ready[side] = true;
            self.show();
        }
        if Side::BOTH.into_iter().all(|side| self.table.is_ready(side)) { self.begin() } else { Ok(()) }
    }

    /// A club has another name, crest or members. Whoever has left it gives up their seat in a lobby.
    pub fn hear_of_clubs(&mut self) {
        if self.table.clocks.gathering.is_some() {
            let table = &*self.table;
            let strangers = table
                .roster
                .people()
                .filter(|(id, it)| table.club_side(it.user) != Some(table.roster[*id].side));
            for user in strangers.map(|(_, person)| person.user).collect::<Vec<_>>() {
                self.leave_gathering(user);
            }
            if Side::BOTH.into_iter().filter_map(|side| self.table.club(side)).any(|it| it.members.is_empty())
            {
                self.cancel(Cancellation::Withdrawn);
            }
        }
        self.send(Audience::Room, Intent::Header);
        self.show();
    }

    /// A side that everyone has left is ready no longer.
    pub(super) fn leave_gathering(&mut self, user: UserId) {
        let Ok(player) = self.table.roster.player(user) else { return };
        let side = self.table.roster[player].side;
        self.strike(player);
        if let Some(gathering) = &mut self.table.clocks.gathering {
            gathering.ready[side] &= self.table.roster.captain(side).is_some();
        }
    }

    /// Either captain can call a challenge off. Red has made it.
    pub(super) fn call_gathering_off(&mut self, user: UserId) -> Result<(), Refusal> {
        self.table.check_lobby()?;
        let side = self.side_led_by(user)?;
        if self.table.tournament.is_some() {
            return Err(Refusal::TournamentMatch);
        }
        self.cancel(if side == Side::Red { Cancellation::Withdrawn } else { Cancellation::Declined });
        Ok(())
    }

    pub(super) fn begin_with_those_present(&mut self) {
        let Err(Refusal::SideEmpty(empty)) = self.begin() else { return };
        match (self.table.tournament, self.table.roster.captain(empty.opponent())) {
            (None, _) => self.cancel(Cancellation::Expired),
            (Some(_), None) => self.cancel(Cancellation::NobodyCame),
            (Some(_), Some(_)) => self.conclude(Outcome::Won(empty.opponent()), Verdict::NoShow),
        }
    }

    /// A club's captain who plays is its captain in the match too, and a side's captain is its first person.
    pub(super) fn end_gathering(&mut self) {
        let Table { clubs: Some(clubs), roster, clocks, .. } = &mut *self.table else { return };
        if clocks.gathering.take().is_some() {
            roster.players.sort_by_key(|it| !it.user().is_some_and(|user| clubs[it.side].is_led_by(user)));
        }
    }

    fn side_led_by(&self, user: UserId) -> Result<Side, Refusal> {
        let leads = |&side: &Side| self.table.club(side).is_some_and(|club| club.is_led_by(user));
        Side::BOTH.into_iter().find(leads).ok_or(Refusal::NotAClubCaptain)
    }
}
