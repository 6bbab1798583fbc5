//! What holds in every match, and move counts as a net under the rest.

use serde_json::json;

use super::{random_match, usual_ids};
use crate::games::capella::{Action, BuiltInMap, Capella, Event, Hand, Phase, Piece};
use crate::games::{Game, Side};

fn states() -> impl Iterator<Item = (Capella, Vec<Event>)> {
    BuiltInMap::ALL.into_iter().flat_map(|map| (0..40).flat_map(move |seed| random_match(map, seed)))
}

#[test]
fn nobody_but_a_fighter_sees_any_difference_when_its_cards_change() {
    let mut compared = 0;
    for (game, _) in states() {
        let (Phase::Battle(hands), Some(fighters)) = (game.phase, game.fighters()) else { continue };
        for (side, card) in Side::BOTH.into_iter().flat_map(|side| usual_ids().map(move |card| (side, card)))
        {
            let mut swapped = hands;
            swapped[side] =
                hands[side].map(|hand| Hand { cards: [card; 3], played: hand.played.and(Some(card)) });
            let other = Capella { phase: Phase::Battle(swapped), ..game.clone() };
            assert_eq!(other.view(None), game.view(None));
            for seat in Piece::ALL.map(Piece::seat) {
                if seat == fighters.of(side).seat() {
                    assert_eq!(other.view(Some(seat)).hand(), swapped[side]);
                } else {
                    assert_eq!(other.view(Some(seat)), game.view(Some(seat)));
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 10_000);
}

#[test]
fn a_deal_or_a_pick_is_told_to_its_fighter_alone() {
    for event in states().flat_map(|(_, events)| events) {
        let holder = match event {
            Event::Dealt { fighter, .. } | Event::Played { fighter, .. } => Some(fighter.seat()),
            _ => None,
        };
        assert_eq!(Capella::traits(&event).audience, holder);
    }
}

#[test]
fn every_awaited_seat_has_a_legal_default() {
    for (game, _) in states() {
        for seat in game.awaits().seats() {
            let (mut next, action) = (game.clone(), game.default_action(seat).unwrap());
            assert_eq!(next.apply(action, &mut |_| {}), Ok(()));
            assert!(Capella::side_of(&action).is_none_or(|side| side == seat.side));
        }
    }
}

/// Counts the ways to take `depth` actions. Every deal is the same hand, which can win, tie or lose.
fn perft(game: Capella, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut actions: Vec<Action> =
        Vec::from_iter(game.placeholder().map(|deal| format!("{deal} hull laser laser").parse().unwrap()));
    game.each_action(|action| actions.push(action));
    let after = |action| {
        let mut next = game.clone();
        next.apply(action, &mut |_| {}).unwrap();
        perft(next, depth - 1)
    };
    actions.into_iter().map(after).sum()
}

#[test]
fn the_numbers_of_openings_stay_what_they_are() {
    let counts = |map: BuiltInMap| {
        [2, 5, 8, 11].map(|depth| perft(Capella::start(&json!({ "map": map }), None).unwrap(), depth))
    };
    assert_eq!(counts(BuiltInMap::Skirmish), [8, 344, 8_056, 212_844]);
    assert_eq!(counts(BuiltInMap::Classic), [8, 392, 17_894, 899_422]);
}
