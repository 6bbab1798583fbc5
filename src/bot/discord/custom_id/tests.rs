//! Spellings. What each released one does is tested through the binary, in `tests/e2e/released/`.

use super::CustomId;

#[test]
fn everything_that_the_release_posted_is_read_and_still_spelt_the_same() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/190371d/custom_ids.tsv");
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let [id, value, ..] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let meaning = CustomId::parse(id, (!value.is_empty()).then_some(value)).expect(line);
        match id.split(':').collect::<Vec<_>>()[..] {
            _ if !value.is_empty() => assert_eq!(meaning.in_a_menu().1, value),
            ["t", _, answer, number] => assert_eq!(meaning.to_string(), format!("e:{number}:{answer}")),
            _ => assert_eq!(meaning.to_string(), id),
        }
    }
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
