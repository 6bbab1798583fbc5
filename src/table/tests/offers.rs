use super::*;

#[test]
fn moving_on_declines_a_draw_and_the_askers_next_board_says_so() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.change(|change| change.propose(ANN, Proposal::Draw)).unwrap();
    let number = game.table.offer.unwrap().number;
    game.play(&["move c1"]);
    assert!(game.table.offer.is_some(), "the asker's own move leaves it open");
    game.play(&["move c4"]);
    let declined = Entry::Declined { proposal: Proposal::Draw, by: game.id(BEN), asker: Some(game.id(ANN)) };
    assert_eq!((game.awaited(), game.table.remarks().collect::<Vec<_>>()), (vec![ANN], vec![&declined]));
    assert_eq!(game.change(|change| change.answer(BEN, number, true)), Err(Refusal::OfferGone));
}

#[test]
fn a_declined_request_cannot_be_repeated_in_the_same_turn() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.change(|change| change.propose(ANN, Proposal::Draw)).unwrap();
    let number = game.table.offer.unwrap().number;
    game.change(|change| change.answer(BEN, number, false)).unwrap();
    assert_eq!(game.change(|change| change.propose(ANN, Proposal::Draw)), Err(Refusal::AskedAlready));
    game.play(&["move c1"]);
    assert_eq!(game.change(|change| change.propose(ANN, Proposal::Draw)), Ok(()));
}

#[test]
fn a_latecomer_who_is_accepted_in_a_battle_leaves_the_fighter_their_cards() {
    let mut game = Played::battle(&[ANN], &[BEN]);
    let actions = game.actions();
    game.change(|change| change.join(person(CAL), Side::Red)).unwrap();
    let number = game.table.offer.unwrap().number;
    game.change(|change| change.answer(ANN, number, true)).unwrap();
    assert_eq!((game.actions(), game.awaited().len()), (actions, 2));
    assert!(game.awaited().contains(&ANN) && game.table.roster.seats_of(game.id(CAL)).count() == 1);
}

#[test]
fn an_undo_knows_whose_moves_it_would_take_back() {
    let mut game = Played::hockey(&json!({}), &[ANN, CAL], &[BEN, DEE]);
    game.play(&["hold"; 8]);
    assert_eq!(game.table.undo_would_cost(Side::Red), [ANN, CAL, BEN].map(|user| game.id(user)));
}

#[test]
fn an_offer_that_was_made_while_the_room_was_blocked_is_shown_afterwards() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    let while_blocked = |change: &mut Change<'_>| {
        change.meet_obstacle(ChannelId(1), Obstacle::CannotSend);
        change.propose(ANN, Proposal::Draw)
    };
    game.change_unseen(while_blocked).unwrap();
    game.sent.clear();
    game.change(|_| Ok(())).unwrap();
    assert!(game.sent.contains(&(Audience::Room, Intent::Offer)), "{:?}", game.sent);
}

#[test]
fn an_undo_is_refused_if_the_stored_moves_no_longer_lead_to_the_position() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.play(&["move c1"]);
    let stored = serde_json::to_string(&game.table).unwrap().replace("move c1", "move e1");
    game.table = serde_json::from_str(&stored).unwrap();
    let position = game.table.game.clone();
    game.change(|change| change.propose(ANN, Proposal::Undo)).unwrap();
    let number = game.table.offer.unwrap().number;
    assert_eq!(game.change(|change| change.answer(BEN, number, true)), Err(Refusal::CannotRewind));
    assert_eq!(game.table.game, position);
}

#[test]
fn a_rematch_of_a_schema_1_match_leaves_out_whoever_was_replaced() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.change(|change| change.replace(BEN, Who::Person(person(CAL))).map(drop)).unwrap();
    let cal = game.id(CAL);
    (game.table.roster[cal].is_latecomer, game.table.had_substitutes) = (false, true);
    assert_eq!([BEN, CAL].map(|user| game.table.rematch_side(user).ok()), [None, Some(Side::Red)]);
}

#[test]
fn a_computer_that_stands_in_for_a_rated_player_grants_no_undo() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.play(&["move c1", "move c4", "move c5"]);
    game.change(|change| change.leave(BEN, Some(crate::ai::Level::Easy))).unwrap();
    assert_eq!(game.change(|change| change.propose(ANN, Proposal::Undo)), Err(Refusal::NoFreeUndo));
}
