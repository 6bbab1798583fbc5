//! Any legal set can be shown and played within Discord's limits.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::screens;
use crate::ai::{Level, Strategy};
use crate::bot::discord::{CustomId, MAX_CONTENT};
use crate::bot::screens::control_rows;
use crate::games::capella::tests::random_set;
use crate::games::capella::{Capella, Phase};
use crate::games::{Game, public_events};
use crate::locale::text::length;
use crate::locale::{Lang, Wording};
use crate::play::capella::destinations;
use crate::render::{Draw, Extras};
use crate::set_file::{self, Set};
use crate::table::MatchId;

fn largest() -> Capella {
    set_file::read(include_str!("../../../../tests/cases/largest-set.toml")).unwrap().start
}

/// Up to `steps` positions of random play that seeks battles.
fn positions(mut game: Capella, steps: usize) -> Vec<(Capella, Vec<<Capella as Game>::Event>)> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let step = |_| {
        let mut actions = Vec::from_iter(game.chance(&mut |sides| rng.random_range(0..sides)));
        actions.extend(game.destinations().iter().filter(|to| to.attacks.is_some()).map(|to| to.action));
        if actions.is_empty() {
            game.each_action(|action| actions.push(action));
        }
        let events = public_events(&mut game, &[*actions.choose(&mut rng)?]);
        Some((game.clone(), events))
    };
    (0..steps).map_while(step).collect()
}

#[test]
fn any_set_is_drawn_and_told_in_full() {
    for (start, &lang) in (0..12).map(random_set).chain([largest()]).zip(Lang::all().iter().cycle()) {
        let cards =
            screens::trial(&Set { name: "_".repeat(32), start: start.clone() }, lang).content.unwrap();
        assert!(length(&cards) <= MAX_CONTENT && !cards.contains("@everyone"), "{cards}");
        for (game, events) in positions(start, 25) {
            let view = game.view(None);
            assert!(!Capella::board(&view, &events, &Extras::default(), lang).png().is_empty());
            // A board's message needs the rest for its call to act.
            assert!(length(&Capella::text_view(lang, &view)) <= MAX_CONTENT - 350);
        }
    }
}

#[test]
fn a_push_with_more_cells_than_buttons_has_menus_that_play_each_cell() {
    let views = positions(largest(), 2000).into_iter().map(|(game, _)| game.view(None));
    let view = views
        .filter(|view| matches!(view.phase, Phase::Push(_)))
        .max_by_key(|view| view.destinations().len())
        .unwrap();
    let controls = destinations(&view);
    assert!(controls.len() > 20);
    let custom_id = |request| CustomId::Match { id: MatchId(1), prompt: 2, request };
    let wanted: Vec<_> = controls.iter().map(|control| Some(custom_id(control.request.clone()))).collect();
    let rows = serde_json::json!(control_rows(vec![controls], &custom_id));
    let menu = &rows[0]["components"][0];
    let read =
        |option: &serde_json::Value| CustomId::parse(menu["custom_id"].as_str()?, option["value"].as_str());
    assert_eq!(menu["options"].as_array().unwrap().iter().map(read).collect::<Vec<_>>(), wanted);
}

#[test]
fn every_level_and_the_coach_play_legally_on_any_set() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (game, _) in [3, 4].into_iter().flat_map(|seed| positions(random_set(seed), 14)) {
        for seat in game.awaits().seats() {
            let view = game.view(Some(seat));
            let hint = Capella::hint(&view, seat, &mut rng).0;
            for action in [Level::Easy, Level::Normal]
                .map(|level| Capella::choose(&view, seat, level, &mut rng))
                .into_iter()
                .chain([hint])
            {
                assert!(game.clone().apply(action, &mut |_| {}).is_ok(), "{action} in {}", game.position());
            }
            assert!((0.0..=1.0).contains(&Capella::red_chances(&view)));
        }
    }
}
