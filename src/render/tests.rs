//! Every picture, drawn from random matches and read back through real decoders.

use std::io::Cursor;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::club::Banner;
use super::paint::{Ink, palette};
use super::replay::MOST_FRAMES;
use super::standings::{Bracket, Pairing, Row, Table};
use super::*;
use crate::games::capella::{Capella, Deck, Hand};
use crate::games::hockey::{Event, Figure, Hockey, Length};
use crate::games::{Awaiting, BySide, Game, Outcome, Seat, Side};
use crate::locale::Lang;
use crate::table::{Colour, Crest, Emblem};
use strum::VariantArray;

const MOST_BYTES: usize = 45_000;

struct RandomAction<G: Game> {
    action: G::Action,
    events: Vec<G::Event>,
    after: G,
}

fn random_match<G: Game>(mut game: G, seed: u64, most_actions: usize) -> Vec<RandomAction<G>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let next = std::iter::from_fn(|| {
        let action = match game.awaits() {
            Awaiting::Nobody => None,
            Awaiting::Chance => game.chance(&mut |sides| rng.random_range(0..sides)),
            Awaiting::Side(side) => game.default_action(Seat { side, index: 0 }),
            Awaiting::Seat(_) | Awaiting::Both(..) => {
                let mut legal = Vec::new();
                game.each_action(|action| legal.push(action));
                Some(legal[rng.random_range(0..legal.len())])
            }
        }?;
        let mut events = Vec::new();
        game.apply(action, &mut |event| events.push(event)).unwrap();
        Some(RandomAction { action, events, after: game.clone() })
    });
    next.take(most_actions).collect()
}

fn capella_on(map: &str) -> Capella {
    Capella::start(&json!({ "map": map }), None).unwrap()
}

fn plain_board<G: Draw>(game: &G) -> Frame {
    G::board(&game.view(None), &[], &Extras::default(), Lang::default())
}

fn actions<G: Game>(steps: &[RandomAction<G>]) -> Vec<G::Action> {
    steps.iter().map(|step| step.action).collect()
}

fn count(frame: &Frame, ink: Ink) -> usize {
    let colours: Vec<_> = palette::bytes().chunks(3).collect();
    frame.pixels().iter().filter(|&&index| colours[usize::from(index)] == ink.rgb()).count()
}

#[track_caller]
fn assert_small_and_readable(frame: &Frame) {
    let bytes = frame.png();
    assert!(bytes.len() <= MOST_BYTES, "{} bytes", bytes.len());
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    assert!(pixels == frame.pixels());
    assert_eq!(reader.info().palette.as_deref(), Some(palette::bytes()));
}

/// Plays a GIF, and returns each frame's delay and the pixels that it ends on.
fn watch(gif: &[u8]) -> (Vec<u16>, Vec<u8>) {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let (mut delays, mut screen) = (Vec::new(), vec![0; width * usize::from(decoder.height())]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        delays.push(frame.delay);
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            for (shown, &pixel) in screen[y * width + usize::from(frame.left)..].iter_mut().zip(row) {
                if Some(pixel) != frame.transparent {
                    *shown = pixel;
                }
            }
        }
    }
    (delays, screen)
}

fn check_random_boards<G: Draw>(start: G, seed: u64) {
    let steps = random_match(start, seed, 400);
    for (run, &lang) in steps.windows(13).step_by(11).zip(Lang::all().iter().cycle()) {
        let events: Vec<_> = run.iter().flat_map(|step| step.events.clone()).collect();
        let member = |&seat| Member { name: format!("Володимир the {seat}th"), seats: vec![seat] };
        let teams = BySide::from_fn(|_| G::SEAT_ORDER.iter().map(member).collect());
        let extras =
            Extras { clock: Some(Duration::from_secs(754)), warns: true, teams, ..Extras::default() };
        let draw = || G::board(&run[12].after.view(None), &events, &extras, lang);
        assert_small_and_readable(&draw());
        assert!(draw() == draw(), "the same position is drawn the same way");
        assert_small_and_readable(&G::proposal(&run[0].after.view(None), &run[1].events, lang));
    }
}

