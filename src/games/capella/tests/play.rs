//! The corners of a turn.

use serde_json::json;

use super::{game, legal, play, position, refusal, start, with};
use crate::games::capella::{Action, Capella, Cell, Event, Flag, Phase, Piece, Refusal};
use crate::games::{Awaiting, BySide, Game, Outcome, Side};

const RED_WINS: &str = "deal red laser laser laser; deal blue hull hull hull; play red laser; play blue hull";
const BLUE_WINS: &str =
    "deal red hull hull hull; deal blue laser laser laser; play red hull; play blue laser";
const TIE: &str = "deal red hull hull hull; deal blue warp warp warp; play blue warp; play red hull";

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn only_the_exact_spelling_of_an_action_parses() {
    for text in ["first red", "move c4", "deal blue hull hull warp", "play red net", "push z9", "retreat a1"]
    {
        assert_eq!(text.parse::<Action>().unwrap().to_string(), text);
    }
    for text in
        ["", "move", "Move c4", "move C4", "move  c4", "move c4 ", "move c04", "deal red", "play red Net"]
    {
        assert!(text.parse::<Action>().is_err(), "{text:?}");
    }
}

#[test]
fn a_refused_move_names_its_cause() {
    let game = game("d1 d2 e1 c1", "home", "home");
    assert_eq!(refusal(game.clone(), "move g1"), Refusal::NoSuchCell { cell: cell("g1") });
    assert_eq!(refusal(game.clone(), "move d1"), Refusal::MustLeave { piece: Piece::Red1, cell: cell("d1") });
    assert_eq!(
        refusal(game.clone(), "move d2"),
        Refusal::Teammate { teammate: Piece::Red2, cell: cell("d2") }
    );
    assert_eq!(refusal(game.clone(), "move e1"), Refusal::OccupiedBase { cell: cell("e1") });
    assert_eq!(refusal(game.clone(), "move a1"), Refusal::NoLine { from: cell("d1"), to: cell("a1") });
    assert_eq!(refusal(game, "push c2"), Refusal::MoveDue { piece: Piece::Red1 });
}

#[test]
fn a_piece_may_attack_from_a_base() {
    let mut game = game("a1 c5 b1 d3", "home", "home");
    play(&mut game, "move b1");
    assert_eq!(game.placeholder().as_deref(), Some("deal red"));
}

#[test]
fn a_carrier_who_loses_sends_the_flag_to_a_teammate_on_the_base() {
    let mut game = game("d1 e1 c2 b3", "home", "red1");
    play(&mut game, &format!("move c2; {BLUE_WINS}"));
    assert_eq!(game.board.flags.blue, Flag::Carried(Piece::Red2));
    assert_eq!(game.awaits(), Awaiting::Seat(Piece::Blue1.seat()));
}

#[test]
fn a_beaten_carrier_pushed_onto_the_base_takes_the_flag_again() {
    let mut game = game("c1 b3 c2 d3", "blue1", "home");
    play(&mut game, &format!("move c2; {RED_WINS}"));
    assert_eq!(game.board.flags.red, Flag::Home);
    play(&mut game, "push a1");
    assert_eq!(game.board.flags.red, Flag::Carried(Piece::Blue1));
}

#[test]
fn a_push_passes_over_pieces_and_flags_and_may_end_next_door() {
    let mut game = game("b1 c2 c1 e1", "home", "d1");
    play(&mut game, &format!("move c1; {RED_WINS}"));
    assert_eq!(legal(&game), "push a1; push b1; push b2; push c3; push d1; push d2");
    play(&mut game, "push d2");
    assert_eq!(game.board.flags.blue, Flag::Dropped(cell("d1")));
}

