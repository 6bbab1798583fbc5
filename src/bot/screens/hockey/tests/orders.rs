//! Typed orders and their autocomplete.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

/// The opening's position, once shots are allowed.
fn second_turn() -> Match {
    Match::opening(1).after(&[(ANN, "hold all"), (BLUE, "hold all")])
}

#[test]
fn a_skate_is_understood_however_it_is_typed() {
    let spellings = [
        "ne 2",
        "5 NE 2",
        "5ne2",
        "skate ne 2",
        "5, north-east, 2",
        "North East 2",
        "up right 2",
        "↗️ 2",
        "5 ↗2",
        "e14",
        "5 -> e14",
        "red 5 skates to E14.",
        "\u{feff}5  е14 ;",
        "no. 5 go 2 northeast",
        "5 ne 2 (2 to e14)",
    ];
    for typed in spellings {
        assert_eq!(Match::opening(1).after(&[(ANN, typed)]).played, ["skate ne 2"], "{typed}");
    }
}

#[test]
fn numbered_orders_come_in_any_sequence_and_the_others_go_to_whoever_is_next() {
    let played = second_turn().after(&[(ANN, "4 se 2, hold; 2 shoot e, 5 pass n; g s 1")]).played;
    assert_eq!(played, ["pass n", "take", "shoot e", "skate se 2", "hold"]);
}

#[test]
fn a_pass_can_name_its_receiver_or_his_point() {
    for typed in ["pass 2", "pass to c12", "5 pass up", "pass red2"] {
        assert_eq!(Match::opening(1).after(&[(ANN, typed)]).played, ["pass n", "take"], "{typed}");
    }
}

#[test]
fn one_wrong_order_refuses_them_all_and_is_pointed_at() {
    let cases = [
        ("5 n 1; 4 e 5; hold", "“4 e 5”.\nNo. 4 is standing still, so 2 is the most this turn."),
        ("5 n 1; 4 **fly** e", "“4 \\*\\*fly\\*\\* e”"),
        ("5 n 1; 4 fly e", "I do not know “fly”"),
        ("5 n 1; 5 n 1", "Red 5 has no move left"),
        ("5 shoot e", "first turn after a face-off"),
        ("4 pass e", "No. 4 does not have the puck"),
        ("5 f14", "f14 is not on a straight or diagonal line"),
        ("5 g26", "There is no point g26"),
        ("5 e", "Add how far"),
        ("7 e 1", "The skaters are 1 to 5"),
        ("blue 5 hold", "Blue 5 is not one of your figures"),
        ("hold;hold;hold;hold;hold;hold;hold", "None of your figures is left"),
        (" ; ", "An order is a figure"),
    ];
    for (typed, reason) in cases {
        let mut game = Match::opening(1);
        let refusal = game.say(ANN, typed).unwrap_err();
        assert!(refusal.contains(reason), "{typed}: {refusal}");
        assert!(game.played.is_empty() && game.queue(ANN).is_empty(), "{typed}");
    }
}

#[test]
fn e2_asks_only_where_both_readings_are_legal() {
    assert_eq!(Match::opening(1).after(&[(ANN, "hold; e2")]).played, ["hold", "skate e 2"]);

    let mut game = Match::opening(1);
    let question = game.say(ANN, "g e2; hold all").unwrap().unwrap();
    assert!(game.played.is_empty());
    game.clone().click(ANN, &question.rows, "Red goalie skates east 2, to g4").unwrap();
    game.click(ANN, &question.rows, "Red goalie skates north 2, to e2").unwrap();
    assert_eq!(game.point_of("redg"), "e2");
    assert_eq!(Match::opening(1).after(&[(ANN, "g to e2; hold all")]).point_of("redg"), "e2");
}

#[test]
fn going_on_after_a_pick_up_keeps_the_puck() {
    // The shot comes back off the boards to j12. Red 3 reaches it on his last point, in line with Red 1.
    let game = second_turn().after(&[(ANN, "5 shoot s")]);
    assert_eq!(game.clone().after(&[(ANN, "hold; e 2; hold")]).played, ["hold", "skate e 2", "keep", "hold"]);
    assert_eq!(game.after(&[(ANN, "hold; e 2; pass se")]).played, ["hold", "skate e 2", "pass se", "take"]);
}

#[test]
fn orders_after_a_goal_are_not_held_against_the_player() {
    let holds = (BLUE, "hold all");
    let game = Match::opening(1).after(&[(ANN, "e14; hold all"), holds, (ANN, "e 2; hold all"), holds]);
    assert_eq!(game.after(&[(ANN, "5 shoot e; 4 se 2; hold")]).game().score().red, 1);
}

