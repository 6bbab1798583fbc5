//! The computer and the balance report on sets that have no table.

use crate::ai::Level;
use crate::ai::arena::{self, Contender};
use crate::ai::capella::cards::Battles;
use crate::ai::capella::{Balance, Edge, Finding, Method};
use crate::games::Side;
use crate::games::capella::Capella;
use crate::set_file;

const SMALL: &str = include_str!("../../../../tests/cases/small-set.toml");

fn start(text: &str) -> Capella {
    set_file::read(text).unwrap().start
}

fn solved(start: &Capella) -> Balance {
    let balance = Balance::of(start, 1, &mut |_| {});
    assert_eq!(balance.method, Method::Solved);
    balance
}

#[test]
fn swapping_the_colours_of_a_lopsided_map_swaps_its_scores() {
    let swapped = SMALL.replace("red", "_r_").replace("blue", "red").replace("_r_", "blue");
    let (one, other) = (solved(&start(SMALL)), solved(&start(&swapped)));
    assert!(
        (one.red + other.red - 1.0).abs() < 1e-3 && (one.first - other.first).abs() < 1e-3,
        "{one:?} {other:?}"
    );
    assert_eq!(other.findings(&start(&swapped))[0], Finding::Favours(Side::Blue, Some(Edge::DeeperFlag(1))));
}

#[test]
fn sampling_comes_near_the_solution() {
    let start = start(SMALL);
    let sampled =
        Balance::sampled(&start, 1, Battles::new(start.deck.clone(), 100_000), 6_000_000, &mut |_| {});
    let [low, high] = sampled.red_interval.unwrap();
    assert!((low - 0.05..high + 0.05).contains(&solved(&start).red) && high - low < 0.2, "{sampled:?}");
}

#[test]
fn a_limit_that_leaves_no_time_to_win_is_named() {
    let start = start(&SMALL.replace("round_limit = 15", "round_limit = 2"));
    let balance = solved(&start);
    assert_eq!((balance.red, balance.draws, balance.median_turns), (0.5, 1.0, 8));
    assert_eq!(balance.findings(&start), [Finding::TooFewRounds { needed: 4 }]);
}

#[test]
fn what_is_learnt_of_a_set_beats_easy() {
    let start = start(include_str!("../../../../docs/example-set.toml"));
    let result = arena::play(&start, [Level::Normal, Level::Easy].map(Contender::Computer), 100, 1).unwrap();
    assert!(result.score.share() >= 0.7, "{result}");
}
