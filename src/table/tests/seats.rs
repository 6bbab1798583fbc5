use super::*;
use crate::ai::Level;
use crate::games::Seat;

fn holders(game: &Played, side: Side) -> Vec<u64> {
    let roster = &game.table.roster;
    let holder =
        |&index| roster[roster.holder(Seat { side, index }).unwrap()].user().map_or(0, |user| user.0);
    game.table.game.seat_order().iter().map(holder).collect()
}

#[test]
fn figures_are_shared_in_runs_of_the_move_order() {
    let game = Played::hockey(&json!({}), &[ANN, CAL, DEE, UserId(5)], &[BEN]);
    assert_eq!(holders(&game, Side::Red), [1, 1, 3, 4, 4, 5]);
    assert_eq!(holders(&game, Side::Blue), [2; 6]);
}

#[test]
fn a_leavers_figures_and_the_captaincy_pass_to_teammates() {
    let mut game = Played::hockey(&json!({}), &[ANN, CAL, DEE], &[BEN]);
    assert_eq!(game.change(|change| change.propose(CAL, Proposal::Draw)), Err(Refusal::NotCaptain));
    game.change(|change| change.leave(ANN, None)).unwrap();
    assert_eq!(holders(&game, Side::Red), [4, 3, 3, 3, 4, 4]);
    assert_eq!(game.awaited(), [DEE]);
    game.change(|change| change.resign(DEE)).unwrap();
    assert_eq!((game.table.status, game.awaited()), (Status::Running, vec![CAL]));
    assert!(game.table.started_rated());
}

#[test]
fn a_captain_reassigns_figures_and_nobody_is_left_without_one() {
    let mut game = Played::capella(&[ANN, CAL], &[BEN]);
    let (cal, ben) = (game.id(CAL), game.id(BEN));
    assert_eq!(game.change(|change| change.assign(CAL, 0, cal)), Err(Refusal::NotCaptain));
    assert_eq!(game.change(|change| change.assign(ANN, 0, ben)), Err(Refusal::NotPlaying));
    game.change(|change| change.assign(ANN, 0, cal)).unwrap();
    assert_eq!((holders(&game, Side::Red), game.awaited()), (vec![3, 1], vec![CAL]));
}

#[test]
fn a_latecomer_needs_the_consent_of_their_own_captain() {
    let mut game = Played::hockey(&json!({}), &[ANN], &[BEN]);
    game.change(|change| change.join(person(CAL), Side::Blue)).unwrap();
    let number = game.table.offer.unwrap().number;
    for outsider in [ANN, CAL] {
        assert_eq!(game.change(|change| change.answer(outsider, number, true)), Err(Refusal::NotYourOffer));
    }
    game.change(|change| change.answer(BEN, number, true)).unwrap();
    assert_eq!(holders(&game, Side::Blue), [2, 2, 2, 3, 3, 3]);
    assert!(game.table.started_rated() && game.table.was_helped(Side::Blue));
}

#[test]
fn nobody_takes_a_seat_on_the_side_they_played_against() {
    let mut game = Played::capella(&[ANN, CAL], &[BEN]);
    game.change(|change| change.leave(CAL, None)).unwrap();
    game.change(|change| change.leave(BEN, None)).unwrap();
    assert_eq!(
        game.change(|change| change.join(person(CAL), Side::Blue)),
        Err(Refusal::PlayedAgainst(Side::Blue))
    );
    assert_eq!(
        game.change(|change| change.replace(ANN, Who::Person(person(BEN)))),
        Err(Refusal::PlayedAgainst(Side::Red))
    );
    game.change(|change| change.join(person(DEE), Side::Blue)).unwrap();
    assert_eq!((game.awaited(), game.time_left()), (vec![ANN], Some(TURN_TIME)));
}

#[test]
fn a_seat_that_changes_hands_in_a_battle_plays_its_default_and_its_heir_never_sees_the_hand() {
    let mut game = Played::battle(&[ANN], &[BEN]);
    game.change(|change| change.replace(BEN, Who::Person(person(CAL)))).unwrap();
    assert!(game.actions().last().unwrap().starts_with("play blue"));
    assert_eq!(game.awaited(), [ANN]);
    assert_eq!(game.table.secret_seat(game.id(CAL)), None);
    game.play(&[&game.table.game.legal()[0]]);
    assert!(game.sent.iter().all(|(audience, _)| *audience != Audience::Player(game.id(CAL))));
}

#[test]
fn a_fighter_cannot_play_the_other_sides_card() {
    let mut game = Played::battle(&[ANN], &[BEN]);
    let blues = game.table.game.legal().remove(0);
    assert_eq!(game.change(|change| change.act(ANN, None, &blues)), Err(Refusal::NotYourSeat));
}

#[test]
fn a_match_needs_a_person() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    game.change(|change| change.leave(ANN, Some(Level::Easy))).unwrap();
    assert!(game.table.awaited_computer().is_some());
    game.change(|change| change.leave(BEN, Some(Level::Easy))).unwrap();
    assert_eq!(game.table.status, Status::Cancelled(Cancellation::Abandoned));
}

#[test]
fn any_number_of_declined_requests_leaves_room_for_a_substitute() {
    let mut game = Played::capella(&[ANN], &[BEN]);
    for stranger in 100..200 {
        game.change(|change| change.join(person(UserId(stranger)), Side::Red)).unwrap();
        let number = game.table.offer.unwrap().number;
        game.change(|change| change.answer(ANN, number, false)).unwrap();
    }
    game.change(|change| change.replace(ANN, Who::Person(person(CAL)))).unwrap();
    assert_eq!(game.awaited(), [CAL]);
}
