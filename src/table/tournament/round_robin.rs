//! A round robin's schedule.

use super::{EntrantId, Pairing};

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
