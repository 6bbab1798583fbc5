//! Seats changing hands in a running match: leavers, latecomers, substitutes and reassignments.

use super::roster::Lineup;
use super::{
    Audience, Cancellation, Change, ChannelId, Departure, Dropped, Entry, Intent, OwnSet, Person, PlayerId,
    Presence, Proposal, Refusal, Span, Status, UserId, Verdict, Who,
};
use crate::ai::Level;
use crate::games::{Outcome, Seat, Side};

/// How often someone may come back to a side that they left empty. Each time calls the other side.
const MOST_RETURNS: u8 = 3;

impl Change<'_> {
    /// Joins a lobby, takes an open seat, or asks a captain for a place.
    pub fn join(&mut self, person: Person, side: Side) -> Result<(), Refusal> {
        if self.table.status != Status::Running {
            return self.sit(Who::Person(person), side);
        }
        let player = self.admit(Who::Person(person), side)?;
        if self.table.roster.vacant_side() != Some(side) {
            return self.open_offer(player, Proposal::Join);
        }
        let comer = &mut self.table.roster[player];
        comer.returns += u8::from(comer.presence == Presence::Left);
        if comer.returns > MOST_RETURNS {
            return Err(Refusal::LeftTooOften);
        }
        self.seat_latecomer(player);
        Ok(())
    }

    /// Takes an open seat, and never asks for a place instead.
    pub fn take_seat(&mut self, person: Person, side: Side) -> Result<(), Refusal> {
        self.table.check_running()?;
        if self.table.roster.vacant_side() != Some(side) {
            return Err(Refusal::NoSeatOpen);
        }
        self.join(person, side)
    }

    /// Adds a computer to a lobby, to one's own team, or to a side that everyone has left.
    pub fn add_computer(&mut self, user: UserId, side: Side, level: Level) -> Result<(), Refusal> {
        if self.table.status != Status::Running {
            self.table.roster.player(user)?;
            return self.sit(Who::Computer(level), side);
        }
        let own_side = self.table.roster[self.captain(user)?].side;
        if side != own_side && self.table.roster.vacant_side() != Some(side) {
            return Err(Refusal::NoSeatOpen);
        }
        let computer = self.admit(Who::Computer(level), side)?;
        self.seat_latecomer(computer);
        Ok(())
    }

    /// Leaves a lobby or a match. A computer of the given level takes over, or else a teammate.
    pub fn leave(&mut self, user: UserId, substitute: Option<Level>) -> Result<(), Refusal> {
        match self.table.status {
            Status::Lobby => return self.leave_lobby(user),
            Status::Challenge => return self.decline(user),
            _ => self.table.check_running()?,
        }
        let player = self.table.roster.player(user)?;
        let heir = substitute.map(|level| self.successor(player, Who::Computer(level))).transpose()?;
        self.unseat(player, Departure::Quit, heir);
        Ok(())
    }

    /// A moderator puts someone else in a player's place. Returns them both.
    pub fn replace(&mut self, user: UserId, substitute: Who) -> Result<(PlayerId, PlayerId), Refusal> {
        self.table.check_running()?;
        let player = self.table.roster.player(user)?;
        let heir = self.successor(player, substitute)?;
        self.unseat(player, Departure::Replaced, Some(heir));
        Ok((player, heir))
    }

    /// The captain hands one seat to a teammate. One who would be left with none gets a seat in return.
    pub fn assign(&mut self, user: UserId, index: u8, to: PlayerId) -> Result<(), Refusal> {
        self.table.check_running()?;
        let roster = &self.table.roster;
        let side = roster[self.captain(user)?].side;
        let from = roster.holder(Seat { side, index }).ok_or(Refusal::NotYourSeat)?;
        if !roster.team(side).any(|teammate| teammate == to) {
            return Err(Refusal::NotPlaying);
        }
        let mut lineup = roster.lineup.clone();
        if roster.seats_of(from).count() == 1 {
            let in_return = roster.seats_of(to).next().ok_or(Refusal::LastSeat)?;
            lineup[side][usize::from(in_return.index)] = Some(from);
        }
        lineup[side][usize::from(index)] = Some(to);
        if self.takes_a_secret_away(&lineup) {
            return Err(Refusal::InBattle);
        }
        self.reseat(lineup);
        Ok(())
    }

    /// Forgets a person, who first leaves if the match is still open.
    pub fn erase(&mut self, user: UserId) {
        if self.table.venue.is_direct {
            self.cancel(Cancellation::Abandoned);
            // Discord could tell whose DM it was.
            self.table.venue.channel = ChannelId::NOWHERE;
            self.table.settings.own_set = Some(OwnSet::new("…", false));
        }
        // A refusal only means that there is nothing to leave.
        let _ = self.leave(user, None);
        if let Some(player) = self.table.roster.find(user) {
            self.table.offer.take_if(|offer| offer.by == player);
            self.table.roster[player].who = Who::Erased;
        }
    }

    pub(super) fn captain(&self, user: UserId) -> Result<PlayerId, Refusal> {
        let roster = &self.table.roster;
        let player = roster.player(user)?;
        roster.captain(roster[player].side).filter(|&captain| captain == player).ok_or(Refusal::NotCaptain)
    }

    /// Lists a newcomer for a side that has room.
    fn admit(&mut self, who: Who, side: Side) -> Result<PlayerId, Refusal> {
        let player = self.vet(who, side)?;
        if self.table.has_room(side) { Ok(player) } else { Err(Refusal::SideFull(side)) }
    }

    fn successor(&mut self, player: PlayerId, who: Who) -> Result<PlayerId, Refusal> {
        self.vet(who, self.table.roster[player].side)
    }

    fn vet(&mut self, who: Who, side: Side) -> Result<PlayerId, Refusal> {
        if self.table.keeps_its_players() {
            return Err(Refusal::TournamentMatch);
        }
        self.table.check_membership(&who, side)?;
        let roster = &mut self.table.roster;
        if let Some(known) = who.user().and_then(|user| roster.find(user)) {
            match roster[known].presence {
                Presence::Seated => return Err(Refusal::AlreadySeated),
                Presence::Left if roster[known].side != side => return Err(Refusal::PlayedAgainst(side)),
                Presence::Left | Presence::Outside => {}
            }
        }
        roster.enrol(who, side)
    }

    /// Someone who comes back keeps their strikes.
    fn arrive(&mut self, player: PlayerId) {
        let newcomer = &mut self.table.roster[player];
        let is_new = std::mem::replace(&mut newcomer.presence, Presence::Seated) == Presence::Outside;
        newcomer.is_latecomer |= is_new;
        if is_new {
            self.note_activity();
        }
        self.table.offer.take_if(|offer| offer.by == player);
        self.note(Entry::Joined { player });
    }

    pub(super) fn seat_latecomer(&mut self, player: PlayerId) {
        let side = self.table.roster[player].side;
        if let Some(since) =
            self.table.clocks.vacant_since.take_if(|_| self.table.roster.vacant_side() == Some(side))
        {
            self.end_vacancy(player, self.now - since);
        }
        self.arrive(player);
        let mut lineup = self.table.roster.lineup.clone();
        lineup[side] = self.table.roster.even_shares(side, self.table.game.seat_order());
        // A fighter keeps the piece whose cards they hold, so the shares go round until they do.
        for _ in 1..lineup[side].len() {
            if self.takes_a_secret_away(&lineup) {
                lineup[side].rotate_left(1);
            }
        }
        self.reseat(lineup);
    }

    /// Play starts again, on a board that calls whoever is next. Going away wins nobody any time.
    fn end_vacancy(&mut self, player: PlayerId, length: Span) {
        self.before.new_stage = true;
        let side = self.table.roster[player].side;
        if self.table.roster[player].presence != Presence::Left {
            return;
        }
        let was_their_turn = self.table.awaits_only(side) && !self.table.paused;
        let clocks = &mut self.table.clocks;
        clocks.absence[side].0 += length.0;
        if let Some(clock) = clocks.allowance.clock_mut().filter(|_| was_their_turn) {
            clock.spend(length, self.now);
        }
        if !self.table.awaits_only(side) {
            // The other side could not move meanwhile.
            self.table.clocks.active_at = self.table.clocks.active_at + length;
        }
    }

    fn takes_a_secret_away(&self, lineup: &Lineup) -> bool {
        let roster = &self.table.roster;
        self.table.secret_holders.iter().any(|&(seat, holder)| {
            roster.holder(seat) == Some(holder) && lineup[seat.side][usize::from(seat.index)] != Some(holder)
        })
    }

    /// Takes a player out. Their seats go to `heir`, or to the teammates with the fewest.
    pub(super) fn unseat(&mut self, player: PlayerId, why: Departure, heir: Option<PlayerId>) {
        let seats: Vec<Seat> = self.table.roster.seats_of(player).collect();
        self.play_out_secrets(&seats);
        let side = self.table.roster[player].side;
        self.table.roster[player].presence = Presence::Left;
        self.note(Entry::Left { player, why });
        if self.table.offer.is_some_and(|offer| offer.proposal != Proposal::Join) {
            self.let_offer_lapse();
        }
        if let Some(heir) = heir {
            self.arrive(heir);
        }

        let mut lineup = self.table.roster.lineup.clone();
        for seat in seats {
            let load =
                |teammate: &PlayerId| lineup[side].iter().filter(|held| **held == Some(*teammate)).count();
            lineup[side][usize::from(seat.index)] = heir.or(self.table.roster.team(side).min_by_key(load));
        }
        self.reseat(lineup);
        self.face_empty_seats();
    }

    /// Ends a match that cannot go on, or makes it wait for a new player.
    fn face_empty_seats(&mut self) {
        let roster = &self.table.roster;
        let nobody_left = roster.people().next().is_none();
        match roster.vacant_side() {
            Some(side) if roster.captain(side.opponent()).is_none() => self.cancel(Cancellation::Abandoned),
            Some(side) if nobody_left || self.table.keeps_its_players() => {
                self.conclude(Outcome::Won(side.opponent()), Verdict::Forfeit);
            }
            Some(_) => {
                self.table.clocks.vacant_since.get_or_insert(self.now);
                // The prompt stays, so that the other side's hand works again once the seat is taken.
                self.before.new_stage = true;
                self.show();
            }
            None if nobody_left => self.cancel(Cancellation::Abandoned),
            None => {}
        }
    }

    pub(super) fn reseat(&mut self, lineup: Lineup) {
        let roster = &self.table.roster;
        if lineup == roster.lineup {
            return;
        }
        let seats = Side::BOTH
            .into_iter()
            .flat_map(|side| (0..lineup[side].len() as u8).map(move |index| Seat { side, index }));
        let moving: Vec<Seat> =
            seats.filter(|&seat| roster.holder(seat) != lineup[seat.side][usize::from(seat.index)]).collect();
        self.play_out_secrets(&moving);
        self.drop_orders(Dropped::HandedOver, |_, order| moving.contains(&order.seat));
        self.table.roster.lineup = lineup.clone();
        self.log(Entry::Seats { lineup });
        self.send(Audience::Room, Intent::Header);
        self.show();
    }

    /// A hand is never passed on, so a seat that changes hands first plays its default.
    fn play_out_secrets(&mut self, seats: &[Seat]) {
        for (seat, player) in self.table.secret_holders.clone() {
            if seats.contains(&seat) && self.table.game.awaits().seats().any(|awaited| awaited == seat) {
                self.play_default(super::Decider { player, seat });
            }
        }
    }
}
