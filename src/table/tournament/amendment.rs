//! What moderators can do to a tournament.

use serde::{Deserialize, Serialize};

use super::{Decision, EntrantId, Exit, Format, Ground, Pairing, Refusal, Tournament, TournamentStatus};
use crate::table::{Cancellation, MatchId, UserId};

/// Asked for with people as `P`, and audited with their places, which erasure leaves alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amendment<P> {
    /// Two entrants meet at most once, so they name their pairing.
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

    /// Tries an amendment on a copy. Also counts the later matches, running or played, that it would annul.
    pub fn dry_run(&self, amendment: Amendment<UserId>) -> Result<(Amendment<EntrantId>, usize), Refusal> {
        let mut copy = self.clone();
        let amended = copy.amend(amendment)?;
        let begun = |tournament: &Tournament| tournament.pairings().filter(|it| it.has_begun()).count();
        let before = begun(&copy);
        copy.advance();
        Ok((amended, before - begun(&copy)))
    }

    /// The running matches that an amendment would call off, or have someone forfeit.
    pub fn matches_ended_by(&self, amendment: Amendment<UserId>) -> Vec<MatchId> {
        let mut copy = self.clone();
        let Ok(amended) = copy.amend(amendment) else { return Vec::new() };
        copy.advance();
        let is_forfeited = |pairing: &Pairing| matches!(amended, Amendment::Remove(it) if pairing.has(it));
        let goes_on = |id| copy.pairings().any(|pairing| pairing.live == Some(id) && !is_forfeited(pairing));
        self.live_matches().filter(|&id| !goes_on(id)).collect()
    }

    fn correct(&mut self, [first, second]: [EntrantId; 2], correction: Correction) -> Result<(), Refusal> {
        match self.status {
            TournamentStatus::SignUp => return Err(Refusal::NotStarted),
            TournamentStatus::Cancelled(_) => return Err(Refusal::Over),
            TournamentStatus::Running | TournamentStatus::Finished => {}
        }
        let (decision, excused) = match correction {
            Correction::Win => (Some(Decision::Won(first, Ground::Ruling)), vec![first]),
            Correction::Draw if self.format == Format::Knockout => return Err(Refusal::NoDraws),
            Correction::Draw => (Some(Decision::Drawn), vec![first, second]),
            Correction::PlayAgain => (None, vec![first, second]),
        };
        let is_final =
            |last: &Pairing| self.format == Format::Knockout && last.opponent_of(first) == Some(second);
        let has_left = matches!(self[first].exit, Some(Exit::Withdrew | Exit::Removed));
        if correction == Correction::Win && has_left && self.pairings().last().is_some_and(is_final) {
            return Err(Refusal::ChampionIsOut);
        }
        let mut pairings = self.rounds.iter_mut().flatten();
        let pairing =
            pairings.find(|pairing| pairing.opponent_of(first) == Some(second)).ok_or(Refusal::NotPaired)?;
        *pairing = Pairing { decision, ..Pairing::of(pairing.entrants) };
        excused.into_iter().for_each(|entrant| self.readmit(entrant));
        self.was_corrected |= self.status == TournamentStatus::Finished;
        Ok(())
    }

    /// A no-show whom a moderator excuses gets back the matches that they were never asked to play.
    fn readmit(&mut self, entrant: EntrantId) {
        if self[entrant].exit.take_if(|exit| *exit == Exit::NoShow).is_some() {
            for pairing in self.rounds.iter_mut().flatten().filter(|pairing| pairing.has(entrant)) {
                pairing.decision.take_if(|decision| decision.is_by_default());
            }
        }
    }
}
