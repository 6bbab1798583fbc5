//! The embedded maps and deck.

use std::collections::BTreeSet;

use super::usual_cards;
use crate::games::Side;
use crate::games::capella::{Board, BuiltInMap, Card, Deck, Kind, Piece};

#[test]
fn every_map_is_connected_and_always_leaves_a_move() {
    for map in BuiltInMap::ALL.map(BuiltInMap::map) {
        for cell in map.cells() {
            let neighbours = map.neighbours(cell);
            assert!(map.distance(cell, map.base(Side::Red)) < u8::MAX, "{map:?} {cell}");
            assert!(neighbours.len() <= 5, "{map:?} {cell}");
            assert!(neighbours.iter().filter(|&&to| !map.is_base(to)).count() >= 2, "{map:?} {cell}");
            assert!(
                neighbours.is_sorted_by(|one, next| one < next) && !neighbours.contains(&cell),
                "{map:?} {cell}"
            );
        }
    }
}

#[test]
fn no_line_joins_the_two_territories() {
    for map in BuiltInMap::ALL.map(BuiltInMap::map) {
        for line in map.lines() {
            let [one, other] = line.map(|cell| map.territory(cell));
            assert!(one.is_none() || other.is_none() || one == other, "{map:?} {line:?}");
        }
    }
}

#[test]
fn bases_and_starts_are_different_cells_of_their_own_territory() {
    for map in BuiltInMap::ALL.map(BuiltInMap::map) {
        let board = Board::new(map);
        let bases = Side::BOTH.map(|side| (side, map.base(side)));
        let places: Vec<_> =
            Piece::ALL.map(|piece| (piece.side(), board.cell(piece))).into_iter().chain(bases).collect();
        assert!(places.iter().all(|&(side, cell)| map.territory(cell) == Some(side)));
        assert_eq!(places.iter().collect::<BTreeSet<_>>().len(), 6);
    }
}

#[test]
fn a_maneuver_always_scores_one() {
    let maneuvers: Vec<Card> = usual_cards().filter(|card| card.kind == Kind::Maneuver).collect();
    assert!(!maneuvers.is_empty());
    assert!(maneuvers.iter().all(|card| usual_cards().all(|opposing| card.score_against(&opposing) == 1)));
}

#[test]
fn each_card_is_drawn_as_often_as_its_weight_says() {
    let total: u32 = usual_cards().map(|card| u32::from(card.weight)).sum();
    let draw = |ticket| {
        Deck::usual().draw(&mut |sides| {
            assert_eq!(sides, total);
            ticket
        })
    };
    for card in usual_cards() {
        assert_eq!((0..total).filter(|&ticket| draw(ticket) == card.id).count(), usize::from(card.weight));
    }
}
