use super::*;

#[test]
fn a_clock_starts_only_once_its_board_is_shown() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.change_unseen(|change| change.act(ANN, None, "move c2")).unwrap();
    game.wait(Span::minutes(30));
    assert_eq!((game.awaited(), game.time_left()), (vec![BEN], None));
    game.change(|_| Ok(())).unwrap();
    assert_eq!(game.time_left(), Some(TURN_TIME));
}

#[test]
fn one_reminder_comes_before_time_runs_out_and_goes_with_the_move() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.wait(Span::seconds(89));
    assert_eq!(game.table.nudge(), None);
    game.wait(Span::seconds(30));
    assert!(game.table.nudge().unwrap().urgent);
    assert_eq!(game.sent.iter().filter(|(_, intent)| *intent == Intent::Nudge).count(), 1);
    game.play(&["move c2"]);
    assert_eq!(game.table.nudge(), None);
}

#[test]
fn a_time_out_holds_only_the_late_players_figures_and_a_teammate_still_gets_twenty_seconds() {
    let mut game = Played::hockey(&json!({}), &[ANN, CAL], &[BEN]);
    game.wait(TURN_TIME);
    assert_eq!(game.actions()[3..], ["hold"; 3]);
    assert_eq!((game.awaited(), game.time_left()), (vec![CAL], Some(Span::seconds(20))));
    assert_eq!([ANN, CAL].map(|user| game.table.roster[game.id(user)].timeouts_in_a_row), [1, 0]);
}

#[test]
fn a_teammate_who_does_not_act_is_nudged_after_ten_seconds() {
    let mut game = Played::hockey(&json!({}), &[ANN, CAL], &[BEN]);
    game.play(&["hold"; 3]);
    game.wait(Span::seconds(10));
    assert!(!game.table.nudge().unwrap().urgent);
    assert_eq!(game.time_left(), Some(Span::seconds(110)));
}

#[test]
fn an_out_of_turn_decision_has_its_own_clock() {
    let mut game = Played::hockey(&json!({}), &[ANN], &[BEN]);
    game.world.preferences.set_standing_order("receive", false);
    game.wait(Span::seconds(100));
    game.play(&["pass w"]);
    assert_eq!(game.time_left(), Some(TURN_TIME));
    game.wait(Span::seconds(60));
    game.play(&["take"]);
    assert_eq!(game.time_left(), Some(Span::seconds(20)));
}

#[test]
fn in_a_battle_a_time_out_counts_only_against_whoever_has_not_chosen() {
    let mut game = Played::battle(&[ANN], &[BEN]);
    game.play(&[&game.table.game.legal()[1]]);
    game.wait(TURN_TIME);
    assert_eq!([ANN, BEN].map(|user| game.table.roster[game.id(user)].timeouts_in_a_row), [0, 1]);
    assert_eq!(game.actions().iter().filter(|action| action.starts_with("play")).count(), 2);
}

#[test]
fn three_time_outs_in_a_row_lose_the_seat_and_an_empty_side_then_forfeits() {
    let mut game = Played::hockey(&json!({}), &[ANN], &[BEN]);
    for missed in [true, true, false, true, true] {
        if missed {
            game.wait(TURN_TIME)
        } else {
            game.play(&["hold"; 6])
        }
        game.play(&["hold"; 6]);
    }
    assert_eq!(game.awaited(), [ANN]);
    game.wait(TURN_TIME);
    assert_eq!(game.table.roster.vacant_side(), Some(Side::Red));
    game.wait(Span::minutes(5));
    assert_eq!(
        game.table.status,
        Status::Finished(Ending { outcome: Outcome::Won(Side::Blue), verdict: Verdict::Forfeit })
    );
}

#[test]
fn a_pause_gives_back_its_time_on_every_clock() {
    let mut game = Played::hockey(&json!({"period": "clock"}), &[ANN], &[BEN]);
    game.wait(Span::seconds(30));
    game.agree(BEN, Proposal::Pause, ANN);
    game.wait(Span::days(3));
    assert_eq!(game.change(|change| change.act(ANN, None, "hold")), Err(Refusal::Paused));
    game.change(|change| change.resume(ANN)).unwrap();
    assert_eq!(
        (game.time_left(), game.table.period_left(game.world.now)),
        (Some(Span::seconds(90)), Some(Span::seconds(30)))
    );
}

#[test]
fn the_horn_waits_for_a_pass_to_be_answered_and_nobody_else_may_sound_it() {
    let mut game = Played::hockey(&json!({"period": "clock"}), &[ANN], &[BEN]);
    assert_eq!(game.change(|change| change.act(ANN, None, "horn")), Err(Refusal::NotYourSeat));
    game.world.preferences.set_standing_order("receive", false);
    game.play(&["pass w"]);
    game.wait(Span::seconds(70));
    game.play(&["take"]);
    assert_eq!(game.actions()[3..], ["pass w", "take", "horn"]);
    for _ in 0..2 {
        game.play(&["place red e7 g8 c11 k11 g12 g2", "place blue e19 i19 c15 k15 g14 g24"]);
        game.wait(Span::minutes(1));
    }
    assert_eq!(
        game.table.status,
        Status::Finished(Ending { outcome: Outcome::Draw, verdict: Verdict::Played })
    );
}

#[test]
fn idle_lobbies_and_matches_close_themselves_also_without_a_clock() {
    let mut lobby = Played::lobby("capella", &json!({}), &[ANN], &[]);
    lobby.wait(Span::minutes(60));
    assert_eq!(lobby.table.status, Status::Cancelled(Cancellation::Expired));

    let mut game = Played::lobby("capella", &json!({}), &[ANN], &[BEN]).begin_with_turn_time(None);
    game.wait(Span::days(13));
    game.play(&["move c1"]);
    game.wait(Span::days(13));
    assert_eq!(game.table.status, Status::Running);
    game.wait(Span::days(1));
    assert_eq!(game.table.status, Status::Cancelled(Cancellation::Abandoned));
}

#[test]
fn taking_back_cannot_renew_the_grace() {
    let mut game = Played::hockey(&json!({}), &[ANN, CAL], &[BEN]);
    game.wait(Span::seconds(110));
    game.play(&["hold"; 3]);
    assert_eq!(game.change(|change| change.take_back(ANN, None)), Err(Refusal::NothingToTakeBack));
    game.play(&["hold"]);
    game.wait(Span::seconds(5));
    game.change(|change| change.take_back(CAL, None)).unwrap();
    assert_eq!(game.time_left(), Some(Span::seconds(15)));
}
