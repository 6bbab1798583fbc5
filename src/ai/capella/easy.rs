//! A beginner: runs for the flag and back, never looks at the reply, and likes big numbers.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::reason::lines_to_goal;
use crate::games::capella::{CardId, Deck, Destination, Flag, Hand, Phase, View};

/// Distances are misjudged by up to this many lines, which now and then means a detour.
const NOISE: f32 = 2.3;
/// How often it notices that its flag is being carried off.
const ALERTNESS: f64 = 0.5;
/// How often it falls for the biggest number in the hand, whatever the small print says.
const GREED: f64 = 0.6;

pub fn card(deck: &Deck, hand: Hand, rng: &mut ChaCha8Rng) -> CardId {
    let biggest_number =
        |&&id: &&CardId| deck[id].trigger.map_or(deck[id].value, |(_, lower)| lower.max(deck[id].value));
    let card = if rng.random_bool(GREED) {
        hand.cards.iter().max_by_key(biggest_number)
    } else {
        hand.cards.choose(rng)
    };
    card.copied().unwrap_or(hand.cards[0])
}

pub fn destination(view: &View, rng: &mut ChaCha8Rng) -> Option<Destination> {
    let board = &view.board;
    let piece = view.mover()?;
    let own = piece.side();
    let chasing = match board.flags[own] {
        Flag::Home => false,
        _ if board.carries(piece) => false,
        _ => board.carries(piece.teammate()) || rng.random_bool(ALERTNESS),
    };
    let judged = view.destinations().into_iter().map(|to| {
        let lines = match chasing {
            true => board.map.distance(to.cell, board.flag_cell(own)),
            false => lines_to_goal(board, piece, to.cell),
        };
        // Even a beginner sees what is right there for the taking.
        let prize = if to.wins || to.takes_flag || to.returns_flag { NOISE } else { 0.0 };
        let for_the_piece = prize - f32::from(lines) + NOISE * rng.random::<f32>();
        (to, if matches!(view.phase, Phase::Push(_)) { -for_the_piece } else { for_the_piece })
    });
    judged
        .max_by(|one, other| one.0.wins.cmp(&other.0.wins).then(one.1.total_cmp(&other.1)))
        .map(|(to, _)| to)
}
