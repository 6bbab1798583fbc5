//! From one match to the next: finding what can be played now, and what is still to come.

use super::{
    Decision, EntrantId, Format, Ground, Pairing, Party, Tournament, TournamentStatus, knockout, swiss,
};
use crate::games::{BySide, Side};
use crate::table::{Cancellation, MatchId, WallTime};

/// A match that should start now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub sides: BySide<EntrantId>,
    round: usize,
    index: usize,
}

impl Tournament {
    /// Decides the pairings that need no match, pairs a Swiss round that is due, and finishes a tournament
    /// with nothing left. Each fixture must then be given its match with [`Tournament::begin`].
    pub fn advance(&mut self) -> Vec<Fixture> {
        if !matches!(self.status, TournamentStatus::Running | TournamentStatus::Finished) {
            return Vec::new();
        }
        let mut fixtures = self.settle_pairings();
        while self.has_rounds_to_pair() && self.is_next_round_due() {
            self.rounds.push(swiss::pair(self));
            fixtures = self.settle_pairings();
        }
        let is_over = self.is_all_decided() && !self.has_rounds_to_pair();
        self.status = if is_over { TournamentStatus::Finished } else { TournamentStatus::Running };
        fixtures
    }

    pub fn begin(&mut self, fixture: Fixture, id: MatchId) {
        self.rounds[fixture.round][fixture.index].live = Some(id);
    }

    pub fn cancel(&mut self, why: Cancellation) {
        if self.status.is_open() {
            self.status = TournamentStatus::Cancelled(why);
            self.rounds.iter_mut().flatten().for_each(|pairing| pairing.live = None);
        }
    }

    /// The number of the next round on the calendar, from 0, and its date.
    pub fn next_date(&self) -> Option<(usize, WallTime)> {
        let date = self.dates.get(self.dates_passed).filter(|_| self.status == TournamentStatus::Running)?;
        Some((self.dates_passed, *date))
    }

    /// The pairings that are running or still to come, each with its round.
    pub fn undecided(&self) -> impl Iterator<Item = (usize, &Pairing)> {
        self.pairings_by_round().filter(|(_, it)| it.decision.is_none() && self.status.is_open())
    }

    pub fn pairings_by_round(&self) -> impl Iterator<Item = (usize, &Pairing)> {
        self.rounds
            .iter()
            .enumerate()
            .flat_map(|(round, pairings)| pairings.iter().map(move |it| (round, it)))
    }

    /// The running matches of those who have left, each with their side. An erased person leaves theirs
    /// as they do any other.
    pub fn forfeits(&self) -> Vec<(MatchId, Side)> {
        let forfeit = |pairing: &Pairing| {
            let sides = pairing.sides()?;
            let has_left =
                |&side: &Side| self[sides[side]].has_left() && self[sides[side]].who != Party::Erased;
            pairing.live.zip(Side::BOTH.into_iter().find(has_left))
        };
        self.pairings().filter_map(forfeit).collect()
    }

    fn is_all_decided(&self) -> bool {
        self.pairings().all(|pairing| pairing.decision.is_some())
    }

    fn has_rounds_to_pair(&self) -> bool {
        self.rounds.len() < self.round_count() && self.field().count() > 1
    }

    fn is_next_round_due(&self) -> bool {
        if self.dates.is_empty() { self.is_all_decided() } else { self.rounds.len() < self.dates_passed }
    }

    fn settle_pairings(&mut self) -> Vec<Fixture> {
        let is_knockout = self.format == Format::Knockout;
        let has_calendar = !self.dates.is_empty();
        // Without one, a round robin waits for no round to end, but each entrant plays one match at a time.
        let playing = self.pairings().filter(|pairing| pairing.live.is_some());
        let mut busy: Vec<EntrantId> = playing.flat_map(|pairing| pairing.entrants).flatten().collect();
        let mut fixtures = Vec::new();
        for round in 0..self.rounds.len() {
            for index in 0..self.rounds[round].len() {
                let ready = !is_knockout || knockout::feed(&mut self.rounds, round, index);
                let pairing = &self.rounds[round][index];
                if !ready || pairing.live.is_some() || pairing.decision.is_some() {
                    continue;
                }
                let able = pairing.entrants.map(|entrant| entrant.filter(|&id| self[id].can_play()));
                if let (Some(sides), [Some(_), Some(_)]) = (pairing.sides(), able) {
                    let are_free = is_knockout || !(busy.contains(&sides.red) || busy.contains(&sides.blue));
                    let is_due = if has_calendar { round < self.dates_passed } else { are_free };
                    fixtures.extend(is_due.then_some(Fixture { sides, round, index }));
                    busy.extend([sides.red, sides.blue]);
                } else {
                    let walkover = able[0].or(able[1]).map(|winner| Decision::Won(winner, Ground::Walkover));
                    self.rounds[round][index].decision = Some(walkover.unwrap_or(Decision::Unplayed));
                }
            }
        }
        fixtures
    }
}
