//! Spellings. What each released one does is tested through the binary, in `tests/e2e/released/`.

use super::{CustomId, hockey};
use crate::play::request::hockey::{HockeyRequest, Menu};

#[test]
fn everything_that_the_release_posted_is_read_and_still_spelt_the_same() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/190371d/custom_ids.tsv");
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let [id, value, ..] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let meaning = CustomId::parse(id, (!value.is_empty()).then_some(value)).expect(line);
        match id.split(':').collect::<Vec<_>>()[..] {
            ["look", _, "menu", ..] => assert_eq!(meaning.in_a_menu().1, value),
            _ if !value.is_empty() => assert_eq!(meaning.in_a_menu(), (id.to_owned(), value.to_owned())),
            ["t", _, answer, number] => assert_eq!(meaning.to_string(), format!("e:{number}:{answer}")),
            _ => assert_eq!(meaning.to_string(), id),
        }
    }
}

#[test]
fn hockeys_rarer_spellings_mean_what_they_did() {
    let turn = ["play", "0O120c340f510p600S700b030h000o000k000t000l000z00"];
    let Some(HockeyRequest::Play(steps)) = hockey::parse(&turn) else { panic!("it is no turn") };
    let actions = steps.iter().map(|step| step.action.to_string()).collect::<Vec<_>>().join("; ");
    let aimed = "poke ne 2; check se 4; foul sw 1; pass w; shoot nw; serve red4";
    assert_eq!(actions, format!("{aimed}; hold; poke; keep; take; let; freeze"));
    assert_eq!(hockey::parse_menu("fetch"), Some(Menu::PickUps));
}

proptest::proptest! {
    #![proptest_config(crate::seeded::cases(5000))]

    #[test]
    fn any_custom_id_is_refused_or_means_what_it_would_be_written_as(
        id in "m:([0-9]{1,22}|\\PC{0,2}):([0-9]{1,11}|-1):(a|g|join|leave|add|remove|hint|\\PC{0,3})(:(red|easy|\\PC{0,4})){0,3}"
    ) {
        if let Some(meaning) = CustomId::parse(&id, None) {
            assert_eq!(CustomId::parse(&meaning.to_string(), None), Some(meaning));
        }
    }
}
