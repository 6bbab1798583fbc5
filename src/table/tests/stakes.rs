use super::*;
use crate::ai::Level;

/// Both sides have moved, and Ann is to move.
fn played() -> Played {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.play(&["move c1", "move c4"]);
    game
}

#[test]
fn help_of_any_kind_costs_a_side_its_win_and_never_spares_it_a_loss() {
    let helps: [fn(&mut Played); 4] = [
        |game| game.change(|change| change.use_hint(ANN)).unwrap(),
        |game| game.change(|change| change.add_computer(ANN, Side::Red, Level::Easy)).unwrap(),
        |game| game.change(|change| change.leave(ANN, Some(Level::Easy))).unwrap(),
        |game| game.change(|change| change.replace(ANN, Who::Person(person(CAL))).map(drop)).unwrap(),
    ];
    for help in helps {
        for (outcome, unrated) in [
            (Outcome::Won(Side::Red), Some(Unrated::HelpedWin)),
            (Outcome::Won(Side::Blue), None),
            (Outcome::Draw, None),
        ] {
            let mut game = played();
            help(&mut game);
            game.change(|change| change.end(Some(outcome))).unwrap();
            assert_eq!(game.table.why_unrated(), unrated);
        }
    }
}

#[test]
fn a_match_counts_once_each_side_has_moved_for_itself() {
    for (moves, unrated) in [(0, Some(Unrated::Unplayed)), (1, Some(Unrated::Unplayed)), (2, None)] {
        let mut game = Played::capella(&[ANN], &[BEN]);
        game.play(&["move c1", "move c4"][..moves]);
        game.change(|change| change.resign(BEN)).unwrap();
        assert_eq!(game.table.why_unrated(), unrated);
    }
}

#[test]
fn a_match_that_only_the_clock_played_does_not_count() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.wait(Span::days(1));
    assert!(!game.table.status.is_open());
    assert_eq!(game.table.why_unrated(), Some(Unrated::Unplayed));
}

#[test]
fn a_match_without_a_clock_cannot_be_sat_out() {
    let lobby = Played::lobby("capella", &json!({"map": "skirmish"}), &[ANN], &[BEN]);
    let mut game = lobby.begin_with_turn_time(None);
    game.play(&["move c1", "move c4"]);
    game.wait(Span::days(13));
    assert!(game.table.nudge().unwrap().urgent);
    game.wait(Span::days(1));
    assert_eq!(game.ending(), Some((Outcome::Won(Side::Blue), Verdict::Idle)));
    assert!(game.table.is_rated());
}
