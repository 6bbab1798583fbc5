//! What holds of every Swiss, whatever its size, its results and its withdrawals.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

/// Whether the `waiting` can be paired off with no repeat, by trying every way. `None` is the bye.
fn can_avoid_repeats(waiting: &[Option<usize>], met: &[[Option<usize>; 2]]) -> bool {
    let [first, rest @ ..] = waiting else { return true };
    rest.iter().any(|other| {
        let left: Vec<_> = rest.iter().copied().filter(|it| it != other).collect();
        !met.contains(&[*first, *other]) && !met.contains(&[*other, *first]) && can_avoid_repeats(&left, met)
    })
}

/// Returns the most that anyone's matches as Red and as Blue ever differed by, before any forced repeat.
fn play_out(entrants: usize, rounds: Option<usize>, seed: u64) -> i32 {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut tournament = signed_up(Format::Swiss, entrants);
    tournament.terms.rounds = rounds;
    let mut run = Run::starting(tournament);
    let mut met = Vec::new();
    let mut leans = vec![0_i32; entrants];
    let mut most_lopsided = 0;
    let mut has_repeated = false;
    while run.it.status == TournamentStatus::Running {
        let round =
            run.it.rounds.last().unwrap().iter().map(|pairing| pairing.entrants.map(|it| it.map(|it| it.0)));
        let round: Vec<[Option<usize>; 2]> = round.collect();
        let mut seated = round.concat();
        seated.sort_unstable();
        let mut expected: Vec<_> = run.it.field().map(|it| Some(it.0)).collect();
        expected.splice(..0, (expected.len() % 2 == 1).then_some(None));
        assert_eq!(seated, expected, "everyone who is left plays once, and at most one has a bye");

        let repeats =
            round.iter().any(|&[red, blue]| met.contains(&[red, blue]) || met.contains(&[blue, red]));
        assert!(
            !repeats || !can_avoid_repeats(&seated, &met),
            "{entrants} entrants, seed {seed}: {round:?} after {met:?}"
        );
        has_repeated |= repeats;
        met.extend(&round);

        let playing = run.playing();
        for &[red, blue] in &playing {
            leans[red] += 1;
            leans[blue] -= 1;
        }
        if !has_repeated {
            most_lopsided = leans.iter().map(|lean| lean.abs()).max().unwrap().max(most_lopsided);
        }
        for leaver in run.it.field().filter(|_| rng.random_bool(0.04)).collect::<Vec<_>>() {
            run.it.take_out(leaver);
        }
        for sides in playing {
            run.end(sides, *[RED_WINS, RED_WINS, BLUE_WINS, DRAW].choose(&mut rng).unwrap());
        }
    }
    assert!(run.it.rounds.len() == run.it.round_count() || run.it.field().count() < 2);
    most_lopsided
}

#[test]
fn at_every_size_nobody_meets_twice_or_has_two_byes_and_sides_stay_even() {
    for entrants in 2..=Format::Swiss.most_entrants() {
        let lopsided = play_out(entrants, None, entrants as u64);
        assert!(lopsided <= 2, "{entrants} entrants: someone had one side {lopsided} times more");
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(200))]

    #[test]
    fn with_more_rounds_than_opponents_a_repeat_comes_only_when_it_must(entrants in 2..13_usize, rounds in 1..15_usize, seed: u64) {
        play_out(entrants, Some(rounds), seed);
    }

    #[test]
    fn sides_stay_even_through_a_long_season(entrants in 16..33_usize, seed: u64) {
        prop_assert!(play_out(entrants, Some(8), seed) <= 2);
    }
}

#[test]
fn the_bye_is_a_point_for_the_last_who_has_had_none() {
    let mut run = Run::of(Format::Swiss, 5);
    let mut byes = Vec::new();
    while run.it.status == TournamentStatus::Running {
        byes.push(run.it.rounds.last().unwrap().last().unwrap().entrants.map(|it| it.map(|it| it.0)));
        for sides in run.playing() {
            run.end(sides, if sides[0] < sides[1] { RED_WINS } else { BLUE_WINS });
        }
    }
    assert_eq!(byes, [[Some(4), None], [Some(3), None], [Some(2), None]]);
    assert_eq!(run.it.standings().iter().map(|row| row.half_points()).sum::<u32>(), 2 * 9);
    assert_eq!(run.champion(), Some(0));
}
