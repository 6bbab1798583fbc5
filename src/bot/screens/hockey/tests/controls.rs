//! The pad, plans, free placement, the coach, and the words on a board.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::games::Game;
use crate::games::hockey::{Action, Direction};
use crate::locale::Wording;
use crate::play::request::hockey::{FigureAction, Menu};

/// Visits the positions of a seeded random match with their legal actions. Skates are rarer than by chance.
fn each_position(mut visit: impl FnMut(&Match, &[Action])) {
    let mut game = Match::opening(1);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..400 {
        let Some(&decider) = game.table.deciders().first() else { return };
        let mut legal = Vec::new();
        game.game().each_action(|action| legal.push(action));
        if !legal.is_empty() {
            visit(&game, &legal);
        }
        let draws = legal.sample(&mut rng, 8).min_by_key(|action| matches!(action, Action::Skate(..)));
        let action = draws.copied().or(game.game().default_action(decider.seat)).unwrap();
        let user = game.table.roster[decider.player].user().unwrap();
        game.change(|change| change.act(user, None, &action.to_string()).unwrap());
    }
}

#[test]
fn two_taps_reach_every_legal_action_and_no_other_but_the_poorest_shots_take_three() {
    each_position(|game, legal| {
        let mut offered = Vec::new();
        let top = game.controls(None);
        assert!(top.len() <= 4);
        for button in buttons(&top) {
            if let Move::Hockey(HockeyRequest::Menu(_)) = button.request {
                let second = game.controls(Some(&button.request));
                assert!(second.len() <= 4);
                offered.extend(buttons(&second).into_iter().map(|button| button.request));
            }
            offered.push(button.request);
        }
        let other_shots = Move::Hockey(HockeyRequest::Menu(Menu::AllShots));
        if offered.contains(&other_shots) {
            offered
                .extend(buttons(&game.controls(Some(&other_shots))).into_iter().map(|button| button.request));
        }
        offered.retain(|choice| matches!(choice, Move::Act(_)));
        let legal: Vec<Move> = legal.iter().map(|action| Move::Act(action.to_string())).collect();
        assert!(legal.iter().all(|choice| offered.contains(choice)), "{legal:?} but {offered:?}");
        assert!(offered.iter().all(|choice| legal.contains(choice)), "{legal:?} but {offered:?}");
    });
}

#[test]
fn every_legal_action_can_be_typed_as_records_spell_it_and_fits_a_button() {
    each_position(|game, legal| {
        let figure = game.game().decider().unwrap();
        let user = if figure.side() == Side::Red { ANN } else { BLUE };
        for &action in legal {
            let response = Hockey::respond(&game.table, &game.game(), user, Move::Typed(action.to_string()));
            assert!(
                matches!(response, Ok(Response::Queue { orders, .. }) if orders[0].action == action.to_string()),
                "{action}"
            );
            let id =
                game.context().custom_id(HockeyRequest::Play(vec![FigureAction { figure, action }]).into());
            assert_eq!(CustomId::parse(&id.to_string(), None), Some(id));
        }
    });
}

#[test]
fn the_position_in_words_fits_discord_in_every_language() {
    each_position(|game, _| {
        for &lang in Lang::all() {
            assert!(Hockey::alt_text(lang, &game.game()).chars().count() < 1000);
            assert!(Hockey::text_view(lang, &game.game()).chars().count() < 1100);
        }
    });
}

#[test]
fn a_pass_and_what_came_of_it_are_told_together() {
    let mut game = Match::opening(1).after(&[(ANN, "hold all"), (BLUE, "5 nw 2; hold all")]).game();
    let mut events = Vec::new();
    for action in ["pass n", "take", "hold", "skate e 1"] {
        game.apply(action.parse().unwrap(), &mut |event| events.push(event)).unwrap();
    }
    assert_eq!(Hockey::commentary(Lang::default(), &events), ["Red 5 passes; Blue 5 intercepts it."]);
}

