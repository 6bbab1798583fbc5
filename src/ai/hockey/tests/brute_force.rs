//! The goal search against a search that prunes nothing and knows only the `Game` trait.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use strum::VariantArray;

use super::finish_turn;
use crate::ai::Level;
use crate::ai::hockey::Danger;
use crate::ai::hockey::finishing::forced_goal;
use crate::games::hockey::tests::Scenario;
use crate::games::hockey::{Action, Event, Figure, Hockey, Point, RuleSet};
use crate::games::{Game, Side};

fn red_can_force_a_goal(game: &Hockey) -> bool {
    let mut actions = Vec::new();
    game.each_action(|action| actions.push(action));
    let wins = |action| {
        let mut next = *game;
        let mut verdict = None;
        let mut judge = |event| match event {
            Event::Goal { side, .. } => verdict = verdict.or(Some(side == Side::Red)),
            Event::TurnEnded { .. } => verdict = verdict.or(Some(false)),
            _ => {}
        };
        next.apply(action, &mut judge).unwrap();
        verdict.unwrap_or_else(|| red_can_force_a_goal(&next))
    };
    let red_decides = game.awaits().seats().any(|seat| seat.side == Side::Red);
    if red_decides { actions.into_iter().any(wins) } else { actions.into_iter().all(wins) }
}

/// A scramble in blue's zone, in which `movers` red skaters have yet to act.
fn scramble(movers: usize, top_speed: u8, rng: &mut ChaCha8Rng) -> Hockey {
    let mut points: Vec<Point> =
        Point::all().filter(|point| point.x() >= 15 && point.goal().is_none()).collect();
    points.shuffle(rng);
    let spots: Vec<Point> = points.iter().copied().filter(|point| point.crease().is_some()).collect();
    points.retain(|&point| point != spots[0]);
    let skaters = Side::BOTH.into_iter().flat_map(Figure::skaters).zip(&points);
    let figures: Vec<String> =
        skaters.map(|(id, at)| format!("{id} {at} {}", rng.random_range(0..=top_speed))).collect();
    let scenario = Scenario::new(&format!("{}, blueg {}", figures.join(","), spots[0]));

    let mut red = ["red1", "red2", "red3", "red4", "red5"];
    red.shuffle(rng);
    let scenario = match rng.random_range(0..3) {
        0 => scenario.carried_by(red[0]),
        1 => scenario.carried_by("blue1"),
        _ => scenario.loose(&points.choose(rng).unwrap().to_string(), "e", 0, "red1"),
    };
    red[movers..].sort_unstable();
    // Red's goalie is too far away to matter, and would only multiply the brute force's work.
    scenario.acted(&format!("{} redg", red[movers..].join(" "))).start()
}

fn compare(movers: usize, top_speed: u8, positions: u32) {
    let mut rng = ChaCha8Rng::seed_from_u64(movers as u64);
    let mut forced = 0;
    for rules in RuleSet::VARIANTS.iter().cycle().take(positions as usize) {
        let mut game = scramble(movers, top_speed, &mut rng).under(rules.rules());
        let position = game.position();
        let expected = red_can_force_a_goal(&game);
        assert_eq!(forced_goal(&game).is_some(), expected, "{position}");
        if expected {
            forced += 1;
            finish_turn(&mut game, Level::Hard, 0);
            assert_eq!(game.score().red, 1, "{position}");
        }
    }
    assert!((positions / 20..positions * 3 / 4).contains(&forced), "{forced} goals make a poor sample");
}

#[test]
fn hard_scores_exactly_when_brute_force_can_with_two_or_three_skaters_to_move() {
    compare(2, 6, 1000);
    compare(3, 4, 300);
}

#[test]
fn a_goal_is_warned_of_exactly_when_it_can_be_forced_and_with_the_way_to_it() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut warned = 0;
    for _ in 0..200 {
        let mut position = scramble(5, 3, &mut rng).position();
        position["turn"] = json!({ "side": "blue", "acted": ["blue1", "blue2", "blue3", "blue4", "blue5"], "opening": false });
        let Ok(game) = Hockey::start(&Value::Null, Some(&position)) else { continue };
        let mut next = game;
        if next.apply(Action::Hold, &mut |_| {}).is_err()
            || next.turn().is_none_or(|turn| turn.side != Side::Red)
        {
            continue;
        }
        let way = match Danger::of(&game) {
            Some(Danger::Goal { events, .. }) => Some(events),
            _ => None,
        };
        assert_eq!(way.is_some(), forced_goal(&next).is_some(), "{position}");
        assert_eq!(way.is_some(), Danger::follows(&game, Action::Hold), "{position}");
        warned += way.iter().flatten().filter(|event| matches!(event, Event::Goal { .. })).count();
    }
    assert!(warned > 20, "{warned}");
}

#[test]
#[ignore = "the brute force takes about a minute"]
fn hard_scores_exactly_when_brute_force_can_with_four_or_five_skaters_to_move() {
    compare(4, 2, 250);
    compare(5, 0, 40);
}