#[test]
fn random_star_maps_are_small_readable_and_repeatable() {
    check_random_boards(capella_on("classic"), 1);
    check_random_boards(capella_on("skirmish"), 2);
}

#[test]
fn random_rinks_are_small_readable_and_repeatable() {
    check_random_boards(Hockey::new(Length::Turns(20)), 3);
    check_random_boards(Hockey::new(Length::Clock), 4);
}

#[test]
fn cards_are_small_and_readable_in_every_language() {
    let deck = Deck::usual();
    let cards: Vec<_> = deck.cards().iter().map(|card| card.id).collect();
    let steps = random_match(capella_on("skirmish"), 2, 400);
    let mut events = steps.iter().flat_map(|step| &step.events);
    let reveal = events.find_map(|event| match event {
        crate::games::capella::Event::Revealed(reveal) => Some(reveal),
        _ => None,
    });
    for &lang in Lang::all() {
        assert_small_and_readable(&capella::deck(&deck, lang));
        assert_small_and_readable(&capella::reveal(reveal.unwrap(), lang));
        let hand = [cards[0], cards[0], cards[3]];
        assert_small_and_readable(&capella::hand(
            Hand { cards: hand, played: Some(cards[0]) },
            &deck,
            Side::Red,
            lang,
        ));
    }
}

#[test]
fn a_fighters_board_shows_no_more_than_a_spectators() {
    let steps = random_match(capella_on("skirmish"), 2, 400);
    let battles = steps.iter().filter_map(|step| Some((step, step.after.awaits().seats().next()?)));
    let battles: Vec<_> =
        battles.filter(|(step, seat)| step.after.view(Some(*seat)).hand().is_some()).collect();
    assert!(!battles.is_empty());
    for (step, seat) in battles {
        let private =
            Capella::board(&step.after.view(Some(seat)), &step.events, &Extras::default(), Lang::default());
        assert!(private == plain_board(&step.after));
    }
}

#[test]
fn a_resignation_takes_the_choices_off_the_board() {
    fn check<G: Draw>(start: G, actions: usize) {
        let game = random_match(start, 1, actions)[actions - 1].after.clone();
        let ended = Extras { outcome: Some(Outcome::Draw), ..Extras::default() };
        let ended = G::board(&game.view(None), &[], &ended, Lang::default());
        let scenery = G::proposal(&game.view(None), &[], Lang::default());
        assert!(count(&plain_board(&game), Ink::Gold) > count(&scenery, Ink::Gold) + 1000);
        assert_eq!(count(&ended, Ink::Gold), count(&scenery, Ink::Gold));
    }
    check(capella_on("classic"), 1);
    check(Hockey::new(Length::Clock), 3);
}

#[test]
fn a_draft_shows_standing_room_until_everyone_is_placed() {
    let game = Hockey::new(Length::Clock);
    let Some(crate::games::hockey::Action::Place(side, lineup)) =
        game.default_action(Seat { side: Side::Red, index: 0 })
    else {
        panic!("red places first")
    };
    let draft: Vec<_> = Figure::team(side).zip(lineup.points().iter().copied()).collect();
    let gold = |placed: usize| count(&hockey::placement(&game, &draft[..placed], Lang::default()), Ink::Gold);
    assert!(gold(0) > gold(5), "a goalie has less room than a skater");
    assert!(gold(5) > 10 * gold(6));
}

#[test]
fn a_replay_ends_on_the_last_board_and_holds_it() {
    let start = capella_on("skirmish");
    let steps = random_match(start.clone(), 2, 1);
    let (delays, screen) = watch(&replay(start, &actions(&steps), Lang::default(), 1 << 20, &mut |_, _| {}));
    assert!(screen == plain_board(&steps[0].after).pixels());
    assert!(matches!(delays[..], [first, last] if last > 3 * first));
}

