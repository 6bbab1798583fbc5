//! What moderators can do to a tournament.

use serde::{Deserialize, Serialize};

use super::{
    Decision, Edition, EntrantId, Exit, Format, Ground, Pairing, Refusal, Tournament, TournamentStatus,
};
use crate::games::Outcome;
use crate::table::{Cancellation, MatchId, UserId};

/// Asked for with people as `P`, and audited with their places, which erasure leaves alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amendment<P> {
    /// The two name their latest pairing. A club is named by any of its members.
    Correct([P; 2], Correction),
    Remove(P),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Correction {
    /// For the first of the two.
    Win,
    Draw,
    PlayAgain,
}

/// What else a change would bring about.
#[derive(Clone, Debug, Default)]
pub struct Consequences {
    /// How many later matches, running or played, would no longer count.
    pub annulled: usize,
    /// The running matches that would be called off or forfeited.
    pub ended: Vec<MatchId>,
    pub dethrones: bool,
}

impl Tournament {
    pub fn amend(&mut self, amendment: Amendment<UserId>) -> Result<Amendment<EntrantId>, Refusal> {
        let find = |user| self.find(user).ok_or(Refusal::NotAnEntrant);
        match amendment {
            Amendment::Correct([first, second], correction) => {
                let pair = [find(first)?, find(second)?];
                self.correct(pair, correction)?;
                Ok(Amendment::Correct(pair, correction))
            }
            Amendment::Remove(user) => {
                self.check_open()?;
                let entrant = find(user)?;
                self[entrant].exit = Some(Exit::Removed);
                Ok(Amendment::Remove(entrant))
            }
            Amendment::Cancel => {
                self.check_open()?;
                self.cancel(Cancellation::Moderator);
                Ok(Amendment::Cancel)
            }
        }
    }

    /// Gives the pairing that this closed match decided its new result, or none. If it decided none, or the
    /// tournament was cancelled, nothing changes.
    pub fn correct_match(&mut self, id: MatchId, outcome: Option<Outcome>) -> Result<(), Refusal> {
        let found = self.last_pairing(|pairing| pairing.played == Some(id));
        let Some(place) = found.filter(|_| !matches!(self.status, TournamentStatus::Cancelled(_))) else {
            return Ok(());
        };
        let sides = self.rounds[place.0][place.1].sides().ok_or(Refusal::NotPaired)?;
        let decision = match outcome {
            Some(Outcome::Won(side)) => Decision::Won(sides[side], Ground::Ruling),
            Some(Outcome::Draw) => Decision::Drawn,
            None => Decision::Void,
        };
        self.rule(place, Some(decision))
    }

    /// The closed match whose result an amendment changes, and its new one.
    pub fn match_corrected_by(&self, amendment: Amendment<UserId>) -> Option<(MatchId, Option<Outcome>)> {
        let Amendment::Correct([first, second], correction) = amendment else { return None };
        let first = self.find(first)?;
        let (round, index) = self.meeting_of([first, self.find(second)?])?;
        let pairing = &self.rounds[round][index];
        let outcome = match correction {
            Correction::Win => Some(Outcome::Won(pairing.side_of(first)?)),
            Correction::Draw => Some(Outcome::Draw),
            Correction::PlayAgain => None,
        };
        Some((pairing.played?, outcome))
    }

    /// Tries a change on a copy.
    pub fn dry_run<T>(
        &self,
        edit: impl FnOnce(&mut Tournament) -> Result<T, Refusal>,
    ) -> Result<(T, Consequences), Refusal> {
        let mut copy = self.clone();
        let value = edit(&mut copy)?;
        let begun = |tournament: &Tournament| tournament.pairings().filter(|it| it.has_begun()).count();
        let before = begun(&copy);
        copy.advance();
        let dropped = self.live_matches().filter(|&id| copy.live_matches().all(|live| live != id));
        let ended = dropped.chain(copy.forfeits().into_iter().map(|(id, _)| id)).collect();
        let dethrones = self.champion().is_some_and(|champion| copy.champion() != Some(champion));
        Ok((value, Consequences { annulled: before - begun(&copy), ended, dethrones }))
    }

    fn correct(&mut self, pair: [EntrantId; 2], correction: Correction) -> Result<(), Refusal> {
        match self.status {
            TournamentStatus::SignUp => return Err(Refusal::NotStarted),
            TournamentStatus::Cancelled(_) => return Err(Refusal::Over),
            TournamentStatus::Running | TournamentStatus::Finished => {}
        }
        let decision = match correction {
            Correction::Win => Some(Decision::Won(pair[0], Ground::Ruling)),
            Correction::Draw => Some(Decision::Drawn),
            Correction::PlayAgain => None,
        };
        self.rule(self.meeting_of(pair).ok_or(Refusal::NotPaired)?, decision)
    }

    /// Without a decision, the pairing is played again.
    fn rule(&mut self, (round, index): (usize, usize), decision: Option<Decision>) -> Result<(), Refusal> {
        let winner = decision.and_then(Decision::winner);
        if self.format == Format::Knockout {
            if decision == Some(Decision::Drawn) {
                return Err(Refusal::NoDraws);
            } else if round + 1 == self.rounds.len() && winner.is_some_and(|it| self[it].has_left()) {
                return Err(Refusal::ChampionIsOut);
            }
        }
        let pairing = &mut self.rounds[round][index];
        let excused = if winner.is_some() { [winner, None] } else { pairing.entrants };
        pairing.absent.retain(|&entrant| !excused.contains(&Some(entrant)));
        pairing.live = None;
        pairing.decision = decision;
        if decision.is_none() {
            *pairing = Pairing::of(pairing.entrants);
        }
        excused.into_iter().flatten().for_each(|entrant| self.readmit(entrant));
        self.was_corrected |= self.status == TournamentStatus::Finished;
        Ok(())
    }

    fn meeting_of(&self, [first, second]: [EntrantId; 2]) -> Option<(usize, usize)> {
        self.last_pairing(|pairing| pairing.opponent_of(first) == Some(second))
    }

    /// Its round, and its place in that.
    fn last_pairing(&self, wanted: impl Fn(&Pairing) -> bool) -> Option<(usize, usize)> {
        let mut rounds = self.rounds.iter().enumerate().rev();
        rounds.find_map(|(round, pairings)| Some((round, pairings.iter().position(&wanted)?)))
    }

    /// A no-show whom a moderator excuses gets back the matches that they were never asked to play.
    fn readmit(&mut self, entrant: EntrantId) {
        let is_excused = self.edition == Edition::First || !self.has_missed_two_in_a_row(entrant);
        if self[entrant].exit.take_if(|exit| is_excused && *exit == Exit::NoShow).is_some() {
            for pairing in self.rounds.iter_mut().flatten().filter(|pairing| pairing.has(entrant)) {
                pairing.decision.take_if(|decision| decision.is_by_default());
            }
        }
    }
}