#[test]
fn two_carriers_who_tie_drop_both_flags_and_the_next_comer_touches_both() {
    let mut game = game("c2 b3 c3 d3", "blue1", "red1");
    play(&mut game, &format!("move c3; {TIE}; retreat c2; retreat d2"));
    assert_eq!(game.board.flags, BySide::from_fn(|_| Flag::Dropped(cell("c3"))));
    play(&mut game, "move c3");
    assert_eq!(game.board.flags, BySide { red: Flag::Carried(Piece::Blue1), blue: Flag::Home });
}

#[test]
fn a_boxed_in_defender_retreats_to_the_nearest_empty_cells() {
    let mut game = game("c2 b1 c1 d1", "home", "home");
    play(&mut game, &format!("move c1; {TIE}; retreat c2"));
    assert_eq!(legal(&game), "retreat a1; retreat b2; retreat c3; retreat d2; retreat e1");
    assert_eq!(refusal(game, "retreat c5"), Refusal::NotNearest { from: cell("c1"), to: cell("c5") });
}

#[test]
fn a_winning_move_still_sends_a_dropped_flag_home() {
    let mut game = game("c3 c5 a1 d3", "b2", "red1");
    play(&mut game, "move b2");
    assert_eq!((game.phase, game.turns), (Phase::Won(Side::Red), 1));
    assert_eq!(game.board.flags.red, Flag::Carried(Piece::Blue1));
}

#[test]
fn the_last_turn_finishes_its_battle_and_a_win_in_it_stands() {
    let last_turn = |cells, flag| start(&with(position(cells, flag, "home"), "turns", json!(119))).unwrap();
    let mut fight = last_turn("c3 b3 d1 d2", "home");
    play(&mut fight, &format!("move c3; {RED_WINS}"));
    assert_eq!(fight.outcome(), None);
    assert_eq!(play(&mut fight, "push c5").last(), Some(&Event::Drawn));

    let mut run = last_turn("b1 b3 d1 c3", "blue2");
    play(&mut run, "move d2");
    assert_eq!((run.outcome(), run.turns), (Some(Outcome::Won(Side::Blue)), 120));
}

#[test]
fn destinations_say_what_going_there_means() {
    let meanings = |game: Capella| {
        let destinations = game.view(None).destinations().into_iter();
        destinations.map(|to| (to.wins, to.attacks, to.takes_flag, to.returns_flag)).collect::<Vec<_>>()
    };
    let (step, attack) = ((false, None, false, false), (false, Some(Piece::Blue1), false, false));
    let (returns, takes) = ((false, None, false, true), (false, None, true, false));
    assert_eq!(meanings(game("d1 b3 d2 d3", "c2", "home")), [step, returns, attack, takes]);
    assert_eq!(meanings(game("c5 d3 c4 b3", "home", "red1")), [(true, None, false, false), attack]);
}

#[test]
fn the_default_move_avoids_a_fight_but_not_a_win() {
    let default = |game: Capella| game.default_action(Piece::Red2.seat()).unwrap().to_string();
    assert_eq!(default(game("c5 a1 b3 c4", "home", "home")), "move d3");
    assert_eq!(default(game("c5 a1 b3 c4", "home", "red1")), "move b3");
}

#[test]
fn a_battle_is_one_stage_and_each_retreat_another() {
    let mut game = game("c2 b3 c3 d3", "home", "home");
    let changes: Vec<bool> = format!("move c3; {TIE}; retreat c2; retreat d2")
        .split("; ")
        .map(|action| {
            let stage = game.stage();
            play(&mut game, action);
            game.stage() != stage
        })
        .collect();
    assert_eq!(changes, [true, false, false, false, true, true, true]);
}

#[test]
fn captures_and_won_battles_are_feats() {
    let mut game = game("d1 b3 c4 c1", "home", "home");
    let events = play(&mut game, &format!("move e1; move b3; {BLUE_WINS}"));
    let feats: Vec<_> = Capella::feats(&events).into_iter().map(|(_, seat, name)| (seat, name)).collect();
    assert_eq!(feats, [(Piece::Red1.seat(), "captures"), (Piece::Blue1.seat(), "battles-won")]);
}