#[test]
fn a_very_long_match_stays_within_any_limit() {
    let start = Hockey::new(Length::Turns(999));
    let actions = actions(&random_match(start, 5, 10_000));
    assert_eq!(actions.len(), 10_000);
    let mut ends = Vec::new();
    for (limit, least_frames) in [(64 << 20, MOST_FRAMES), (600_000, 5), (100_000, 1)] {
        let mut heard = (0, 0);
        let gif = replay(start, &actions, Lang::default(), limit, &mut |done, all| heard = (done, all));
        let (delays, screen) = watch(&gif);
        assert!(gif.len() <= limit);
        assert!((least_frames..=MOST_FRAMES).contains(&delays.len()), "{} frames", delays.len());
        assert_eq!(heard, (delays.len(), delays.len()));
        ends.push(screen);
    }
    assert!(ends.iter().all(|end| *end == ends[0]), "thinning keeps the last board");
    assert!(replay(start, &actions, Lang::default(), 1000, &mut |_, _| {}).is_empty());
}

#[test]
fn a_goals_replay_has_a_frame_for_each_point_that_the_puck_passes() {
    let steps = random_match(Hockey::new(Length::Goals(1)), 0, 5000);
    let [.., before, goal] = &steps[..] else { panic!("a match has several steps") };
    assert!(goal.events.iter().any(|event| matches!(event, Event::Goal { .. })));
    let leg = |event: &Event| match *event {
        Event::Travelled { from, to } => usize::from(from.steps_to(to)),
        _ => 0,
    };
    let (delays, _) = watch(&replay(before.after, &[goal.action], Lang::default(), 1 << 20, &mut |_, _| {}));
    assert_eq!(delays.len(), 2 + goal.events.iter().map(leg).sum::<usize>());
}

#[test]
fn hostile_names_and_odd_sizes_make_readable_standings() {
    let long = "W".repeat(10_000);
    let names =
        ["", " ", &long, "🏒🥅", "山田", "\u{202e}مرحبا", "Z\u{351}\u{36b}a\u{300}", "a\nb\0", "{ $name }"];
    let name = |index: usize| names[index % names.len()].to_owned();
    for entrants in [0_usize, 1, 2, 5, 16, 32, 100] {
        let pairing = |index| Pairing { names: [Some(name(index)), None], winner: Some(index % 3) };
        let first_round = (0..entrants.div_ceil(2)).map(pairing).collect();
        let bracket = Bracket { rounds: vec![first_round; entrants.min(5)], sections: 1, is_opening: true };
        assert_small_and_readable(&bracket.picture(Lang::default()));
        let row = |index| Row {
            name: name(index),
            won: u32::MAX,
            lost: 1,
            goals: [u32::MAX; 2],
            half_points: index as u32,
            ..Row::default()
        };
        let rows: Vec<_> = (0..entrants).map(row).collect();
        assert_small_and_readable(&Table { rows, counts_goals: true }.picture(Lang::default()));
    }
}

#[test]
fn charts_take_any_numbers() {
    let noise: Vec<f64> = (0..5000).map(|index| f64::from(index * 7919 % 101) / 100.0).collect();
    let odd = [f64::NAN, f64::INFINITY, -3.0, f64::MAX, f64::MIN];
    for series in [&[][..], &[0.5], &[0.5, 0.5], &odd, &noise] {
        let chances: Vec<f32> = series.iter().map(|&value| value as f32).collect();
        assert_small_and_readable(&chart::chances(&chances, &[0, 2, usize::MAX], Lang::default()));
        assert_small_and_readable(&chart::rating(series, Lang::default()));
    }
}

#[test]
fn two_clubs_of_one_colour_leave_the_board_as_it_is() {
    let board = plain_board(&capella_on("skirmish"));
    for &colour in Colour::VARIANTS {
        let club = |_| Banner { name: "W".repeat(24), crest: Crest { colour, emblem: Emblem::Star } };
        let picture = club::over_the_board(Some(&BySide::from_fn(club)), board.clone());
        assert!(picture.pixels().ends_with(board.pixels()) && picture.size().y > board.size().y);
        assert_small_and_readable(&picture);
    }
}
