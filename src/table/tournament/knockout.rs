//! A knockout's bracket.

use super::{EntrantId, Pairing};

/// Every round, the later ones still empty. The first seeds get the byes, spread over the bracket.
pub(super) fn rounds(seeds: &[EntrantId]) -> Vec<Vec<Pairing>> {
    let mut order = vec![0];
    while order.len() < seeds.len() {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    let first = order.chunks(2).map(|pair| Pairing::of([0, 1].map(|place| seeds.get(pair[place]).copied())));
    let next = |round: &Vec<Pairing>| (round.len() > 1).then(|| vec![Pairing::default(); round.len() / 2]);
    std::iter::successors(Some(first.collect()), next).collect()
}

/// Seats the winners of the two pairings before this one, and says whether both of those are decided.
/// Whatever other entrants did here no longer counts: that is how a correction reaches later rounds.
pub(super) fn feed(rounds: &mut [Vec<Pairing>], round: usize, index: usize) -> bool {
    let Some(earlier) = round.checked_sub(1) else { return true };
    let feeders = [0, 1].map(|place| &rounds[earlier][2 * index + place]);
    let entrants = feeders.map(Pairing::winner);
    let ready = feeders.iter().all(|fed| fed.decision.is_some());
    let pairing = &mut rounds[round][index];
    if pairing.entrants != entrants || !ready {
        *pairing = Pairing::of(entrants);
    }
    ready
}
