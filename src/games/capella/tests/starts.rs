//! Which options and starts a record may have (C24, C25).

use serde_json::{Value, json};

use super::{position, start, with};
use crate::games::Game;
use crate::games::capella::{BuiltInMap, Capella};

fn phased(cells: &str, red_flag: &str, blue_flag: &str, phase: Value) -> Value {
    let turns = i32::from(phase.get("won").is_some());
    with(with(position(cells, red_flag, blue_flag), "phase", phase), "turns", json!(turns))
}

fn plain() -> Value {
    position("b1 b3 d3 d1", "home", "home")
}

fn battle(red: Value, blue: Value) -> Value {
    phased("c3 b3 c3 d1", "home", "home", json!({ "battle": { "red": red, "blue": blue } }))
}

#[track_caller]
fn refused(position: Value, cause: &str) {
    let message = start(&position).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[track_caller]
fn accepted(position: Value) {
    assert_eq!(start(&position).unwrap().position(), position);
}

#[test]
fn the_map_is_classic_unless_named_and_other_options_are_ignored() {
    let map = |options| Capella::start(&options, None).ok().and_then(|game| game.board.map.built_in);
    assert_eq!(map(json!(null)), Some(BuiltInMap::Classic));
    assert_eq!(map(json!({ "map": "skirmish", "goals": 3 })), Some(BuiltInMap::Skirmish));
    assert_eq!([json!({ "map": "Classic" }), json!({ "map": null }), json!([])].map(map), [None; 3]);
}

#[test]
fn a_position_has_exactly_its_keys_and_shapes() {
    let mut toss = with(plain(), "phase", json!("toss"));
    toss.as_object_mut().unwrap().remove("first");
    refused(toss, "missing");
    refused(with(plain(), "score", json!(0)), "unknown field");
    refused(with(plain(), "flags", json!(["home", "home"])), "shape");
    refused(with(plain(), "phase", json!({ "move": null })), "shape");
    refused(with(plain(), "turns", json!(1.5)), "1.5");
    refused(with(plain(), "pieces", json!({ "red1": "b1" })), "red2 has no cell");
    refused(battle(json!({ "hand": ["net", "net", "net"] }), json!(null)), "missing");
    refused(position("b1 b3 d3 g1", "home", "home"), "no cell g1");
    refused(position("b1 b3 d3 d1", "b4", "home"), "no cell b4");
}

#[test]
fn first_and_turns_must_fit_the_phase() {
    let toss = with(plain(), "phase", json!("toss"));
    refused(toss.clone(), "first");
    refused(with(plain(), "first", json!(null)), "first");
    refused(with(with(toss, "first", json!(null)), "turns", json!(1)), "turns");
    accepted(with(plain(), "turns", json!(119)));
    refused(with(plain(), "turns", json!(120)), "turns");
    refused(with(plain(), "phase", json!("draw")), "turns");
    refused(with(position("b1 b3 d3 d1", "home", "red1"), "phase", json!({ "won": "red" })), "turns");
}

#[test]
fn pieces_share_a_cell_only_to_fight_or_to_win() {
    refused(position("b1 b1 d3 d1", "home", "home"), "teammates");
    refused(position("c3 b3 c3 d1", "home", "home"), "winning carrier");
    accepted(phased("b1 b3 b1 d1", "home", "red1", json!({ "won": "red" })));
    refused(phased("b1 b3 b3 d1", "home", "red1", json!({ "won": "red" })), "winning carrier");
    refused(phased("b1 c3 c3 d1", "home", "home", json!({ "push": "blue1" })), "active piece");
    refused(phased("c3 c4 c3 c4", "home", "home", json!({ "push": "blue1" })), "no others");
    refused(phased("c3 b3 c3 d1", "home", "home", json!({ "push": "blue2" })), "not in the battle");
}

#[test]
fn a_second_retreat_names_an_enemy_who_stands_alone() {
    accepted(phased("b1 b3 c3 d1", "home", "home", json!({ "retreat": "blue2" })));
    refused(phased("b1 b3 c3 d1", "home", "home", json!({ "retreat": "red2" })), "teammate");
    refused(phased("c3 b3 c3 d1", "home", "home", json!({ "retreat": "blue1" })), "no pieces may share");
}

#[test]
fn only_a_fighter_who_has_left_may_be_on_a_base_or_have_picked_up_a_flag() {
    accepted(phased("e1 b3 d2 d1", "home", "red1", json!({ "retreat": "blue1" })));
    refused(phased("d2 b3 e1 d1", "home", "home", json!({ "retreat": "blue1" })), "base");
    refused(phased("e1 b3 e1 d1", "home", "red1", json!({ "push": "blue1" })), "base");
    accepted(phased("c3 b3 c3 d1", "home", "red1", json!({ "push": "blue1" })));
    refused(phased("c3 b3 c3 d1", "home", "red1", json!({ "push": "red1" })), "awaits");
    refused(phased("c3 b3 c3 d1", "blue1", "home", json!({ "retreat": "red1" })), "awaits");
}

#[test]
fn a_carrier_is_an_enemy_and_is_home_only_as_the_winner() {
    refused(position("c3 b3 d3 d1", "red1", "home"), "its own flag");
    refused(position("b1 b3 d3 d1", "home", "red1"), "has not won");
    refused(phased("c3 b3 d3 d1", "home", "red1", json!({ "won": "red" })), "winner's carrier");
    refused(phased("b1 b3 d3 d1", "blue1", "red1", json!({ "won": "red" })), "winner's carrier");
}

#[test]
fn a_loose_flag_lies_where_play_could_have_left_it() {
    refused(position("e1 b3 d3 d1", "home", "home"), "stands on the blue flag");
    refused(position("b1 b3 d3 d1", "a1", "home"), "on a base");
    refused(position("b1 b3 d3 d1", "d2", "home"), "enemy's territory");
    refused(position("b1 b3 d3 d1", "b1", "home"), "under a piece");
    refused(phased("c3 b3 c3 d1", "c3", "home", json!({ "push": "red1" })), "under a piece");
    accepted(phased("c3 b3 c3 d1", "c3", "c3", json!({ "retreat": "red1" })));
    refused(phased("c2 b3 c3 d1", "c2", "home", json!({ "retreat": "blue1" })), "under a piece");
}

#[test]
fn hands_are_sorted_dealt_in_order_and_at_most_one_is_played() {
    let hand = |played: Value| json!({ "hand": ["drill", "net", "net"], "played": played });
    accepted(battle(hand(json!(null)), hand(json!("net"))));
    refused(battle(json!({ "hand": ["net", "drill", "net"], "played": null }), json!(null)), "ascending");
    refused(battle(json!(null), hand(json!(null))), "before red");
    refused(battle(hand(json!("net")), json!(null)), "before both deals");
    refused(battle(hand(json!("warp")), hand(json!(null))), "not from its hand");
    refused(battle(hand(json!("net")), hand(json!("net"))), "both cards");
    refused(battle(hand(json!("ace")), json!(null)), "unknown card");
}
