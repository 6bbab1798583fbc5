//! What every game must satisfy, checked over seeded random matches.

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::capella::tests::random_set;
use super::{AnyGame, Awaiting, Record, Seat};
use crate::seeded;

const STEPS: usize = 120;

fn starts() -> Vec<AnyGame> {
    let options = [
        ("capella", json!({"map": "classic"})),
        ("capella", json!({"map": "skirmish"})),
        ("hockey", json!({"goals": 1})),
        ("hockey", json!({"period": 3})),
    ];
    options
        .iter()
        .map(|(name, options)| AnyGame::named(name).unwrap().start(options, None).unwrap())
        .chain([random_set(0).into()])
        .collect()
}

/// Each position of a random match, with the action played in it. Rare verbs are as likely as common ones.
fn random_match(mut game: AnyGame, seed: u64) -> Vec<(AnyGame, String)> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut steps = Vec::new();
    while steps.len() < STEPS && game.outcome().is_none() {
        let action = match game.awaits() {
            Awaiting::Chance => game.chance(&mut |sides| rng.random_range(0..sides)),
            Awaiting::Side(side) => game.default_action(Seat { side, index: 0 }),
            _ => {
                let mut legal = game.legal();
                let verb = |action: &String| action.split(' ').next().map(str::to_owned);
                let mut verbs: Vec<_> = legal.iter().map(verb).collect();
                verbs.dedup();
                let chosen = verbs.choose(&mut rng).expect("a move always exists").clone();
                legal.retain(|action| verb(action) == chosen);
                legal.choose(&mut rng).cloned()
            }
        };
        let action = action.expect("a match that is not over awaits something");
        steps.push((game.clone(), action.clone()));
        game.play(&action).unwrap();
    }
    steps
}

fn any_match() -> impl Strategy<Value = Vec<(AnyGame, String)>> {
    let start = prop_oneof![3 => prop::sample::select(starts()), 2 => any::<u64>().prop_map(|seed| random_set(seed).into())];
    (start, any::<u64>()).prop_map(|(start, seed)| random_match(start, seed)).no_shrink()
}

fn is_placeholder(action: &str) -> bool {
    matches!(action, "deal red" | "deal blue" | "place red" | "place blue")
}

/// Every part of a JSON value, as a pointer.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let inner: Vec<String> = match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, field)| pointers(field, &format!("{at}/{key}"))).collect()
        }
        _ => Vec::new(),
    };
    [vec![at.to_owned()], inner].concat()
}

proptest! {
    #![proptest_config(seeded::cases(24))]

    #[test]
    fn an_action_applies_exactly_when_it_is_listed_and_a_refusal_changes_nothing(steps in any_match()) {
        let mut vocabulary: Vec<String> = steps.iter().flat_map(|(game, _)| game.legal()).collect();
        vocabulary.sort();
        vocabulary.dedup();
        for (game, _) in &steps {
            let legal = game.legal();
            prop_assert!(legal.is_sorted_by(|one, next| one < next));
            for action in &vocabulary {
                let mut tried = game.clone();
                let applied = tried.play(action).is_ok();
                prop_assert_eq!(applied, legal.contains(action) && !is_placeholder(action), "{} in {}", action, game.position());
                prop_assert!(applied || tried == *game);
            }
        }
    }

    #[test]
    fn every_awaited_seat_has_a_legal_default(steps in any_match()) {
        for (game, _) in &steps {
            for seat in game.awaits().seats() {
                prop_assert!(game.legal().contains(&game.default_action(seat).unwrap()));
            }
        }
    }

    #[test]
    fn every_position_is_stored_and_restored_whole(steps in any_match()) {
        for (game, _) in &steps {
            prop_assert_eq!(&serde_json::from_str::<AnyGame>(&serde_json::to_string(game).unwrap()).unwrap(), game);
        }
    }

    #[test]
    fn a_record_without_secrets_replays_at_any_length_and_holds_only_played_cards(steps in any_match()) {
        let actions: Vec<String> = steps.iter().map(|(_, action)| action.clone()).collect();
        for length in (0..actions.len()).step_by(3) {
            let shared = Record::new(&steps[0].0, actions[..length].to_vec()).without_secrets().unwrap();
            prop_assert_eq!(shared.replay().unwrap().stage(), steps[length].0.stage());
            for (index, deal) in shared.actions.iter().enumerate().filter(|(_, action)| action.starts_with("deal")) {
                let words: Vec<&str> = deal.split(' ').collect();
                let played = format!("play {} {}", words[1], words[2]);
                prop_assert!(words[2..].iter().all(|card| *card == words[2]));
                prop_assert!(shared.actions[index..].iter().take(4).any(|action| *action == played));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(2000))]

    #[test]
    fn no_text_makes_an_action_panic(
        action in "(move|deal|play|push|first|skate|poke|check|foul|pass|shoot|place|serve|toss|\\PC{0,4})( (red|blue|ne|e|redg|laser|[a-z][0-9]{1,3}|-?[0-9]{1,20}|\\PC{0,3})){0,8}",
        pick in any::<prop::sample::Index>(),
    ) {
        let (game, _) = pick.get(&POSITIONS);
        let mut tried = game.clone();
        prop_assert!(tried.play(&action).is_ok() || tried == *game);
    }

    #[test]
    fn a_start_with_any_one_part_changed_is_refused_or_playable(
        pick in any::<prop::sample::Index>(),
        part in any::<prop::sample::Index>(),
        donor in any::<prop::sample::Index>(),
        odd in prop::option::of(prop::sample::select(vec![json!(null), json!(-1), json!(1e99), json!(u64::MAX), json!(9), json!("g1"), json!("z99"), json!("redg"), json!([]), json!({})])),
    ) {
        let (game, _) = pick.get(&POSITIONS);
        let mut start = game.position();
        let pointer = part.get(&pointers(&start, "")).clone();
        let replacement = odd.or_else(|| donor.get(&POSITIONS).0.position().pointer(&pointer).cloned());
        *start.pointer_mut(&pointer).unwrap() = replacement.unwrap_or_default();
        let record = json!({"format": 2, "game": game.name(), "options": game.options(), "start": start, "actions": []});
        if let Ok(game) = Record::parse(&record.to_string()).unwrap().replay() {
            for action in game.legal().iter().filter(|action| !is_placeholder(action)) {
                prop_assert!(game.clone().play(action).is_ok(), "{} in {}", action, record);
            }
        }
    }

    #[test]
    fn no_text_makes_a_record_panic(text in r#"\{("(format|game|options|start|actions|x)":(1|"hockey"|"capella"|null|\[\]|\{\}|\["\PC{0,6}"\]|\PC{0,3}),?){0,6}\}"#) {
        if let Ok(record) = Record::parse(&text) {
            prop_assert!(record.replay().is_err() || record.start().is_ok());
        }
    }
}

static POSITIONS: std::sync::LazyLock<Vec<(AnyGame, String)>> =
    std::sync::LazyLock::new(|| starts().into_iter().flat_map(|start| random_match(start, 7)).collect());
