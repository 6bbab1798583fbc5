use super::*;

fn hockey_with(turn_time: Span, red: &[UserId]) -> Played {
    let mut game = Played::lobby("hockey", &json!({}), red, &[BEN]).begin_with_turn_time(Some(turn_time));
    game.play(&["place red e7 g8 c11 k11 g12 g2", "place blue e19 i19 c15 k15 g14 g24"]);
    game
}

#[test]
fn leaving_and_coming_back_wins_no_time_and_clears_no_strike() {
    let mut game = hockey_with(TURN_TIME, &[ANN]);
    game.wait(TURN_TIME);
    game.play(&["hold"; 6]);
    game.wait(Span::seconds(60));
    game.change(|change| change.leave(ANN, None)).unwrap();
    game.wait(Span::seconds(45));
    game.change(|change| change.take_seat(person(ANN), Side::Red)).unwrap();
    assert_eq!((game.time_left(), game.strikes(ANN)), (Some(Span::seconds(15)), 1));
}

#[test]
fn a_sides_absences_add_up_also_in_the_other_sides_turn() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.change(|change| change.leave(BEN, None)).unwrap();
    game.wait(Span::minutes(4));
    game.change(|change| change.take_seat(person(BEN), Side::Blue)).unwrap();
    assert_eq!(game.time_left(), Some(TURN_TIME));
    game.change(|change| change.leave(BEN, None)).unwrap();
    game.wait(Span::minutes(1));
    assert_eq!(game.ending(), Some((Outcome::Won(Side::Red), Verdict::Forfeit)));
}

#[test]
fn the_grace_grows_with_the_clock_and_running_out_of_it_is_no_strike() {
    let mut game = hockey_with(Span::days(1), &[ANN, CAL]);
    for _ in 0..3 {
        game.wait(Span::minutes(24 * 60 - 1));
        game.play(&["hold"; 3]);
        assert_eq!((game.awaited(), game.time_left()), (vec![CAL], Some(Span::minutes(4 * 60))));
        game.wait(Span::minutes(4 * 60));
        game.play(&["hold"; 6]);
    }
    assert_eq!((game.strikes(CAL), game.table.roster.player(CAL).is_ok()), (0, true));
}

#[test]
fn passing_a_figure_to_and_fro_gives_the_grace_once() {
    let mut game = hockey_with(TURN_TIME, &[ANN, CAL]);
    game.wait(Span::seconds(115));
    let left = [CAL, ANN, CAL].map(|user| {
        let to = game.id(user);
        game.change(|change| change.assign(ANN, 4, to)).unwrap();
        game.wait(Span::seconds(5));
        game.time_left()
    });
    assert_eq!(left, [15, 10, 5].map(|seconds| Some(Span::seconds(seconds))));
}

#[test]
fn a_period_cannot_be_sat_out_in_a_line_up() {
    let mut game = Played::started("hockey", &json!({"period": "clock"}), &[ANN], &[BEN]);
    game.play(&["place red e7 g8 c11 k11 g12 g2"]);
    game.wait(TURN_TIME);
    assert_eq!((game.strikes(BEN), game.table.period_left(game.world.now)), (1, Some(Span::minutes(1))));
}

#[test]
fn a_pause_that_outlasts_the_matchs_patience_ends_and_the_match_goes_on() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.agree(ANN, Proposal::Pause, BEN);
    game.wait(Span::days(14));
    assert_eq!((game.awaited(), game.time_left()), (vec![ANN], Some(TURN_TIME)));
    assert_eq!(game.table.remarks().collect::<Vec<_>>(), [&Entry::PauseRanOut]);
}

#[test]
fn nobody_comes_back_to_an_empty_side_a_fourth_time() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    let results = [(); 4].map(|()| {
        game.change(|change| change.leave(BEN, None)).unwrap();
        game.change(|change| change.take_seat(person(BEN), Side::Blue))
    });
    assert_eq!(results, [Ok(()), Ok(()), Ok(()), Err(Refusal::LeftTooOften)]);
}
