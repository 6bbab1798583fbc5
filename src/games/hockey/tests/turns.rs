//! Possession, periods and the end of a match.

use serde_json::json;

use super::{Scenario, figure};
use crate::games::hockey::{Faceoff, Hockey, Length, Refusal, rink};
use crate::games::{Game, Outcome, Side};

#[test]
fn possession_counts_while_the_puck_is_loose_but_only_in_its_sides_turns() {
    let count = |side| {
        let scenario = Scenario::new("").loose("g13", "e", 0, "red1").possession(side, 3);
        scenario.goalie_to_move().after("hold").possession().unwrap().turns
    };
    assert_eq!((count("red"), count("blue")), (4, 3));
}

#[test]
fn a_bank_shot_on_goal_clears_the_count() {
    assert_eq!(
        Scenario::new("red5 c17, blueg d24").possession("red", 7).after("shoot ne").possession(),
        None
    );
}

#[test]
fn an_awarded_faceoff_allows_one_toss_and_rolls_no_dice() {
    let mut game = Scenario::new("red5 g13").possession("red", 9).goalie_to_move().after("hold");
    game.play("place red e7 i7 c11 k11 g12 g2; place blue e19 i19 c15 k15 g14 g24");
    assert_eq!(game.refuses("toss red"), Refusal::FaceoffAwarded { to: Side::Blue });
    assert_eq!(game.chance(&mut |_| unreachable!()), "toss blue".parse().ok());
}

#[test]
fn the_end_of_a_period_replaces_an_awarded_faceoff_and_keeps_the_bench() {
    let scenario = Scenario::new("").options(json!({ "period": 1 })).possession("red", 9).benched("blue1", 2);
    let game = scenario.goalie_to_move().after("hold");
    assert_eq!((game.period(), game.turns(), game.faceoff()), (2, 0, Some(Faceoff::at(rink::CENTRE))));
    assert_eq!(game.bench_count(figure("blue1")), Some(2));
}

#[test]
fn a_goal_in_the_last_turn_decides_the_match() {
    let game =
        Scenario::new("red5 e17").options(json!({ "period": 1 })).with("/period", json!(3)).after("shoot e");
    assert_eq!((game.outcome(), game.period(), game.turns()), (Some(Outcome::Won(Side::Red)), 3, 1));
}

#[test]
fn the_puck_does_not_slide_after_the_last_turn_of_a_period() {
    let scenario = Scenario::new("").options(json!({ "period": 1 })).loose("e5", "w", 8, "blue1");
    assert_eq!(scenario.goalie_to_move().after("hold").score().blue, 0);
}

#[test]
fn the_horn_waits_for_a_pass_to_be_answered() {
    let mut game = Scenario::new("red5 g8, red1 g12").options(json!({ "period": "clock" })).after("pass e");
    assert_eq!((game.horn(), game.refuses("horn")), (None, Refusal::NotNow { phase: game.phase() }));
    game.play("take; horn");
    assert_eq!((game.period(), game.puck()), (2, None));
}

#[test]
fn the_horn_cancels_half_a_placement() {
    let mut game = Hockey::new(Length::Clock);
    game.play("place red e7 i7 c11 k11 g12 g2; horn");
    assert_eq!((game.placeholder().as_deref(), game.on_ice(Side::Red).count()), (Some("place red"), 6));
}

#[test]
fn a_start_in_which_everyone_has_acted_goes_on_to_the_next_turn() {
    let game = Scenario::new("").acted("red1 red2 red3 red4 red5 redg").start();
    assert_eq!((game.turns(), game.active()), (1, Some(figure("blue5"))));
}

fn perft(game: &Hockey, depth: u8) -> u64 {
    let mut count = 0;
    game.each_action(|action| {
        let mut next = *game;
        next.apply(action, &mut |_| {}).unwrap();
        count += if depth == 1 { 1 } else { perft(&next, depth - 1) };
    });
    count
}

/// A net under changes to the engine: the counts are its own, from when it passed every recorded case.
#[test]
fn the_numbers_of_action_sequences_stay_as_they_are() {
    let mut opening = Hockey::new(Length::Goals(1));
    opening.play("place red k12 c12 j9 d9 g12 g2; place blue k14 c14 j17 d17 g14 g24; toss red");
    let scramble =
        Scenario::new("red5 e17 4, red4 h19 2, red3 c21 1, blue1 f20 3, blue2 h21").carried_by("blue1");
    assert_eq!([1, 2, 3, 4].map(|depth| perft(&opening, depth)), [22, 294, 4925, 85895]);
    assert_eq!([1, 2, 3, 4].map(|depth| perft(&scramble.start(), depth)), [47, 1686, 38934, 335258]);
}
