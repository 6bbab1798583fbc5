//! Set positions with one right idea.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::finish_turn;
use crate::ai::hockey::Reason;
use crate::ai::hockey::finishing::forced_goal;
use crate::ai::{Level, Strategy};
use crate::games::hockey::tests::Scenario;
use crate::games::hockey::{Action, Event, Hockey, Length};

fn hint(game: &Hockey) -> (String, Reason) {
    let (action, reason) =
        Hockey::hint(game, game.decider().unwrap().seat(), &mut ChaCha8Rng::seed_from_u64(0));
    (action.to_string(), reason)
}

fn hard_scores(scenario: &Scenario) -> bool {
    let mut game = scenario.start();
    finish_turn(&mut game, Level::Hard, 0);
    game.score().red == 1
}

fn fouls(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Fouled { .. }))
}

#[test]
fn the_coach_finds_a_bank_shot() {
    assert_eq!(hint(&Scenario::new("red5 c17, blueg i24").start()), ("shoot ne".to_owned(), Reason::Scores));
}

#[test]
fn hard_scores_by_a_chain_of_passes() {
    let scenario = Scenario::new("red5 k8, red1 k17, red2 e17");
    assert_eq!(hint(&scenario.start()).1, Reason::ForcesGoal);
    assert!(hard_scores(&scenario));
}

#[test]
fn hard_pokes_the_puck_into_the_goal() {
    assert!(hard_scores(&Scenario::new("red1 b18 2, blue1 e19").carried_by("blue1")));
}

#[test]
fn hard_clears_the_crease_before_it_shoots() {
    assert!(hard_scores(&Scenario::new("red5 i23, red1 e17").loose("e18", "e", 0, "red1")));
}

#[test]
fn hard_checks_the_goalie_out_of_the_way() {
    assert!(hard_scores(&Scenario::new("red5 j21, blueg h21, red1 i18").loose("i17", "e", 0, "red1")));
}

#[test]
fn a_pass_that_can_be_intercepted_forces_nothing() {
    let scenario =
        |blocker| Scenario::new(&format!("red5 e12, red1 e17, blue1 {blocker}")).acted("red2 red3 red4");
    assert!(forced_goal(&scenario("h15").start()).is_some());
    assert_eq!(forced_goal(&scenario("e14").start()), None);
}

#[test]
fn the_goalie_moves_onto_the_line_of_a_shot() {
    let mut game = Scenario::new("blue1 e8").carried_by("blue1").goalie_to_move().start();
    assert_eq!(hint(&game).1, Reason::StopsGoal);
    finish_turn(&mut game, Level::Hard, 0);
    assert_eq!(forced_goal(&game), None);
}

#[test]
fn the_goalie_moves_into_the_way_of_a_slide() {
    let mut game = Scenario::new("").loose("e9", "w", 8, "blue1").goalie_to_move().start();
    finish_turn(&mut game, Level::Hard, 0);
    assert_eq!(game.score().blue, 0);
}

#[test]
fn hard_fouls_only_when_nothing_else_stops_a_goal() {
    let scenario = |goalie| {
        let figures = format!("blue1 g9, blue2 m9, red1 m8, redg {goalie}");
        Scenario::new(&figures).carried_by("blue1").acted("red2 red3 red4 red5").start()
    };
    assert!(fouls(&finish_turn(&mut scenario("l1"), Level::Hard, 0)));
    assert!(!fouls(&finish_turn(&mut scenario("g2"), Level::Hard, 0)));
}

#[test]
fn a_defender_lets_a_pass_through_rather_than_be_poked_into_his_goal() {
    let game =
        Scenario::new("red5 k20, blue1 e20, red1 c20, red2 c18").acted("red1 red3 red4").after("pass n");
    assert_eq!(hint(&game), (Action::Let.to_string(), Reason::LetsThrough));
}

#[test]
fn easy_mostly_overlooks_a_shot_that_hard_never_does() {
    let concedes = |level, seed| {
        let mut game = Scenario::new("blue1 i8, redg f2").carried_by("blue1").goalie_to_move().start();
        finish_turn(&mut game, level, seed);
        forced_goal(&game).is_some()
    };
    assert!((0..10).filter(|&seed| concedes(Level::Easy, seed)).count() > 5);
    assert!(!(0..10).any(|seed| concedes(Level::Hard, seed)));
}

#[test]
fn chances_follow_the_lead_the_time_left_and_an_open_goal() {
    assert_eq!(Hockey::red_chances(&Hockey::new(Length::Goals(3))), 0.5);
    let leading = Scenario::new("").options(json!({ "period": 20 })).with("/score/red", json!(1));
    let [early, late] =
        [1, 3].map(|period| Hockey::red_chances(&leading.clone().with("/period", json!(period)).start()));
    assert!(0.5 < early && early < late && late < 1.0, "{early} {late}");
    assert!(Hockey::red_chances(&Scenario::new("red5 e17").options(json!({ "goals": 1 })).start()) > 0.95);
}
