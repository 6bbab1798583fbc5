//! What helps a newcomer: warnings, the order of shots, skipping ahead, and being told one's figures.

use super::*;
use crate::bot::screens::board::{Medium, board};
use crate::games::hockey::Direction;
use crate::games::hockey::tests::Scenario;
use crate::play::request::hockey::Menu;

fn at(scenario: &Scenario) -> Match {
    let mut game = Match::opening(1);
    game.table.game = scenario.start().into();
    game
}

fn labels(rows: &[Row]) -> Vec<String> {
    buttons(rows).into_iter().map(|button| button.label).collect()
}

/// Blue 1 can skate to e10 and poke the puck along row e, into Red's goal.
fn about_to_be_poked() -> Match {
    at(&Scenario::new("red5 e9, blue1 e12, redg i2").acted("red1 red2 red3 red4 redg"))
}

#[test]
fn a_poke_into_the_goal_is_warned_of_in_the_message_and_on_the_choices_that_allow_it() {
    let mut game = about_to_be_poked();
    let message = board(&game.context(), Medium::Picture).message;
    let warning = "⚠️ Next turn Blue 1 can score, by poking the puck in from e9.";
    assert!(message.content.as_ref().unwrap().contains(warning), "{:?}", message.content);
    let hold =
        buttons(&game.controls(None)).into_iter().find(|button| button.request == Move::Act("hold".into()));
    assert_eq!(hold.unwrap().label, "!");
    let north = labels(&game.tap(ANN, &["↖️"]).rows);
    assert!(north.contains(&"2 to c7".to_owned()), "{north:?}");
    let east = labels(&game.controls(Some(&Move::Hockey(HockeyRequest::Menu(Menu::Towards(Direction::E))))));
    assert!(east.contains(&"⚠️ 1 to e10: they can score".to_owned()), "{east:?}");
    assert!(!game.table.was_helped(Side::Red));
}

#[test]
fn without_hints_nothing_is_warned_of() {
    let mut game = about_to_be_poked();
    game.table.settings.hints = false;
    let message = board(&game.context(), Medium::WordsOnly).message;
    assert!(!message.content.unwrap().contains("can score"));
    assert!(!labels(&game.controls(None)).contains(&"!".to_owned()) && !game.context().extras().warns);
}

#[test]
fn the_three_best_shots_come_first_and_the_arrows_stay() {
    let mut game = at(&Scenario::new("red5 c17, blueg i24"));
    let shown = labels(&game.tap(ANN, &["Shoot…"]).rows);
    let last_row = &shown[shown.len() - 5..];
    assert_eq!([&last_row[0], &last_row[3], &last_row[4]], ["Shoot: GOAL!", "Others…", "Cancel"]);
    assert!(shown.contains(&"✋".to_owned()));
}

#[test]
fn skipping_to_a_figure_holds_those_before_him() {
    let mut game = Match::opening(1);
    let top = game.controls(None);
    game.click(ANN, &top, "Skip to 3").unwrap();
    assert_eq!(game.played, ["hold", "hold"]);
    assert_eq!(game.game().decider().unwrap().to_string(), "red3");
    assert!(game.click(ANN, &top, "Skip to 3").is_err() && game.played.is_empty());
    game.tap(ANN, &["G"]);
    assert_eq!(game.game().decider().unwrap().to_string(), "redg");
}

#[test]
fn nobody_skips_a_teammates_figure_and_each_is_told_their_own() {
    let game = Match::opening(2);
    let ann = game.table.roster.find(ANN).unwrap();
    for button in buttons(&game.controls(None)) {
        if let Move::Hockey(HockeyRequest::SkipTo(figure)) = button.request {
            assert_eq!(game.table.roster.holder(figure.seat()), Some(ann));
        }
    }
    let skip = Move::Hockey(HockeyRequest::SkipTo(Figure::goalie(Side::Red)));
    assert!(game.clone().respond(ANN, Some(game.table.prompt), skip).is_err());
    let words = board(&Match::at_faceoff(2).context(), Medium::Picture).message.content.unwrap();
    assert_eq!(words.matches(", you play Red").count(), 2, "{words}");
    assert!(!words.contains("you play Blue"));
}

#[test]
fn skipping_the_only_figure_who_can_stop_a_goal_is_marked() {
    let game = at(&Scenario::new("red5 e9, blue1 e12, redg m2, red1 m20, red2 m22, red3 m24, red4 m18"));
    let shown = labels(&game.controls(None));
    assert!(shown.contains(&"Skip to 3!".to_owned()), "{shown:?}");
}

#[test]
fn where_passes_score_such_a_pass_is_marked_as_a_goal_and_is_not_taken_unasked() {
    let scenario =
        Scenario::new("red5 e17, red4 e20, blueg i24").options(serde_json::json!({ "passes_score": true }));
    let mut game = at(&scenario);
    game.tap(ANN, &["Pass to 4: GOAL!"]);
    game.tap(ANN, &["Let it through: GOAL!"]);
    assert_eq!(game.game().score().red, 1);
}

#[test]
fn a_hint_in_the_other_sides_turn_is_one_action() {
    let caught = Scenario::new("red5 g17").after("shoot e");
    assert_eq!(caught.decider(), Some(Figure::goalie(Side::Blue)));
    assert_eq!(Hockey::coaching(&caught), None);
}

#[test]
fn a_hint_that_wins_the_puck_is_played_without_an_order_being_dropped() {
    let mut game =
        at(&Scenario::new("red5 g12, blue1 a13").loose("g14", "e", 0, "blue1").possession("blue", 1));
    let hint = game.respond(ANN, None, Hockey::coaching(&game.game()).unwrap()).unwrap().unwrap();
    game.click(ANN, &hint.rows, "Play this").unwrap();
    assert_eq!(game.game().possession().unwrap().side, Side::Red);
    assert_eq!(game.table.lost_orders(), []);
}