#[test]
fn orders_ahead_of_ones_turn_wait_and_can_be_cancelled() {
    let mut game = Match::opening(2).after(&[(BEN, "1 e 1"), (BEN, "2 e 1"), (BLUE, "5 n 2")]);
    assert_eq!(game.queue(BEN), ["skate e 1", "skate e 1"]);
    assert!(game.clone().after(&[(BEN, "cancel")]).queue(BEN).is_empty());
    assert!(game.say(BEN, "5 n 1").unwrap_err().contains("Red 5 is not one of your figures"));

    let game = game.after(&[(ANN, "hold all"), (BEN, "hold")]);
    assert_eq!(["red2", "red1", "blue5"].map(|figure| game.point_of(figure)), ["c13", "k13", "e14"]);
}

#[test]
fn a_line_up_can_be_typed() {
    let mut game = Match::at_faceoff(1);
    assert!(game.say(BLUE, "balanced").unwrap_err().contains("not your turn"));
    assert!(game.say(ANN, "5 e 2").unwrap_err().contains("It is a face-off"));
    game.say(ANN, "Place E7, i7 g12 a1 м1 e2").unwrap();
    assert_eq!(game.played, ["place red e7 i7 g12 a1 m1 e2"]);
}

/// Each one's label and value, as Discord gets them.
fn offered(game: &Match, typed: &str) -> Vec<[String; 2]> {
    let response = autocomplete(Hockey::complete(&game.table, &game.game(), ANN, typed, Lang::default()));
    let text = |choice: &Value| ["name", "value"].map(|field| choice[field].as_str().unwrap().to_owned());
    serde_json::json!(response)["choices"].as_array().unwrap().iter().map(text).collect()
}

fn suggestions(game: &Match, typed: &str) -> Vec<String> {
    let suggestions = offered(game, typed);
    assert!(suggestions.len() <= 25);
    assert!(suggestions.iter().flatten().all(|text| (1..=100).contains(&text.chars().count())));
    suggestions.into_iter().map(|[_, value]| value).collect()
}

#[test]
fn autocomplete_completes_the_current_order_in_the_position_that_the_earlier_ones_leave() {
    let game = second_turn();
    assert_eq!(suggestions(&game, "5 pass n; shoot southw"), ["5 pass n; 2 shoot sw"]);
    assert_eq!(suggestions(&game, "5 pass n; 4 se"), ["5 pass n; 4 se 2", "5 pass n; 4 se 1"]);
    assert_eq!(suggestions(&game, "pass n")[0], "pass n");
    assert_eq!(suggestions(&Match::at_faceoff(1), "def"), ["defensive"]);
}

#[test]
fn every_suggestion_is_accepted_by_its_value_and_by_its_label() {
    let game = second_turn();
    for typed in ["", "5 pass n; ", "g ", "5 ch"] {
        let suggestions = offered(&game, typed);
        assert!(!suggestions.is_empty(), "{typed}");
        for suggestion in suggestions {
            let [by_label, by_value] = suggestion.map(|text| game.clone().after(&[(ANN, &text)]));
            assert_eq!(by_value.table, by_label.table);
        }
    }
}

#[test]
fn no_text_panics_and_a_refused_one_changes_nothing() {
    let pieces: Vec<&str> = "1|2|5|0|99999999999|g|e|n|se|e2|g13|pass|shoot|poke|check|foul|hold|all|take|let|keep|serve|to|\
        red|blueg|place|cancel|;|;|,|(|)|\n|↗️|с4|İ|😀|\u{202e}|@everyone|:|plan|play|menu|red5|g12|4s22|4b0f|-"
        .split('|')
        .collect();
    let games = [Match::at_faceoff(1), Match::opening(2), second_turn()];
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..3000 {
        let before = games.choose(&mut rng).unwrap();
        let glue = *[" ", " ", ":", ""].choose(&mut rng).unwrap();
        let text: Vec<&str> =
            (0..rng.random_range(0..7)).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        let text = text.join(glue);
        suggestions(before, &text);
        let clicked = parse_move(&format!("m:0:0:g:{text}")).map(|(_, request)| request);
        for request in clicked.into_iter().chain([Move::Typed(text.clone())]) {
            let mut game = before.clone();
            if game.respond(ANN, Some(before.table.prompt), request).is_err() {
                assert_eq!(game.game(), before.game(), "{text}");
            }
        }
    }
}
