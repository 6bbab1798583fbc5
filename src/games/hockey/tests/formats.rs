//! Options, positions and the spelling of actions (H26, H27).

use serde_json::{Value, json};

use super::Scene;
use crate::games::hockey::{Action, Hockey, Length};
use crate::games::{Game, SetupError};

fn assert_refused(scene: &Scene, complaint: &str) {
    let error = scene.try_start().expect_err(complaint).to_string();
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
    let scene = Scene::new("");
    for key in scene.position.as_object().unwrap().keys() {
        let mut short = scene.clone();
        short.position.as_object_mut().unwrap().remove(key);
        assert_refused(&short, &format!("missing field `{key}`"));
    }
    for pointer in ["", "/score", "/ice/red1", "/puck", "/turn"] {
        let mut long = scene.clone();
        long.position.pointer_mut(pointer).unwrap()["extra"] = json!(1);
        assert!(long.try_start().is_err(), "{pointer}");
    }
}

#[test]
fn a_start_that_breaks_a_condition_is_refused_with_its_cause() {
    let scene = || Scene::new("");
    let periods = || scene().options(json!({ "period": 5 }));
    let mut missing = scene();
    missing.position["ice"].as_object_mut().unwrap().remove("blue2");
    for (scene, complaint) in [
        (missing, "blue2 is neither"),
        (scene().with("/phase", json!({ "serve": "d6" })), "must be \"play\""),
        (scene().with("/turn", Value::Null), "needs a `turn`"),
        (scene().with("/puck", Value::Null), "and a `puck`"),
        (scene().with("/bench", json!({ "red1": 0 })), "both on the ice and on the bench"),
        (scene().benched("blueg", 0), "is a goalie"),
        (scene().benched("red1", 4), "0 to 3"),
        (scene().benched("red1", 0).benched("red2", 0).benched("red3", 0), "more than 2"),
        (Scene::new("red1 e25"), "may not stand on e25"),
        (Scene::new("blueg g17"), "may not stand on g17"),
        (Scene::new("red1 g9, blue1 g9"), "both on g9"),
        (Scene::new("red1 g26"), "not a point"),
        (Scene::new("red1 g9 9"), "0 to 8"),
        (scene().carried_by("redg"), "no skater on the ice"),
        (scene().benched("red5", 0), "no skater on the ice"),
        (scene().loose("g1", "e", 0, "red1"), "in a goal"),
        (scene().loose("g9", "e", 9, "red1"), "0 to 8"),
        (scene().acted("blue1"), "in `acted`"),
        (scene().benched("red1", 0).acted("red1"), "in `acted`"),
        (scene().acted("red2 red1"), "`turn` must be written"),
        (scene().acted("red1 red1"), "`turn` must be written"),
        (scene().possession("red", 10), "0 to 9"),
        (scene().with("/score", json!([0, 0])), "`score` must be written"),
        (scene().with("/score/red", json!(-1)), "-1"),
        (scene().with("/turns", json!(0.5)), "0.5"),
        (scene().with("/score/blue", json!(2)), "blue has already won"),
        (scene().with("/period", json!(2)), "must be 1 in a match to goals"),
        (periods().with("/period", json!(4)), "1 to 3"),
        (periods().with("/turns", json!(5)), "already over"),
    ] {
        assert_refused(&scene, complaint);
    }
}

#[test]
fn a_start_need_not_be_reachable() {
    let scene =
        Scene::new("red1 g23 8").benched("blue1", 3).loose("a1", "nw", 8, "blue1").possession("blue", 9);
    let scene = scene.acted("red1 redg").with("/turn/opening", json!(true));
    assert_eq!(scene.start().position(), scene.position);
}

#[test]
fn a_stored_phase_must_agree_with_the_rest_of_the_position() {
    let stopped = Scene::new("").with("/puck", Value::Null).with("/turn", Value::Null);
    let faceoff = |dot, placed| json!({ "faceoff": { "dot": dot, "awarded": null, "placed": placed } });
    for (scene, phase) in [
        (Scene::new(""), json!({ "pickup": "red1" })),
        (Scene::new(""), json!({ "caught": "red5" })),
        (Scene::new(""), json!({ "touch": { "figure": "red5", "left": 3 } })),
        (Scene::new(""), json!({ "serve": "a1" })),
        (Scene::new(""), json!("draw")),
        (stopped.clone(), json!({ "won": "red" })),
        (stopped.clone(), faceoff("a1", json!([]))),
        (stopped, faceoff("g13", json!(["blue", "red"]))),
    ] {
        let scene = scene.with("/phase", phase.clone());
        assert!(Hockey::restore(&scene.options, &scene.position).is_err(), "{phase}");
    }
}
