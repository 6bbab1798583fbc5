//! Capella's words, in every language where a limit or a secret is at stake.

use rand::SeedableRng;

use super::*;
use crate::ai::Strategy;
use crate::games::Game;
use crate::games::capella::tests::{game, play, random_match, usual_cards, usual_ids};
use crate::games::capella::{Action, Capella};

fn states() -> impl Iterator<Item = (Capella, Vec<Event>)> {
    BuiltInMap::ALL.into_iter().flat_map(|map| (0..3).flat_map(move |seed| random_match(map, seed)))
}

#[test]
fn every_card_has_the_name_that_the_deck_gives_it() {
    let deck: toml::Table = include_str!("../../../assets/capella/deck.toml").parse().unwrap();
    for entry in deck["cards"].as_array().unwrap() {
        let card = Deck::usual()[entry["id"].as_str().unwrap().parse().unwrap()];
        assert_eq!(card_name(Lang::default(), card), entry["name"].as_str().unwrap());
    }
}

#[test]
fn a_card_rule_is_one_short_line() {
    let rule = |id: &str| card_rule(Lang::default(), Deck::usual()[id.parse().unwrap()]);
    assert_eq!(
        ["torpedo", "mirror", "warp"].map(rule),
        ["4, but 0 against a maneuver", "-1, but 5 against an attack", "Always 1"]
    );
}

#[test]
fn a_reveal_explains_both_scores_and_the_result() {
    let actions =
        "move c3; deal red drill laser warp; deal blue hull shield shield; play blue shield; play red drill";
    let Some(Event::Revealed(cards)) = play(&mut game("c2 b3 c3 d3", "home", "home"), actions).pop() else {
        panic!()
    };
    assert_eq!(
        reveal(Lang::default(), &cards),
        "Red 1 plays Ion Drill: 5 instead of 0, because it meets a defence.\n\
         Blue 1 plays Plasma Shield: 2, as an attack does not trigger it.\n\
         Red 1 wins, 5 to 2, and pushes Blue 1 away."
    );
}

#[test]
fn alt_text_says_who_can_go_where_and_to_what_end() {
    assert_eq!(
        board_alt(Lang::default(), &game("d1 b3 d2 d3", "c2", "home").view(None)),
        "Alpha Capella, Skirmish map, turn 1 of 120. \
         Red 1 can move to c1, c2 (returns the flag), d2 (attacks Blue 1), e1 (takes the flag). \
         Red 1 is on d1. Red 2 is on b3. Blue 1 is on d2. Blue 2 is on d3. \
         The red flag lies on c2. The blue flag is home on e1."
    );
}

#[test]
fn boards_in_words_keep_to_their_limits_and_public_ones_name_no_card() {
    for &lang in Lang::all() {
        for (game, _) in states() {
            let view = game.view(game.awaits().seats().next());
            let (alt, text) = (board_alt(lang, &view), board_text(lang, &view));
            assert!(alt.chars().count() < 1000 && text.chars().count() < 1200, "{text}");
            let public = alt + &board_text(lang, &game.view(None));
            assert!(usual_cards().all(|card| !public.contains(&card_name(lang, card))), "{public}");
        }
    }
}

#[test]
fn public_events_refusals_and_hints_take_one_line_and_secret_events_none() {
    let lang = Lang::default();
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(0);
    let is_one_line = |text: &str| text.ends_with(['.', '!']) && !text.contains(['\n', '{']);
    for (game, events) in states() {
        for happened in events {
            let silent = Capella::traits(&happened).audience.is_some() || happened == Event::TurnEnded;
            assert_eq!(event(lang, &happened).map(|text| is_one_line(&text)), (!silent).then_some(true));
        }
        for seat in game.awaits().seats() {
            assert!(is_one_line(&reason(lang, &Capella::hint(&game.view(Some(seat)), seat, &mut rng).1)));
        }
        let goes = BuiltInMap::Skirmish
            .map()
            .cells()
            .flat_map(|cell| [Action::Move(cell), Action::Push(cell), Action::Retreat(cell)]);
        for action in goes.chain(usual_ids().map(|card| Action::Play(Side::Red, card))) {
            if let Err(refused) = game.clone().apply(action, &mut |_| {}) {
                assert!(is_one_line(&refusal(lang, &refused)), "{refused:?}");
            }
        }
    }
}
