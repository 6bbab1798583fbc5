//! What the table learns from the engine: events, feats, stages and who is awaited.

use super::{Scenario, figure};
use crate::games::hockey::{Action, Direction, Event, Figure, Hockey, Length, Point, Rebound};
use crate::games::{Awaiting, Game};

fn feats(scenario: &Scenario, actions: &str) -> Vec<String> {
    let feats = Hockey::feats(&scenario.start().play(actions));
    feats.into_iter().map(|(_, seat, feat)| format!("{} {feat}", Figure::from(seat))).collect()
}

fn upsets_plans(scenario: &Scenario, actions: &str) -> bool {
    scenario.start().play(actions).iter().any(|event| Hockey::traits(event).upsets_plans)
}

#[test]
fn a_run_is_told_leg_by_leg() {
    let [from, corner, to] = ["c10", "a12", "h19"].map(Point::named);
    let told = [
        Event::Shot { figure: figure("red5"), from, dir: Direction::NE, on_goal: false },
        Event::Travelled { from, to: corner },
        Event::Bounced { at: corner, off: Rebound::Boards },
        Event::Travelled { from: corner, to },
    ];
    assert_eq!(Scenario::new("red5 c10").start().play("shoot ne"), told);
}

#[test]
fn a_goal_credits_the_scorer_and_the_last_passer() {
    let scenario = Scenario::new("red5 k14, red4 k17, red3 e17");
    assert_eq!(feats(&scenario, "pass e; take; pass n; take; shoot e"), ["red3 goals", "red4 assists"]);
}

#[test]
fn an_own_goal_credits_nobody() {
    assert!(feats(&Scenario::new("red5 e5"), "shoot w").is_empty());
}

#[test]
fn only_a_shot_on_goal_makes_a_save() {
    assert_eq!(feats(&Scenario::new("red5 g17"), "shoot e"), ["blueg saves"]);
    assert_eq!(feats(&Scenario::new("red5 f17"), "shoot e"), ["blueg saves"]);
    assert!(feats(&Scenario::new("red5 g15"), "shoot e").is_empty());
}

#[test]
fn a_goalies_penalty_is_his_own_whoever_serves_it() {
    let scenario = Scenario::new("blue1 g4").carried_by("blue1").goalie_to_move();
    assert_eq!(feats(&scenario, "foul e 2; serve red1"), ["redg penalties"]);
}

#[test]
fn plans_survive_a_side_fetching_its_own_rebound_but_not_a_turnover() {
    assert!(!upsets_plans(&Scenario::new("red5 f17, red4 b20").possession("red", 2), "shoot e"));
    assert!(upsets_plans(&Scenario::new("red5 g17").possession("red", 2), "shoot e"));
    let poke = Scenario::new("red5 c9, blue1 c10, red4 c18").carried_by("blue1").possession("blue", 0);
    assert!(upsets_plans(&poke, "poke"));
}

#[test]
fn a_pass_awaits_each_skater_in_its_way_with_his_standing_order() {
    let mut game = Scenario::new("red5 g8, blue1 g10, red1 g12").after("pass e");
    assert_eq!((game.awaits(), game.is_aside()), (Awaiting::Seat(figure("blue1").seat()), true));
    assert_eq!(game.standing_answer(), Some(("intercept", Action::Take)));
    game.play("let");
    assert_eq!(game.standing_answer(), Some(("receive", Action::Take)));
    game.play("take");
    assert_eq!(game.upcoming(), ["red1", "red4", "red3", "red2", "redg"].map(|id| figure(id).seat()));
}

#[test]
fn the_stage_changes_with_each_placement_and_turn_and_not_within_one() {
    let mut game = Hockey::new(Length::Goals(1));
    let faceoff = ["place red e7 i7 c11 k11 g12 g2", "place blue e19 i19 c15 k15 g14 g24", "toss red"];
    let changes = faceoff.into_iter().chain(["hold"; 6]).map(|action| {
        let before = game.stage();
        game.play(action);
        game.stage() != before
    });
    assert!(changes.eq([true, true, true, false, false, false, false, false, true]));
}
