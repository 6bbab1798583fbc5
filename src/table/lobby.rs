//! Before the first move: lobbies, challenges and the start.

use super::{
    Audience, Cancellation, Change, Entry, Intent, Person, PlayerId, Presence, Refusal, Status, Table,
    UserId, Who,
};
use crate::games::{BySide, Side};

impl Table {
    /// Who may start a lobby: its creator, or the next person once the creator has left.
    pub fn host(&self) -> Option<PlayerId> {
        self.roster.people().next().map(|(id, _)| id)
    }

    /// The empty side of a lobby that anyone may join.
    pub fn side_to_fill(&self) -> Option<Side> {
        self.roster.vacant_side().filter(|_| self.status == Status::Lobby && self.clubs.is_none())
    }

    /// Whether it is a lobby that waits only for its host.
    pub fn can_be_started(&self) -> bool {
        self.status == Status::Lobby && self.clubs.is_none() && self.roster.vacant_side().is_none()
    }

    /// The host of a lobby in which other people wait for them to start.
    pub fn awaited_host(&self) -> Option<UserId> {
        let mut people = self.roster.people().map(|(_, person)| person.user);
        people.next().filter(|_| self.can_be_started() && people.next().is_some())
    }

    /// A tournament between people pairs those people. One between clubs lets them change their players.
    pub fn keeps_its_players(&self) -> bool {
        self.tournament.is_some() && self.clubs.is_none()
    }

    /// Whether nobody has arranged who plays, so that it can have computers and a rematch.
    pub fn is_casual(&self) -> bool {
        self.tournament.is_none() && self.clubs.is_none()
    }

    pub fn has_room(&self, side: Side) -> bool {
        let seats = if self.venue.is_direct { 1 } else { self.game.seat_order().len() };
        self.roster.team(side).count() < seats
    }

    /// Those who have yet to answer a challenge.
    pub fn invited(&self) -> impl Iterator<Item = PlayerId> {
        let waiting = self.roster.all().filter(|(_, player)| player.presence == Presence::Outside);
        waiting.filter(|_| self.status == Status::Challenge).map(|(id, _)| id)
    }

    pub(super) fn check_lobby(&self) -> Result<(), Refusal> {
        match self.status {
            Status::Lobby => Ok(()),
            Status::Challenge => Err(Refusal::InvitationOnly),
            Status::Running => Err(Refusal::AlreadyStarted),
            Status::Finished(_) | Status::Cancelled(_) => Err(Refusal::Over),
        }
    }
}

impl Change<'_> {
    /// Tells members who asked to hear of open lobbies.
    pub fn alert(&mut self, members: Vec<UserId>) {
        self.send(Audience::Room, Intent::LobbyAlert(members));
    }

    /// Seats someone in a lobby, or moves them to the other side.
    pub fn sit(&mut self, who: Who, side: Side) -> Result<(), Refusal> {
        self.table.check_lobby()?;
        self.table.check_membership(&who, side)?;
        let roster = &self.table.roster;
        if who.user().is_some_and(|user| roster.player(user).is_ok_and(|id| roster[id].side == side)) {
            return Err(Refusal::AlreadySeated);
        }
        if !self.table.has_room(side) {
            return Err(Refusal::SideFull(side));
        }
        let player = self.table.roster.enrol(who, side)?;
        self.table.roster[player].presence = Presence::Seated;
        self.note_activity();
        self.show();
        Ok(())
    }

    /// Makes the lobby a challenge that waits for this person too.
    pub fn invite(&mut self, person: Person, side: Side) -> Result<(), Refusal> {
        if self.table.roster.find(person.user).is_some() {
            return Err(Refusal::OwnOpponent);
        }
        self.table.roster.enrol(Who::Person(person), side)?;
        self.table.status = Status::Challenge;
        Ok(())
    }

    pub fn accept(&mut self, person: Person) -> Result<(), Refusal> {
        let player = self.invitee(person.user)?;
        self.table.roster[player].who = Who::Person(person);
        self.table.roster[player].presence = Presence::Seated;
        self.show();
        if self.table.invited().next().is_none() { self.begin() } else { Ok(()) }
    }

    /// Turns a challenge down, or withdraws one's own.
    pub fn decline(&mut self, user: UserId) -> Result<(), Refusal> {
        if self.table.clubs.is_some() {
            return self.call_gathering_off(user);
        }
        if self.table.status == Status::Challenge && self.table.roster.player(user).is_ok() {
            self.cancel(Cancellation::Withdrawn);
        } else {
            self.invitee(user)?;
            self.cancel(Cancellation::Declined);
        }
        Ok(())
    }

    fn invitee(&self, user: UserId) -> Result<PlayerId, Refusal> {
        if self.table.status != Status::Challenge {
            self.table.check_lobby()?;
        }
        self.table.invited().find(|&id| self.table.roster[id].user() == Some(user)).ok_or(Refusal::NotInvited)
    }

    pub(super) fn leave_lobby(&mut self, user: UserId) -> Result<(), Refusal> {
        let player = self.table.roster.player(user)?;
        if self.table.clubs.is_some() {
            self.leave_gathering(user);
        } else if self.table.roster.people().count() == 1 {
            self.cancel(Cancellation::Withdrawn);
        } else {
            self.strike(player);
        }
        Ok(())
    }

    pub fn remove_computer(&mut self, user: UserId, side: Side) -> Result<(), Refusal> {
        self.table.check_lobby()?;
        let roster = &self.table.roster;
        roster.player(user)?;
        let computer = roster.team(side).filter(|&id| roster[id].level().is_some()).last();
        self.strike(computer.ok_or(Refusal::NoComputer)?);
        Ok(())
    }

    /// Nothing refers to a player before the start, so they can go without a trace.
    pub(super) fn strike(&mut self, player: PlayerId) {
        self.table.roster.players.remove(usize::from(player.0));
        self.show();
    }

    pub fn start(&mut self, user: UserId, is_moderator: bool) -> Result<(), Refusal> {
        self.table.check_lobby()?;
        if self.table.clubs.is_some() {
            return Err(Refusal::ClubMatch);
        }
        if !is_moderator && self.table.host() != self.table.roster.find(user) {
            return Err(Refusal::NotHost);
        }
        self.begin()
    }

    /// Starts the match with those who are seated.
    pub fn begin(&mut self) -> Result<(), Refusal> {
        if let Some(side) = self.table.roster.vacant_side() {
            return Err(Refusal::SideEmpty(side));
        }
        self.end_gathering();
        let lineup =
            BySide::from_fn(|side| self.table.roster.even_shares(side, self.table.game.seat_order()));
        self.table.roster.lineup = lineup.clone();
        self.table.status = Status::Running;
        self.settle_stakes();
        self.log(Entry::Seats { lineup });
        self.note_activity();
        self.begin_stage();
        self.next_prompt();
        self.send(Audience::Room, Intent::Header);
        Ok(())
    }
}
