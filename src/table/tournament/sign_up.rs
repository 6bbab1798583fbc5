//! Entering a tournament, leaving it, and its start.

use std::cmp::Reverse;

use super::{
    Edition, Entrant, EntrantId, Exit, Format, Party, Refusal, Seeding, Tournament, TournamentStatus,
    knockout, round_robin, swiss,
};
use crate::table::{Cancellation, Person, Span, Surroundings, Time, UserId, WallTime, Who};

/// How long a sign-up without a starting time stays open after the last entry.
const PATIENCE: Span = Span::days(2);
const FEWEST_ENTRANTS: usize = 2;
/// What is left of someone who withdrew before the start. The next to join takes their place.
const VACANCY: Entrant = Entrant { who: Party::Erased, exit: Some(Exit::Withdrew) };

impl Tournament {
    pub fn join(&mut self, who: Party, now: Time) -> Result<(), Refusal> {
        self.check_sign_up()?;
        if let Some(known) = who.people().first().and_then(|person| self.find(person.user)) {
            return Err(if self[known].can_play() { Refusal::AlreadyEntered } else { Refusal::Removed });
        }
        let limit = self.format.most_entrants();
        if self.field().count() >= limit {
            return Err(Refusal::Full { limit });
        }
        let entrant = Entrant { who, exit: None };
        match self.entrants.iter_mut().find(|place| **place == VACANCY) {
            Some(place) => *place = entrant,
            None => self.entrants.push(entrant),
        }
        self.active_at = now;
        Ok(())
    }

    /// A person withdraws themselves, and a captain their club.
    pub fn withdraw(&mut self, user: UserId) -> Result<(), Refusal> {
        self.check_open()?;
        let entrant = self.find(user).filter(|&id| self[id].can_play()).ok_or(Refusal::NotEntered)?;
        if self[entrant].who.club().is_some_and(|club| !club.is_led_by(user)) {
            return Err(Refusal::CaptainsOnly);
        }
        self.take_out(entrant);
        Ok(())
    }

    pub fn take_out(&mut self, entrant: EntrantId) {
        match self.status {
            _ if self[entrant].has_left() => {}
            TournamentStatus::SignUp => self[entrant] = VACANCY,
            TournamentStatus::Running => self[entrant].exit = Some(Exit::Withdrew),
            TournamentStatus::Finished | TournamentStatus::Cancelled(_) => {}
        }
    }

    /// Forgets a person, who first withdraws if the tournament is still open. Their results stay.
    pub fn erase(&mut self, user: UserId) {
        if let Some(entrant) = self.find(user).filter(|_| !self.terms.is_for_clubs) {
            self.take_out(entrant);
            self[entrant].who = Party::Erased;
        }
        if self.is_host(user) {
            self.host = Who::Erased;
            // Or erasing oneself would be a way round the limit for one host.
            if self.status == TournamentStatus::SignUp && self.field().next().is_none() {
                self.cancel(Cancellation::Withdrawn);
            }
        }
    }

    /// Takes in what someone is called now. Returns whether that is news.
    pub fn rename(&mut self, present: &Person) -> bool {
        let mut is_news = self.host.rename(present);
        for entrant in &mut self.entrants {
            if let Party::Person(person) = &mut entrant.who {
                is_news |= person.rename(present);
            }
        }
        is_news
    }

    pub fn start(
        &mut self,
        user: UserId,
        is_moderator: bool,
        world: &mut dyn Surroundings,
    ) -> Result<(), Refusal> {
        self.check_sign_up()?;
        if !is_moderator && !self.is_host(user) {
            return Err(Refusal::NotHost);
        }
        self.draw_up(world)
    }

    /// When the sign-up closes by itself.
    pub fn deadline(&self) -> Option<Time> {
        (self.status == TournamentStatus::SignUp).then(|| self.starts.unwrap_or(self.active_at + PATIENCE))
    }

    /// A round whose date has come begins. A sign-up whose time has come starts if it was meant to and can,
    /// and lapses otherwise.
    pub fn ring_alarm(&mut self, world: &mut dyn Surroundings) {
        self.turn_the_calendar(world.wall_time());
        let is_due = self.deadline().is_some_and(|at| at <= world.now());
        if is_due && (self.starts.is_none() || self.draw_up(world).is_err()) {
            self.cancel(Cancellation::Expired);
        }
    }

    fn draw_up(&mut self, world: &mut dyn Surroundings) -> Result<(), Refusal> {
        let mut hat: Vec<_> = self.field().collect();
        if hat.len() < FEWEST_ENTRANTS {
            return Err(Refusal::TooFew);
        }
        let mut seeds: Vec<_> =
            (1..=hat.len() as u32).rev().map(|left| hat.remove(world.roll(left) as usize)).collect();
        if self.terms.seeding == Seeding::Rating {
            seeds.sort_by_cached_key(|&entrant| Reverse(self.rating_of(entrant, world)));
        }
        match self.format {
            Format::Knockout => self.rounds = knockout::rounds(&seeds),
            Format::RoundRobin => self.rounds = round_robin::rounds(&seeds),
            Format::Swiss => self.terms.rounds = self.terms.rounds.or(Some(swiss::usual_rounds(seeds.len()))),
        }
        self.seeds = seeds;
        self.edition = Edition::Second;
        self.status = TournamentStatus::Running;
        self.dates = self.calendar(world);
        self.turn_the_calendar(world.wall_time());
        Ok(())
    }

    fn rating_of(&self, entrant: EntrantId, world: &dyn Surroundings) -> i32 {
        let people = self[entrant].who.people();
        let points =
            people.iter().map(|it| world.rating(it.user, self.venue.guild, self.game.name()).points());
        points.sum::<i32>() / people.len().max(1) as i32
    }

    /// Rounds that are days apart keep their hour in the creator's time zone.
    fn calendar(&self, world: &dyn Surroundings) -> Vec<WallTime> {
        let Some(Span(interval)) = self.terms.round_time else { return Vec::new() };
        let host = self.host.user().map(|host| world.preferences(host)).unwrap_or_default();
        let date =
            |round| host.availability.chosen_routine().later(world.wall_time(), Span(interval * round));
        (0..self.round_count() as i64).map(date).collect()
    }

    /// One round at a time, so that those which an outage has left overdue hold up no move.
    fn turn_the_calendar(&mut self, now: WallTime) {
        self.dates_passed += usize::from(self.next_date().is_some_and(|(_, date)| date <= now));
    }

    pub(super) fn check_open(&self) -> Result<(), Refusal> {
        if self.status.is_open() { Ok(()) } else { Err(Refusal::Over) }
    }

    fn check_sign_up(&self) -> Result<(), Refusal> {
        self.check_open()?;
        if self.status == TournamentStatus::SignUp { Ok(()) } else { Err(Refusal::AlreadyStarted) }
    }
}
