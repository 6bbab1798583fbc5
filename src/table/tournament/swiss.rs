//! Pairing a Swiss round: every possible meeting has a cost, and the cheapest set that seats everyone is taken.

use std::cmp::Reverse;
use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use super::{EntrantId, Pairing, Tournament};
use crate::games::Side;

/// Each cost outweighs any sum of those below it.
const REPEAT: i128 = 1 << 80;
const LOPSIDED_SIDES: i128 = 1 << 64;
const SCORE_GAP: i128 = 1 << 40;
const SAME_SIDE_DUE: i128 = 1 << 24;
/// More than any one meeting costs. The matching wants weights, of which more is better.
const CEILING: i128 = 1 << 90;

/// An entrant's tournament so far.
struct Candidate {
    id: EntrantId,
    half_points: u32,
    /// `None` for a bye.
    opponents: Vec<Option<EntrantId>>,
    /// Matches as Red, less those as Blue.
    lean: i32,
    last_side: Option<Side>,
}

/// Enough to leave one entrant who has won them all.
pub(super) fn usual_rounds(entrants: usize) -> usize {
    entrants.next_power_of_two().ilog2() as usize
}

/// The next round, leaders first and any bye last.
pub(super) fn pair(tournament: &Tournament) -> Vec<Pairing> {
    let able = tournament.seeds.iter().filter(|&&id| tournament[id].can_play());
    let mut field: Vec<Candidate> = able.map(|&id| Candidate::of(tournament, id)).collect();
    field.sort_by_key(|candidate| Reverse(candidate.half_points));

    // With an odd number, whoever meets the place after the last has the bye.
    let places = field.len().next_multiple_of(2);
    let meetings = (0..places).flat_map(|upper| (upper + 1..places).map(move |lower| (upper, lower)));
    let weighed =
        meetings.map(|(upper, lower)| (upper as u32, lower as u32, CEILING - cost(&field, upper, lower)));
    let graph = UnGraph::<(), i128>::from_edges(weighed);
    let Ok(matching) = max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);

    let mut pairs: Vec<_> =
        matching.into_iter().map(|(one, other)| (one.min(other), one.max(other))).collect();
    pairs.sort_unstable_by_key(|&(upper, lower)| (lower == field.len(), upper));
    let seat = |(number, (upper, lower)): (usize, (usize, usize))| {
        let upper = &field[upper];
        let Some(lower) = field.get(lower) else { return Pairing::of([Some(upper.id), None]) };
        // Where neither is owed a side, the upper entrants take turns down the list.
        let upper_is_red = (upper.claim_to_red(), number.is_multiple_of(2)) > (lower.claim_to_red(), false);
        Pairing::of(if upper_is_red { [upper.id, lower.id] } else { [lower.id, upper.id] }.map(Some))
    };
    pairs.into_iter().enumerate().map(seat).collect()
}

/// Of the meeting of those in these two places of the `field`.
fn cost(field: &[Candidate], upper: usize, lower: usize) -> i128 {
    let one = &field[upper];
    let repeats = |opponent| one.opponents.iter().filter(|&&met| met == opponent).count() as i128 * REPEAT;
    let gap = |other: &Candidate| i128::from(one.half_points - other.half_points).pow(2) * SCORE_GAP;
    let Some(other) = field.get(lower) else {
        // The bye is for the last who has had none, whatever that does to the gaps above.
        return repeats(None) + gap(&field[field.len() - 1]) * 4 + ((lower - upper) as i128).pow(2);
    };
    // One of two who lean the same way will lean further.
    let shared_lean = if one.lean * other.lean > 0 { one.lean.abs().min(other.lean.abs()) } else { 0 };
    let is_same_side_due = one.last_side.is_some() && one.claim_to_red() == other.claim_to_red();
    let sides = match shared_lean {
        2.. => i128::from(shared_lean) * LOPSIDED_SIDES,
        1 => 2 * SAME_SIDE_DUE,
        _ => i128::from(is_same_side_due) * SAME_SIDE_DUE,
    };
    // Among equals the upper half meets the lower, so that the top seeds meet last.
    let equals = field.iter().filter(|it| it.half_points == one.half_points).count();
    let distance = if one.half_points == other.half_points { equals / 2 } else { 1 };
    repeats(Some(other.id)) + sides + gap(other) + ((lower - upper).abs_diff(distance) as i128).pow(2)
}

impl Candidate {
    fn of(tournament: &Tournament, id: EntrantId) -> Candidate {
        let own: Vec<&Pairing> = tournament.pairings().filter(|pairing| pairing.has(id)).collect();
        let sides = || own.iter().filter_map(|pairing| pairing.side_of(id));
        Candidate {
            id,
            // A match that goes on is paired as a draw.
            half_points: own.iter().map(|pairing| pairing.half_points(id).unwrap_or(1)).sum(),
            opponents: own.iter().map(|pairing| pairing.opponent_of(id)).collect(),
            lean: sides().map(|side| if side == Side::Red { 1 } else { -1 }).sum(),
            last_side: sides().next_back(),
        }
    }

    /// Of two, whoever has the greater plays Red.
    fn claim_to_red(&self) -> (i32, i32) {
        (-self.lean, self.last_side.map_or(0, |side| if side == Side::Blue { 1 } else { -1 }))
    }
}
