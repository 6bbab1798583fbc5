use super::*;
use crate::games::Seat;

fn order(side: Side, number: u8, action: &str) -> Order {
    Order {
        seat: Seat { side, index: number - 1 },
        action: action.into(),
        reply: false,
        implied: false,
        premise: None,
    }
}

/// The dropped orders that the board names.
fn lost(game: &Played) -> Vec<(Dropped, Vec<&str>)> {
    let groups = game.table.lost_orders().iter();
    groups.map(|lost| (lost.why, lost.orders.iter().map(|order| &*order.action).collect())).collect()
}

#[test]
fn a_step_is_taken_back_with_the_standing_answer_to_it_but_never_the_toss() {
    let mut game = Played::hockey(&json!({}), &[ANN], &[BEN]);
    game.play(&["pass w"]);
    assert_eq!(game.actions()[3..], ["pass w", "take"]);
    assert_eq!(game.change(|change| change.take_back(BEN, None)), Err(Refusal::NothingToTakeBack));
    let prompt = game.table.prompt;
    game.change(|change| change.take_back(ANN, Some(prompt))).unwrap();
    assert_eq!(game.actions().len(), 3);
    assert!(game.table.prompt > prompt);
    assert_eq!(game.change(|change| change.take_back(ANN, None)), Err(Refusal::NothingToTakeBack));
}

#[test]
fn a_step_stands_once_someone_else_has_decided() {
    let mut game = Played::hockey(&json!({}), &[ANN, CAL], &[BEN]);
    game.play(&["pass w"]);
    assert_eq!(game.change(|change| change.take_back(ANN, None)), Err(Refusal::NothingToTakeBack));
}

#[test]
fn an_undo_returns_to_the_askers_last_turn() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.play(&["move c2", "move c4"]);
    game.agree(ANN, Proposal::Undo, BEN);
    assert_eq!((game.actions(), game.awaited()), (vec!["first red".to_owned()], vec![ANN]));
}

#[test]
fn an_undo_never_crosses_a_deal_or_a_reveal_and_lapses_with_the_next_move() {
    let mut game = Played::battle(&[ANN], &[BEN]);
    assert_eq!(game.change(|change| change.propose(ANN, Proposal::Undo)), Err(Refusal::NothingToUndo));
    game.play(&[&game.table.game.legal()[1], &game.table.game.legal()[0]]);
    assert_eq!(game.change(|change| change.propose(BEN, Proposal::Undo)), Err(Refusal::NothingToUndo));
    game.play(&[&game.table.game.legal()[0]]);
    game.change(|change| change.propose(ANN, Proposal::Undo)).unwrap();
    game.play(&[&game.table.game.legal()[0]]);
    assert_eq!(game.table.offer, None);
}

#[test]
fn queued_orders_run_when_due_and_are_dropped_with_a_notice_when_illegal() {
    let mut game = Played::hockey(&json!({}), &[ANN], &[BEN]);
    let orders = vec![
        order(Side::Blue, 4, "skate n 5"),
        order(Side::Blue, 5, "skate e 2"),
        order(Side::Blue, 3, "hold"),
    ];
    assert_eq!(game.change(|change| change.queue(ANN, orders.clone())), Err(Refusal::NotYourSeat));
    game.change(|change| change.queue(BEN, orders)).unwrap();
    game.play(&["hold"; 6]);
    assert_eq!(game.actions().last().unwrap(), "skate e 2");
    let ben = game.id(BEN);
    assert_eq!(lost(&game), [(Dropped::NoLongerLegal, vec!["skate n 5", "hold"])]);
    assert!(game.table.plan(ben).is_empty());
}

#[test]
fn the_order_of_a_goalie_who_picks_up_the_puck_does_not_wait_for_the_next_turn() {
    let mut game = Played::hockey(&json!({}), &[ANN], &[BEN]);
    game.play(&["hold"; 12]);
    game.change(|change| change.queue(ANN, vec![order(Side::Red, 6, "skate n 1")])).unwrap();
    game.play(&["shoot w", "hold", "hold", "hold", "hold", "pass e"]);
    assert!(game.log.contains(&Entry::PlanDropped { player: game.id(ANN), why: Dropped::NoLongerLegal }));
    game.play(&["hold"; 11]);
    assert_eq!(game.actions().last().unwrap(), "hold");
    assert_eq!(game.awaited(), [ANN]);
}

#[test]
fn a_hand_over_and_an_undo_name_the_orders_that_they_drop() {
    let mut game = Played::hockey(&json!({}), &[ANN], &[BEN, CAL]);
    let orders = vec![order(Side::Blue, 4, "skate n 1"), order(Side::Blue, 3, "skate s 1")];
    game.change(|change| change.queue(BEN, orders)).unwrap();
    let cal = game.id(CAL);
    game.change(|change| change.assign(BEN, 3, cal)).unwrap();
    assert_eq!(lost(&game), [(Dropped::HandedOver, vec!["skate n 1"])]);
    game.play(&["hold"]);
    game.agree(ANN, Proposal::Undo, BEN);
    assert_eq!(lost(&game)[1], (Dropped::Undone, vec!["skate s 1"]));

    game.play(&["hold"; 6]);
    assert_eq!((game.awaited(), lost(&game).len()), (vec![BEN], 2), "they stand until Ben is called");
    game.play(&["hold"; 6]);
    assert_eq!(lost(&game), []);
}

#[test]
fn a_stoppage_drops_every_queue() {
    let mut game = Played::hockey(&json!({}), &[ANN], &[BEN]);
    game.change(|change| change.queue(BEN, vec![order(Side::Blue, 4, "hold")])).unwrap();
    game.play(&["foul e 2"]);
    assert!(game.log.contains(&Entry::PlanDropped { player: game.id(BEN), why: Dropped::PlayChanged }));
}

#[test]
fn a_match_to_goals_ends_on_its_score_after_two_hundred_turns_without_one() {
    let mut game = Played::hockey(&json!({"goals": 1}), &[ANN], &[BEN]);
    game.table.quiet_turns = 198;
    game.play(&["hold"; 11]);
    assert_eq!(game.table.status, Status::Running);
    game.play(&["hold"]);
    assert_eq!(
        game.table.status,
        Status::Finished(Ending { outcome: Outcome::Draw, verdict: Verdict::Stalled })
    );
}

#[test]
fn the_state_does_not_grow_with_the_match() {
    let mut game = Played::hockey(&json!({"goals": 1}), &[ANN], &[BEN]);
    game.play(&["hold"; 30]);
    let size = |game: &Played| serde_json::to_string(&game.table).unwrap().len();
    let early = size(&game);
    game.play(&["hold"; 60]);
    assert!(size(&game) < early + 100);
}
