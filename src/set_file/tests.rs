//! Set files as designers write them, well and badly.

use proptest::prelude::*;

use super::{read, template};
use crate::games::capella::BuiltInMap;
use crate::locale::Lang;
use crate::seeded;

const EXAMPLE: &str = include_str!("../../docs/example-set.toml");

fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(EXAMPLE.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    })
}

fn mistakes(text: &str) -> Vec<String> {
    read(text).unwrap_err().words(Lang::default(), 50)
}

#[test]
fn the_template_is_skirmish_with_the_usual_cards_in_every_language() {
    for &lang in Lang::all() {
        let start = read(&template(lang)).unwrap().start;
        assert_eq!(start.board.map.file(), BuiltInMap::Skirmish.map().file());
        assert_eq!(start.deck.cards().len(), 8);
    }
}

#[test]
fn what_a_set_leaves_out_is_the_usual() {
    let (map, cards) = EXAMPLE.split_at(EXAMPLE.find("cards = [").unwrap());
    assert!(!read(map).unwrap().start.deck.is_own());
    assert_eq!(read(&format!("name = 'x'\n{cards}")).unwrap().start.board.map, BuiltInMap::Classic.shared());
    let found = mistakes(&format!("name = 'x'\nround_limit = 9\n{cards}"));
    assert!(matches!(&found[..], [only] if only.starts_with("line 2, round_limit: it is part of a map")));
    assert_eq!(mistakes("name = 'x'"), ["the file: it has neither a map nor cards."]);
}

#[test]
fn ordinary_slips_change_nothing() {
    let slips = edited(&[
        ("round_limit = 40", "Round-Limit\u{a0}= 40.0"),
        (r#""Пояс астероидов""#, "“ Пояс астероидов ”"),
        (r#"name = "a1", x = 5"#, r#"Name = " А1", X = "5""#),
        (r#""neutral""#, r#""NEUTRAL""#),
        (r#"["b1", "c1"]"#, r#"["b1", "c1"], ["С1", "В1"]"#),
        (r#"kind = "defence""#, r#"kind = "Defense""#),
        (r#""maneuver""#, r#""manoeuvre""#),
        (r#""Завеса""#, "„Завеса“"),
        (r#"id = "ram""#, r#"id = "RAM""#),
    ]);
    assert_eq!(read(&slips).unwrap(), read(EXAMPLE).unwrap());
}

#[test]
fn several_mistakes_are_named_at_once_with_their_lines() {
    let text = edited(&[
        ("x = 26", "x = 126"),
        (r#"["c1", "d1"]"#, r#"["c1", "d1"], ["b3", "d3"], ["c1", "q7"]"#),
        (r#"red2 = "b3""#, r#"red2 = "c3""#),
        ("value = 3, weight = 3", "value = 3, wieght = 3"),
        (r#"trigger = "defence", "#, ""),
        (r#"name = "Завеса", kind = "defence""#, r#"name = "Завеса", kind = "shield""#),
    ]);
    assert_eq!(
        mistakes(&text),
        [
            "line 10, cell b2: x is 126, but must be from 0 to 100.",
            "line 26, between b3 and d3: no line may join red territory to blue. Put a neutral cell between them.",
            "line 26, between c1 and q7: q7 is not among the cells.",
            "line 31, starts.red2: c3 must be in red territory.",
            "line 34, card ram: there is no key “wieght” here. The keys are id, name, kind, value, trigger, lower, weight.",
            "line 34, card ram: the key weight is missing.",
            "line 35, card ambush: trigger and lower come together: give both or neither.",
            "line 36, card screen: “shield” is none of attack, defence, maneuver.",
        ]
    );
}

#[test]
fn one_unreadable_part_is_one_mistake() {
    for (old, new, words) in [
        (r#"name = "c2""#, r#"name = "c22""#, "line 13, entry 6 of cells: “c22” cannot be a cell's name"),
        (
            r#"y = 12, territory = "red""#,
            r#"y = 12, territory = "green""#,
            "line 9, cell b1: “green” is none of",
        ),
        (r#"["a1", "b1"]"#, r#"["a1"]"#, "line 24, entry 1 of lines: a line is two cells"),
        ("Таран", "\u{202e}", "line 34, card ram: a name has 1 to 24 characters."),
        ("Таран", "\u{fffd}\u{fffd}", "line 34, card ram: the name cannot be read. Save the file as UTF-8."),
        ("round_limit = 40", "round_limit = 40\nround_limit = 41", "line 6: this is not TOML"),
    ] {
        let found = mistakes(&edited(&[(old, new)]));
        assert!(matches!(&found[..], [only] if only.starts_with(words)), "{found:?}");
    }
}

proptest! {
    #![proptest_config(seeded::cases(400))]

    #[test]
    fn a_damaged_file_is_a_set_or_has_a_mistake_to_tell(
        from in any::<prop::sample::Index>(),
        length in 0..30usize,
        patch in r#"(\[|\]|\{|\}|"|,|=|-|[0-9]{1,25}|[a-z][0-9]|\n|\PC){0,3}"#,
    ) {
        let mut letters: Vec<char> = EXAMPLE.chars().collect();
        let from = from.index(letters.len() - length);
        letters.splice(from..from + length, patch.chars());
        if let Err(found) = read(&String::from_iter(letters)) {
            prop_assert!(Lang::all().iter().all(|&lang| !found.words(lang, 5).is_empty()));
        }
    }
}
