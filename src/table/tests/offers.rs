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
