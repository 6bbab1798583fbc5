//! The solver against its table, the battle equilibrium against a best reply, and the players' conduct.

mod own_sets;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::cards::{Battles, Stakes};
use super::lookahead::{DISCOUNT, Evaluator, Lookahead};
use super::numbering::Numbering;
use super::slots::Slots;
use super::table::{SEARCHED_TURNS, TableSearch};
use super::turn_order::TurnOrder;
use super::{Motive, Solution};
use crate::ai::arena::{self, Contender};
use crate::ai::{Level, Strategy};
use crate::games::capella::tests::{game, play, random_match, usual_ids};
use crate::games::capella::{Board, BuiltInMap, Capella, CardId, Deck, Flag, Hand, Phase, Piece};
use crate::games::{Game, Side};

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn states() -> impl Iterator<Item = Capella> {
    BuiltInMap::ALL
        .into_iter()
        .flat_map(|map| (0..6).flat_map(move |seed| random_match(map, seed)))
        .map(|(game, _)| game)
}

fn has_no_dropped_flag<M>(board: &Board<M>) -> bool {
    Side::BOTH.iter().all(|&owner| !matches!(board.flags[owner], Flag::Dropped(_)))
}

#[test]
fn solving_skirmish_again_gives_its_table_and_a_search_that_agrees() {
    let map = BuiltInMap::Skirmish;
    let order = TurnOrder::RED_FIRST;
    let solution = Solution::of(map.map(), Deck::usual()).unwrap();
    let table = TableSearch::new(map, 0);
    for (index, (board, _)) in Slots::new(map.map()).boards().enumerate() {
        let value = solution.value(&board, order);
        if has_no_dropped_flag(&board) {
            assert!((table.value(&board, order) - value).abs() < 0.001, "{board:?}");
        }
        if index % 50 == 0 {
            let searched = DISCOUNT * Lookahead { evaluator: &solution, order }.best_move(&board);
            assert!((searched - value).abs() < 0.001, "{board:?}");
        }
    }
}

#[test]
fn the_first_mover_has_an_edge_of_about_two_points() {
    for (map, first) in BuiltInMap::ALL.into_iter().flat_map(|map| Side::BOTH.map(|side| (map, side))) {
        let mut game = Capella::start(&json!({ "map": map }), None).unwrap();
        assert_eq!(Capella::red_chances(&game.view(None)), 0.5);
        play(&mut game, &format!("first {first}"));
        let red = Capella::red_chances(&game.view(None));
        let chances = if first == Side::Red { red } else { 1.0 - red };
        assert!((0.515..0.53).contains(&chances), "{map:?} {first}: {chances}");
    }
}

#[test]
fn each_table_value_follows_from_the_next_turns() {
    let awaiting_a_move =
        states().filter(|game| game.phase == Phase::Move && has_no_dropped_flag(&game.board));
    // A tie would drop a carried flag, and there the search only approximates.
    for game in awaiting_a_move.filter(|game| Piece::ALL.iter().all(|&piece| !game.board.carries(piece))) {
        let order = TurnOrder::of(&game.view(None)).unwrap();
        let evaluator = &TableSearch::new(game.board.map.built_in.unwrap(), SEARCHED_TURNS);
        let stored = evaluator.value(&game.board.borrowed(), order);
        let searched = DISCOUNT * Lookahead { evaluator, order }.best_move(&game.board.borrowed());
        assert!((searched - stored).abs() < 0.002, "{game:?}");
    }
}

