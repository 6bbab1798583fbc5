//! Passes, shots, slides, goalies, goals and icing.

use serde_json::json;

use super::{Scenario, figure};
use crate::games::hockey::{Direction, Disallowance, Event, Phase, Point, Refusal};
use crate::games::{BySide, Game, Side};

#[test]
fn a_pass_waits_at_a_skater_on_its_last_point_and_lies_loose_under_him() {
    let mut game = Scenario::new("red5 g8, red1 g17").after("pass e");
    assert_eq!(game.phase(), Phase::Touch { skater: figure("red1"), left: 0 });
    game.play("let");
    assert_eq!(game.loose_puck().map(|puck| puck.at), Some(Point::named("g17")));
    game.play("hold; hold; hold");
    assert_eq!(game.carrier(), Some(figure("red1")));
}

#[test]
fn a_pass_that_bounces_back_waits_at_the_passer() {
    let game = Scenario::new("red5 c12, red1 a12").after("pass n; let");
    assert_eq!(game.phase(), Phase::Touch { skater: figure("red5"), left: 5 });
}

#[test]
fn a_pass_into_the_goal_does_not_count() {
    let mut game = Scenario::new("red5 e17, red1 e20").start();
    let events = game.play("pass e; let");
    assert!(events.iter().any(|event| matches!(event, Event::Disallowed { why: Disallowance::Pass, .. })));
    assert_eq!((game.score(), game.next_dot()), (BySide::default(), Some(Point::named("d20"))));
}

#[test]
fn a_pass_may_slide_into_the_goal_a_turn_later() {
    let mut game = Scenario::new("red5 e10, red1 e12").after("pass e; let");
    game.play(&["hold"; 11].join("; "));
    assert_eq!(game.score().red, 1);
}

#[test]
fn a_defender_in_his_own_crease_spoils_nothing() {
    assert_eq!(Scenario::new("red5 e17, blue1 i23").after("shoot e").score().red, 1);
}

#[test]
fn an_attacker_in_the_crease_spoils_an_own_goal_too() {
    let game = Scenario::new("red5 e5, blue1 i3").after("shoot w");
    assert_eq!((game.score().blue, game.next_dot()), (0, Some(Point::named("d6"))));
}

#[test]
fn a_goalie_can_turn_a_wide_shot_into_his_own_goal() {
    let scenario = |goalie| Scenario::new(&format!("red5 l23, blueg {goalie}"));
    assert_eq!(scenario("c20").after("shoot n").score().red, 0);
    assert_eq!(scenario("f22").after("shoot n").score().red, 1);
}

#[test]
fn a_goalie_who_answers_in_his_own_turn_still_has_his_action() {
    let game = Scenario::new("red5 g6").acted("red1 red2 red3 red4").after("pass w; shoot ne");
    assert_eq!((game.phase(), game.active()), (Phase::Play, Some(figure("redg"))));
}

#[test]
fn a_goalie_beside_the_puck_catches_it_and_keeps_his_speed() {
    let game = Scenario::new("redg g2 3").loose("f3", "w", 0, "redg").goalie_to_move().start();
    assert_eq!(game.phase(), Phase::Caught { goalie: figure("redg") });
    assert_eq!((game.speed_of(figure("redg")), game.active()), (3, None));
}

#[test]
fn a_goalie_who_picks_up_in_passing_catches_at_the_end_of_his_move() {
    let game = Scenario::new("redg g2 3").loose("f4", "w", 0, "blue1").goalie_to_move().after("skate e 5");
    assert_eq!(game.phase(), Phase::Caught { goalie: figure("redg") });
    assert_eq!(game.puck_point(), Some(Point::named("g7")));
}

#[test]
fn a_goalie_may_clear_in_the_opening_turn() {
    let game = Scenario::new("red5 g6").with("/turn/opening", json!(true)).after("pass w; shoot ne");
    assert_eq!(game.loose_puck().map(|puck| puck.by), Some(figure("redg")));
}

#[test]
fn a_skater_who_picks_up_may_pass_but_not_shoot() {
    let game = Scenario::new("red5 g10, red1 c12").loose("g13", "e", 0, "blue1").after("skate e 2");
    assert_eq!(game.refuses("shoot e"), Refusal::ShotAfterSkating { figure: figure("red5") });
    assert_eq!(game.refuses("pass s"), Refusal::NoReceiver { figure: figure("red5"), dir: Direction::S });
}

#[test]
fn a_skater_who_picks_up_without_a_pass_is_not_asked() {
    let game = Scenario::new("red5 c10").loose("c13", "e", 0, "blue1").after("skate e 2");
    assert_eq!((game.phase(), game.carrier()), (Phase::Play, Some(figure("red5"))));
}

#[test]
fn icing_needs_even_strength_and_a_pass_or_a_shot() {
    let icing = |scenario: Scenario, action| scenario.after(action).loose_puck().unwrap().icing;
    let shooter = Scenario::new("red5 c9");
    assert!(!icing(shooter.clone().benched("blue1", 0), "shoot e"));
    assert!(icing(shooter.benched("blue1", 0).benched("red1", 0), "shoot e"));
    assert!(!icing(Scenario::new("red5 c10"), "shoot e"));
    assert!(!icing(Scenario::new("red5 c7, blue1 c8").carried_by("blue1"), "poke"));
}

#[test]
fn a_slide_of_one_point_is_the_last() {
    let mut game = Scenario::new("").loose("g12", "e", 1, "blue1").goalie_to_move().after("hold");
    assert_eq!(game.loose_puck().map(|puck| (puck.at, puck.speed)), Some((Point::named("g13"), 0)));
    assert_eq!(game.slide_path(), []);
    game.play(&["hold"; 12].join("; "));
    assert_eq!((game.turn().unwrap().side, game.puck_point()), (Side::Blue, Some(Point::named("g13"))));
}

#[test]
fn the_preview_of_a_slide_has_its_corners_and_its_end() {
    let mut game = Scenario::new("").loose("c10", "ne", 6, "blue1").goalie_to_move().start();
    assert_eq!(game.slide_path(), ["c10", "a12", "e16"].map(Point::named));
    game.play("hold");
    assert_eq!((game.puck_point(), game.outcome()), (Some(Point::named("e16")), None));
}
