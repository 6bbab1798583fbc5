//! Options, positions and the spelling of actions (H26, H27).

use serde_json::{Value, json};

use super::Scenario;
use crate::games::hockey::{Action, Hockey, Length};
use crate::games::{Game, SetupError};

fn assert_refused(scenario: &Scenario, complaint: &str) {
    let error = scenario.try_start().expect_err(complaint).to_string();
    assert!(error.contains(complaint), "{error:?} should mention {complaint:?}");
}

#[test]
fn actions_are_spelled_in_one_way_only() {
    let skates =
        ["skate e 02", "skate e +2", "skate e 0", "skate e", "skate  e 2", "skate E 2", "skate e 999"];
    let others = ["", "hold ", "Hold", "poke e", "place red", "place red g07", "place red n1", "serve red6"];
    for text in skates.into_iter().chain(others).chain(["place red a1 a2 a3 a4 a5 a6 a7"]) {
        assert!(text.parse::<Action>().is_err(), "{text:?}");
    }
}

#[test]
fn options_have_one_length_at_most_and_unknown_ones_are_ignored() {
    let length = |options: Value| Hockey::start(&options, None).map(|game| game.length());
    assert_eq!(length(json!({ "rink": "big" })), Ok(Length::Goals(2)));
    assert_eq!(length(json!({ "period": 999 })), Ok(Length::Turns(999)));
    let goals = [json!(0), json!(100), json!(258), json!("2"), json!(1.5), Value::Null];
    let periods = [json!(0), json!(1000), json!(-1), json!("20"), json!(true)];
    let bad = (goals.map(|goals| json!({ "goals": goals })).into_iter())
        .chain(periods.map(|period| json!({ "period": period })))
        .chain([json!({ "goals": 1, "period": 5 }), json!([])]);
    for options in bad {
        assert!(matches!(length(options.clone()), Err(SetupError::Options(_))), "{options}");
    }
}

#[test]
fn a_start_needs_every_key_and_no_other() {
    let scenario = Scenario::new("");
    for key in scenario.position.as_object().unwrap().keys() {
        let mut short = scenario.clone();
        short.position.as_object_mut().unwrap().remove(key);
        assert_refused(&short, &format!("missing field `{key}`"));
    }
    for pointer in ["", "/score", "/ice/red1", "/puck", "/turn"] {
        let mut long = scenario.clone();
        long.position.pointer_mut(pointer).unwrap()["extra"] = json!(1);
        assert!(long.try_start().is_err(), "{pointer}");
    }
}

#[test]
fn a_start_that_breaks_a_condition_is_refused_with_its_cause() {
    let scenario = || Scenario::new("");
    let periods = || scenario().options(json!({ "period": 5 }));
    let mut missing = scenario();
    missing.position["ice"].as_object_mut().unwrap().remove("blue2");
    for (scenario, complaint) in [
        (missing, "blue2 is neither"),
        (scenario().with("/phase", json!({ "serve": "d6" })), "must be \"play\""),
        (scenario().with("/turn", Value::Null), "needs a `turn`"),
        (scenario().with("/puck", Value::Null), "and a `puck`"),
        (scenario().with("/bench", json!({ "red1": 0 })), "both on the ice and on the bench"),
        (scenario().benched("blueg", 0), "is a goalie"),
        (scenario().benched("red1", 4), "0 to 3"),
        (scenario().benched("red1", 0).benched("red2", 0).benched("red3", 0), "more than 2"),
        (Scenario::new("red1 e25"), "may not stand on e25"),
        (Scenario::new("blueg g17"), "may not stand on g17"),
        (Scenario::new("red1 g9, blue1 g9"), "both on g9"),
        (Scenario::new("red1 g26"), "not a point"),
        (Scenario::new("red1 g9 9"), "0 to 8"),
        (scenario().carried_by("redg"), "no skater on the ice"),
        (scenario().benched("red5", 0), "no skater on the ice"),
        (scenario().loose("g1", "e", 0, "red1"), "in a goal"),
        (scenario().loose("g9", "e", 9, "red1"), "0 to 8"),
        (scenario().acted("blue1"), "in `acted`"),
        (scenario().benched("red1", 0).acted("red1"), "in `acted`"),
        (scenario().acted("red2 red1"), "`turn` must be written"),
        (scenario().acted("red1 red1"), "`turn` must be written"),
        (scenario().possession("red", 10), "0 to 9"),
        (scenario().with("/score", json!([0, 0])), "`score` must be written"),
        (scenario().with("/score/red", json!(-1)), "-1"),
        (scenario().with("/turns", json!(0.5)), "0.5"),
        (scenario().with("/score/blue", json!(2)), "blue has already won"),
        (scenario().with("/period", json!(2)), "must be 1 in a match to goals"),
        (periods().with("/period", json!(4)), "1 to 3"),
        (periods().with("/turns", json!(5)), "already over"),
    ] {
        assert_refused(&scenario, complaint);
    }
}

#[test]
fn a_start_need_not_be_reachable() {
    let scenario =
        Scenario::new("red1 g23 8").benched("blue1", 3).loose("a1", "nw", 8, "blue1").possession("blue", 9);
    let scenario = scenario.acted("red1 redg").with("/turn/opening", json!(true));
    assert_eq!(scenario.start().position(), scenario.position);
}

#[test]
fn a_stored_phase_must_agree_with_the_rest_of_the_position() {
    let stopped = Scenario::new("").with("/puck", Value::Null).with("/turn", Value::Null);
    let faceoff = |dot, placed| json!({ "faceoff": { "dot": dot, "awarded": null, "placed": placed } });
    for (scenario, phase) in [
        (Scenario::new(""), json!({ "pickup": "red1" })),
        (Scenario::new(""), json!({ "caught": "red5" })),
        (Scenario::new(""), json!({ "touch": { "figure": "red5", "left": 3 } })),
        (Scenario::new(""), json!({ "serve": "a1" })),
        (Scenario::new(""), json!("draw")),
        (stopped.clone(), json!({ "won": "red" })),
        (stopped.clone(), faceoff("a1", json!([]))),
        (stopped, faceoff("g13", json!(["blue", "red"]))),
    ] {
        let scenario = scenario.with("/phase", phase.clone());
        assert!(Hockey::restore(&scenario.options, &scenario.position).is_err(), "{phase}");
    }
}