#[test]
fn no_reply_gains_against_the_card_strategy_whatever_the_order_of_the_stakes() {
    let (deck, battles) = (Deck::usual(), Battles::usual());
    let total = deck.tickets().pow(3) as f32;
    let pairs = usual_ids().flat_map(|one| usual_ids().map(move |two| [one, two]));
    let deals: Vec<(Hand, f32)> = pairs
        .flat_map(|[one, two]| usual_ids().map(move |three| [one, two, three]))
        .map(|mut cards| {
            cards.sort();
            (
                Hand { cards, played: None },
                cards.map(|card| u32::from(deck[card].weight)).iter().product::<u32>() as f32 / total,
            )
        })
        .collect();
    let levels = [-0.5, -0.13, 0.21, 0.5];
    for [win, tie, loss] in (0..64).map(|code| [code / 16, code / 4 % 4, code % 4].map(|digit| levels[digit]))
    {
        let stakes = Stakes { win, tie, loss };
        let against = |reply: CardId| -> f32 {
            let payoff = |hand| {
                battles
                    .mix(stakes, hand)
                    .map(|(card, share)| share * stakes.of(deck[card].against(&deck[reply])))
                    .sum::<f32>()
            };
            deals.iter().map(|&(hand, chance)| chance * payoff(hand)).sum()
        };
        let payoffs: Vec<f32> = usual_ids().map(against).collect();
        let best_reply =
            |hand: Hand| hand.choices().map(|card| payoffs[deck.number(card).unwrap()]).fold(1.0, f32::min);
        let guaranteed: f32 = deals.iter().map(|&(hand, chance)| chance * best_reply(hand)).sum();
        let value = battles.value(stakes);
        assert!((value - guaranteed).abs() < 0.002, "{stakes:?}: {value} but {guaranteed}");
        assert!((value + battles.value(stakes.opposed())).abs() < 0.001, "{stakes:?}");
    }
}

#[test]
fn every_level_and_the_coach_choose_legally_in_every_phase() {
    for game in states() {
        for seat in game.awaits().seats() {
            let view = game.view(Some(seat));
            let choices = Level::ALL.map(|level| Capella::choose(&view, seat, level, &mut rng(0)));
            for action in choices.into_iter().chain([Capella::hint(&view, seat, &mut rng(0)).0]) {
                assert_eq!(game.clone().apply(action, &mut |_| {}), Ok(()), "{action} in {game:?}");
            }
        }
    }
}

#[test]
fn the_opponents_hidden_cards_change_no_choice_and_no_hint() {
    let seat = Piece::Red1.seat();
    let decisions = |blue: CardId| {
        let mut game = game("c2 b3 c3 d3", "home", "red1");
        play(&mut game, "move c3; deal red laser torpedo warp");
        play(&mut game, &format!("deal blue {blue} {blue} {blue}; play blue {blue}"));
        let view = game.view(Some(seat));
        let decide = |seed| {
            let choices = Level::ALL.map(|level| Capella::choose(&view, seat, level, &mut rng(seed)));
            (choices, Capella::hint(&view, seat, &mut rng(seed)))
        };
        (0..10).map(decide).collect::<Vec<_>>()
    };
    let all: Vec<_> = usual_ids().map(decisions).collect();
    assert!(all.iter().all(|each| *each == all[0]));
}

#[test]
fn every_level_takes_a_win() {
    let seat = Piece::Red1.seat();
    let view = game("c3 d1 b2 d3", "home", "red1").view(Some(seat));
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        assert_eq!(Capella::choose(&view, seat, level, &mut rng(seed)).to_string(), "move b2");
    }
}

#[test]
fn the_coach_stops_a_carrier_who_is_about_to_win_and_says_so() {
    let seat = Piece::Red1.seat();
    let view = game("c2 b3 c3 c5", "blue1", "home").view(Some(seat));
    let (action, reason) = Capella::hint(&view, seat, &mut rng(0));
    assert_eq!(action.to_string(), "move c3");
    assert_eq!(reason.motive, Motive::AttacksCarrier(Piece::Blue1));
}

#[test]
fn each_level_beats_the_one_below() {
    let start = Capella::start(&json!(null), None).unwrap();
    for pairing in Contender::ladder() {
        let report = arena::play(&start, pairing, 100, 1).unwrap();
        assert!(report.score.share() >= 0.7, "{report}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_named_before_any_solving() {
    let file = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml");
    let message = super::solve(&file, |line| panic!("{line}")).unwrap_err().to_string();
    assert!(message.starts_with("cannot write") && message.contains("Cargo.toml"), "{message}");
}
