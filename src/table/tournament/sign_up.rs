//! Entering a tournament, leaving it, and its start.

use super::{Entrant, Exit, Format, Refusal, Tournament, TournamentStatus, knockout, round_robin};
use crate::table::{Cancellation, Person, Span, Surroundings, Time, UserId, Who};

/// How long a sign-up without a starting time stays open after the last entry.
const PATIENCE: Span = Span::days(2);
const FEWEST_ENTRANTS: usize = 2;
/// What is left of someone who withdrew before the start. The next to join takes their place.
const VACANCY: Entrant = Entrant { who: Who::Erased, exit: Some(Exit::Withdrew) };

impl Tournament {
    pub fn join(&mut self, person: Person, now: Time) -> Result<(), Refusal> {
        self.check_sign_up()?;
        if let Some(known) = self.find(person.user) {
            return Err(if self[known].can_play() { Refusal::AlreadyEntered } else { Refusal::Removed });
        }
        let limit = self.format.most_entrants();
        if self.field().count() >= limit {
            return Err(Refusal::Full { limit });
        }
        let entrant = Entrant { who: Who::Person(person), exit: None };
        match self.entrants.iter_mut().find(|place| **place == VACANCY) {
            Some(place) => *place = entrant,
            None => self.entrants.push(entrant),
        }
        self.active_at = now;
        Ok(())
    }

    pub fn withdraw(&mut self, user: UserId) -> Result<(), Refusal> {
        self.check_open()?;
        let entrant = self.find(user).filter(|&id| self[id].can_play()).ok_or(Refusal::NotEntered)?;
        match self.status {
            TournamentStatus::SignUp => self[entrant] = VACANCY,
            _ => self[entrant].exit = Some(Exit::Withdrew),
        }
        Ok(())
    }

    /// Forgets a person, who first withdraws if the tournament is still open. Their results stay.
    pub fn erase(&mut self, user: UserId) {
        // A refusal only means that there is nothing to withdraw from.
        let _ = self.withdraw(user);
        if let Some(entrant) = self.find(user) {
            self[entrant].who = Who::Erased;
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
        let named = self.entrants.iter_mut().map(|entrant| &mut entrant.who).chain([&mut self.host]);
        named.map(|who| who.rename(present)).filter(|&is_news| is_news).count() > 0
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
        self.draw_lots(world)
    }

    /// When the sign-up closes by itself. A running tournament needs no deadline: its matches have them.
    pub fn deadline(&self) -> Option<Time> {
        (self.status == TournamentStatus::SignUp).then(|| self.starts.unwrap_or(self.active_at + PATIENCE))
    }

    /// A sign-up whose time has come starts if it was meant to and can, and lapses otherwise.
    pub fn ring_alarm(&mut self, world: &mut dyn Surroundings) {
        let is_due = self.deadline().is_some_and(|at| at <= world.now());
        if is_due && (self.starts.is_none() || self.draw_lots(world).is_err()) {
            self.cancel(Cancellation::Expired);
        }
    }

    fn draw_lots(&mut self, world: &mut dyn Surroundings) -> Result<(), Refusal> {
        let mut hat: Vec<_> = self.field().collect();
        if hat.len() < FEWEST_ENTRANTS {
            return Err(Refusal::TooFew);
        }
        self.seeds = (1..=hat.len() as u32).rev().map(|left| hat.remove(world.roll(left) as usize)).collect();
        self.rounds = match self.format {
            Format::Knockout => knockout::rounds(&self.seeds),
            Format::RoundRobin => round_robin::rounds(&self.seeds),
        };
        self.status = TournamentStatus::Running;
        Ok(())
    }

    pub(super) fn check_open(&self) -> Result<(), Refusal> {
        if self.status.is_open() { Ok(()) } else { Err(Refusal::Over) }
    }

    fn check_sign_up(&self) -> Result<(), Refusal> {
        self.check_open()?;
        if self.status == TournamentStatus::SignUp { Ok(()) } else { Err(Refusal::AlreadyStarted) }
    }
}
