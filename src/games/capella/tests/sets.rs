//! Random legal sets, for every test that must hold on any.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::games::Game;
use crate::games::capella::Capella;

/// Lopsided, and at times with several cells in one place.
pub fn random_set(seed: u64) -> Capella {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    loop {
        let options = json!({ "map": random_map(&mut rng), "deck": random_deck(&mut rng) });
        if let Ok(start) = Capella::start(&options, None) {
            return start;
        }
    }
}

fn random_map(rng: &mut ChaCha8Rng) -> Value {
    let count = *[7, 8, 12, 25, 40].choose(rng).unwrap();
    let mut names: Vec<String> =
        ('a'..='z').flat_map(|letter| (1..=9).map(move |digit| format!("{letter}{digit}"))).collect();
    names.shuffle(rng);
    let first_neutral = rng.random_range(2..count - 4);
    let first_blue = rng.random_range(first_neutral + 2..count - 1);
    let territory = |cell: usize| {
        ["red", "neutral", "blue"][usize::from(cell >= first_neutral) + usize::from(cell >= first_blue)]
    };
    let mut lines: Vec<[usize; 2]> = (0..count)
        .flat_map(|cell| [[cell, cell + 1], [cell, cell + 2]])
        .filter(|line| line[1] < count)
        .collect();
    for _ in 0..rng.random_range(0..8 * count) {
        let [one, other] = [(); 2].map(|()| rng.random_range(0..count));
        let has_room = |cell| lines.iter().filter(|line| line.contains(&cell)).count() < 8;
        if one < other
            && has_room(one)
            && has_room(other)
            && [territory(one), territory(other)] != ["red", "blue"]
        {
            lines.push([one, other]);
        }
    }
    let spread = *[0, 2, 100, 100].choose(rng).unwrap();
    let cell = |cell: usize| json!({ "name": names[cell], "x": rng.random_range(0..=spread), "y": rng.random_range(0..=spread), "territory": territory(cell) });
    let cells: Vec<Value> = (0..count).map(cell).collect();
    let round_limit = [1, 12, 250].choose(rng);
    json!({
        "round_limit": round_limit,
        "cells": cells,
        "lines": lines.iter().map(|line| line.map(|cell| &names[cell])).collect::<Vec<_>>(),
        "bases": { "red": names[0], "blue": names[count - 1] },
        "starts": { "red1": names[0], "red2": names[first_neutral - 1], "blue1": names[first_blue], "blue2": names[count - 1] },
    })
}

fn random_deck(rng: &mut ChaCha8Rng) -> Value {
    const KINDS: [&str; 3] = ["attack", "defence", "maneuver"];
    const NAMES: [&str; 4] = ["W", "Надзвичайно довга назва!", "山田", "@everyone **[a](b)**"];
    let count = *[1, 2, 8, 24].choose(rng).unwrap();
    let card = |letter: char| {
        let kind = *KINDS.choose(rng).unwrap();
        let mut card = json!({ "id": format!("card{letter}"), "name": NAMES.choose(rng), "kind": kind, "value": 1, "weight": rng.random_range(1..=100) });
        if kind != "maneuver" {
            card["value"] = json!(rng.random_range(-20..=20));
            if rng.random() {
                card["trigger"] = json!(KINDS.choose(rng));
                card["lower"] = json!(rng.random_range(-20..=20));
            }
        }
        card
    };
    json!({ "cards": ('a'..='z').take(count).map(card).collect::<Vec<_>>() })
}