#[test]
fn buttons_say_what_will_happen() {
    let labels = |rows: &[Row]| buttons(rows).into_iter().map(|button| button.label).collect::<Vec<_>>();
    let open = |menu| Move::Hockey(HockeyRequest::Menu(menu));
    let game = Match::opening(1).after(&[(ANN, "hold all")]);
    let west = [
        "1 to g13",
        "1 to g13 and poke: puck to g3",
        "Check Red 5 back to g11",
        "Foul Red 5: 3-turn penalty",
        "Cancel",
    ];
    assert_eq!(labels(&game.controls(Some(&open(Menu::Towards(Direction::W))))[3..]), west);
    let game = game.after(&[(BLUE, "5 nw 2; hold all")]);
    assert!(
        labels(&game.controls(Some(&open(Menu::Passes))))
            .contains(&"Pass to 2: Blue 5 can intercept".to_owned())
    );
}

#[test]
fn only_whoever_decides_can_open_a_menu_or_the_coach() {
    let mut game = Match::opening(2);
    let board = game.controls(None);
    for (user, label) in [(BEN, "➡️"), (BEN, "⬅️"), (BLUE, "⬆️"), (BLUE, "Hold all")] {
        assert!(game.click(user, &board, label).unwrap_err().contains("not your turn"), "{label}");
    }
    let hint = Hockey::coaching(&game.game()).unwrap();
    assert!(game.respond(BEN, None, hint).unwrap_err().contains("not your turn"));
}

#[test]
fn hold_all_holds_only_ones_own_figures_and_only_once() {
    let mut game = Match::opening(2);
    let board = game.controls(None);
    game.click(ANN, &board, "Hold all").unwrap();
    assert_eq!(game.played, ["hold"; 3]);
    assert!(game.click(ANN, &board, "Hold all").is_err());
    assert!(game.queue(ANN).is_empty());
}

#[test]
fn a_plan_made_on_the_private_pad_runs_when_due() {
    let mut game = Match::opening(2);
    let panel = game.tap(BEN, &["Plan", "⬇️", "2 to e12", "✋", "Remove the last", "⬆️", "1 to j12"]);
    assert!(
        panel.content.unwrap().contains("- Red 2 skates south 2, to e12\n- Red 1 skates north 1, to j12")
    );
    assert_eq!(game.after(&[(ANN, "hold all")]).played[3..], ["skate s 2", "skate n 1"]);
}

#[test]
fn a_tap_on_an_outdated_plan_is_not_given_to_another_figure() {
    let mut game = Match::opening(2);
    let for_red_2 = game.tap(BEN, &["Plan"]);
    game.click(BEN, &for_red_2.rows, "✋").unwrap();
    let answer = game.click(BEN, &for_red_2.rows, "✋").unwrap().unwrap();
    assert!(answer.content.unwrap().contains("not used"));
    assert_eq!(game.queue(BEN), ["hold"]);
}

#[test]
fn figures_can_be_placed_freely_by_buttons() {
    let mut game = Match::at_faceoff(1);
    let taps = [
        "Place freely",
        "a",
        "a1",
        "b",
        "b2",
        "Back",
        "c",
        "c3",
        "e",
        "e7",
        "i",
        "i7",
        "f",
        "f2",
        "Line up like this",
    ];
    game.tap(ANN, &taps);
    assert_eq!(game.played, ["place red a1 c3 e7 i7 g12 f2"]);
}

#[test]
fn the_coach_plays_the_goal_that_it_shows() {
    let holds = (BLUE, "hold all");
    let mut game = Match::opening(1).after(&[(ANN, "e14; hold all"), holds, (ANN, "e 2; hold all"), holds]);
    let proposal = game.respond(ANN, None, Hockey::coaching(&game.game()).unwrap()).unwrap().unwrap();
    let before = game.game();
    game.click(ANN, &proposal.rows, "Play this").unwrap();
    let played = Hockey::advice(Lang::default(), &before, &game.played[0].parse().unwrap());
    assert_eq!(proposal.content.unwrap(), format!("💡 **The coach would play:**\n- {played}. *It scores!*"));
    assert_eq!(game.game().score().red, 1);
}
