//! What must hold for every game's guide and lessons.

use serde_json::json;

use super::commands::screen;
use super::teach::{Grade, Reader, Teach};
use crate::bot::discord::custom_id::{Book, LearningPage};
use crate::bot::discord::{CustomId, File, MAX_ALT_TEXT, MAX_CONTENT, MAX_LABEL, Message};
use crate::games::{AnyGame, with_game};
use crate::locale::Lang;
use crate::locale::text::length;
use crate::play::Move;

fn parse(custom_id: &str) -> Option<LearningPage> {
    if let CustomId::Learn(page) = CustomId::parse(custom_id, None)? { Some(page) } else { None }
}

/// Every legal move of a lesson, with its grade.
fn attempts<G: Teach>(index: usize) -> Vec<(Move, Grade)> {
    let lesson = &G::LESSONS[index];
    let position = || (lesson.position)().unwrap_or_else(|| panic!("{} is illegal", lesson.id));
    let mut attempts = Vec::new();
    position().game.each_action(|action| {
        let result = position().without_history().play(action).unwrap();
        attempts.push((Move::Act(action.to_string()), (lesson.judge)(action, &result)));
    });
    attempts
}

/// Each page, each task, and each different grade.
fn links<G: Teach>() -> Vec<LearningPage> {
    let mut links: Vec<LearningPage> =
        (0..G::GUIDE.len()).map(|index| LearningPage::new(Book::Guide, Some(G::NAME), index)).collect();
    for index in 0..G::LESSONS.len() {
        let task = LearningPage::new(Book::Tutorial, Some(G::NAME), index);
        let mut seen = Vec::new();
        links.push(task.clone());
        for (step, grade) in attempts::<G>(index) {
            if !seen.contains(&grade) {
                seen.push(grade);
                links.push(LearningPage { tap: Some(step), ..task.clone() });
            }
        }
    }
    links
}

fn every_link() -> Vec<LearningPage> {
    AnyGame::all().flat_map(|game| with_game!(game, <G> => links::<G>())).collect()
}

/// One field of every control that has it.
fn of_controls(message: &Message, field: &str) -> Vec<String> {
    let rows = json!(message.rows);
    let controls = rows.as_array().unwrap().iter().flat_map(|row| row["components"].as_array().unwrap());
    controls.filter_map(|control| Some(control[field].as_str()?.to_owned())).collect()
}

fn reader(lang: Lang) -> Reader {
    Reader { lang, in_server: true, rules_of: AnyGame::named("hockey") }
}

#[test]
fn every_lesson_is_a_legal_position_with_a_right_and_a_wrong_answer() {
    fn check<G: Teach>() {
        for (index, lesson) in G::LESSONS.iter().enumerate() {
            let attempts = attempts::<G>(index);
            let right = attempts.iter().filter(|(_, grade)| *grade == Grade::Right).count();
            assert!(0 < right && right < attempts.len(), "{}: {attempts:?}", lesson.id);
        }
    }
    AnyGame::all().for_each(|game| with_game!(game, <G> => check::<G>()));
}

#[test]
fn a_lesson_offers_exactly_the_legal_moves() {
    fn check<G: Teach>() {
        for index in 0..G::LESSONS.len() {
            let taps = |tap| {
                let link = LearningPage { tap, ..LearningPage::new(Book::Tutorial, Some(G::NAME), index) };
                let ids = of_controls(&screen(&link, reader(Lang::default())).unwrap(), "custom_id");
                ids.iter().map(|id| parse(id).unwrap().tap.unwrap()).collect::<Vec<_>>()
            };
            let mut offered = taps(None);
            let mut opened = Vec::new();
            while let Some(menu) =
                offered.iter().find(|tap| matches!(tap, Move::Hockey(_)) && !opened.contains(*tap))
            {
                opened.push(menu.clone());
                offered.extend(taps(opened.last().cloned()));
            }
            offered.retain(|step| matches!(step, Move::Act(_)));
            let legal: Vec<Move> = attempts::<G>(index).into_iter().map(|(step, _)| step).collect();
            assert!(legal.iter().all(|step| offered.contains(step)), "{legal:?} against {offered:?}");
            assert!(offered.iter().all(|step| legal.contains(step)), "{offered:?} against {legal:?}");
        }
    }
    AnyGame::all().for_each(|game| with_game!(game, <G> => check::<G>()));
}

#[test]
fn every_screen_has_a_described_picture_and_fits_discord_in_every_language() {
    for link in every_link() {
        for &lang in Lang::all() {
            let what = format!("{link:?} in {}", lang.code());
            let message = screen(&link, reader(lang)).unwrap_or_else(|| panic!("{what} is illegal"));
            let File::New { alt_text, .. } = &message.file else { panic!("{what} has no picture") };
            assert!((1..=MAX_ALT_TEXT).contains(&length(alt_text)), "{what}");
            // Half of Discord's limit is about a phone's screen.
            assert!(length(message.content.as_ref().unwrap()) <= MAX_CONTENT / 2, "{what}");
            assert!((1..=5).contains(&message.rows.len()), "{what}");
            // A label of the full length has been clipped to it.
            assert!(of_controls(&message, "label").iter().all(|label| length(label) < MAX_LABEL), "{what}");
            assert!(of_controls(&message, "custom_id").iter().all(|id| id.len() <= 100), "{what}");
        }
    }
}

#[test]
fn a_link_survives_its_custom_id() {
    for link in every_link().into_iter().chain([LearningPage::new(Book::Guide, None, 0)]) {
        assert_eq!(parse(&CustomId::Learn(link.clone()).to_string()), Some(link));
    }
}

#[test]
fn a_link_from_another_release_leads_nowhere() {
    for id in [
        "learn:atlas",
        "learn:guide:chess:0",
        "learn:guide:hockey:99",
        "learn:guide:hockey:-1",
        "learn:tutorial:hockey:0:play:skate e 8",
        "learn:tutorial:capella:0:play:dance",
    ] {
        assert!(parse(id).and_then(|link| screen(&link, reader(Lang::default()))).is_none(), "{id}");
    }
}
