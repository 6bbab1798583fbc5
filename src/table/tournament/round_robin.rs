//! A round robin's schedule and its table.

use std::cmp::Reverse;

use super::{Decision, EntrantId, Exit, Pairing, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: EntrantId,
    pub won: u32,
    pub drawn: u32,
    /// Counts matches without a result too, since they score the same.
    pub lost: u32,
}

impl Standing {
    pub fn half_points(self) -> u32 {
        2 * self.won + self.drawn
    }
}

/// The circle method: one place stays while the others turn. Everyone plays Red about half the time.
pub(super) fn rounds(seeds: &[EntrantId]) -> Vec<Vec<Pairing>> {
    let turning = seeds.len().next_multiple_of(2) - 1;
    let round = |round: usize| {
        let still = if round.is_multiple_of(2) { [round, turning] } else { [turning, round] };
        let others = (1..=turning / 2).map(move |step| {
            let ahead = (round + step) % turning;
            let behind = (round + turning - step) % turning;
            if step.is_multiple_of(2) { [ahead, behind] } else { [behind, ahead] }
        });
        let pairs =
            std::iter::once(still).chain(others).map(|pair| pair.map(|seed| seeds.get(seed).copied()));
        // With an odd number, whoever meets the place that stays has the round off.
        pairs.filter(|pair| !pair.contains(&None)).map(Pairing::of).collect()
    };
    (0..turning).map(round).collect()
}

impl Tournament {
    /// By points, then points among those level, then Sonneborn–Berger, then the lot. Those who are out come
    /// after all the others, and the removed last of all.
    pub fn standings(&self) -> Vec<Standing> {
        let mut table: Vec<Standing> = self.seeds.iter().map(|&entrant| self.standing(entrant)).collect();
        table.sort_by_cached_key(|standing| {
            let entrant = standing.entrant;
            let points = standing.half_points();
            let mut among_equals = 0;
            let mut strength = 0;
            for (opponent, scored) in self.scores(entrant) {
                let theirs = self.standing(opponent).half_points();
                among_equals += if theirs == points { scored } else { 0 };
                strength += scored * theirs;
            }
            let exit = self[entrant].exit;
            (exit.is_some(), exit == Some(Exit::Removed), Reverse((points, among_equals, strength)))
        });
        table
    }

    fn standing(&self, entrant: EntrantId) -> Standing {
        let count = |halves| self.scores(entrant).filter(|&(_, scored)| scored == halves).count() as u32;
        Standing { entrant, won: count(2), drawn: count(1), lost: count(0) }
    }

    /// Each opponent so far, and the half points scored against them.
    fn scores(&self, entrant: EntrantId) -> impl Iterator<Item = (EntrantId, u32)> {
        self.pairings().filter_map(move |pairing| {
            let halves = match pairing.decision? {
                Decision::Won(winner, _) if winner == entrant => 2,
                Decision::Drawn => 1,
                Decision::Won(..) | Decision::Void | Decision::Unplayed => 0,
            };
            Some((pairing.opponent_of(entrant)?, halves))
        })
    }
}
