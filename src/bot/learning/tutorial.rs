//! A lesson's screens: the task with the real board's controls, then the verdict on the move.

use serenity::all::ButtonStyle;

use super::link::{Book, Link};
use super::{Reader, Step, Teach, Verdict};
use crate::bot::commands::help;
use crate::bot::message::{Message, button};
use crate::bot::text::subtext;
use crate::locale::{Lang, game_name, t};

pub fn lesson<G: Teach>(index: usize, step: Option<&Step>, reader: Reader) -> Option<Message> {
    let (lesson, lang) = (G::LESSONS.get(index)?, reader.lang);
    let position = (lesson.position)()?;
    let custom_id = |step| Link { step: Some(step), ..Link::to(Book::Tutorial, G::NAME, index) }.to_string();
    match step {
        None => {
            let title = t!(lang, &format!("lesson-title-{}", lesson.id));
            let task = t!(lang, &format!("lesson-task-{}", lesson.id));
            let lines = lines::<G>(index, &format!("{} {title}", G::EMOJI), task, lang);
            let answers = position.game.answers(lang, None, &custom_id);
            Some(G::illustrate(&position, lang).under(lines).with_rows(answers))
        }
        Some(Step::Open(menu)) => {
            Some(Message::controls(position.game.answers(lang, Some(menu), &custom_id)))
        }
        Some(Step::Play(action)) => verdict::<G>(index, action.parse().ok()?, reader),
    }
}

fn verdict<G: Teach>(index: usize, action: G::Action, Reader { lang, in_server }: Reader) -> Option<Message> {
    let lesson = G::LESSONS.get(index)?;
    let result = (lesson.position)()?.without_history().play(action)?;
    let go_to = |index, label: String| {
        Some(button(Link::to(Book::Tutorial, G::NAME, index).to_string(), label).style(ButtonStyle::Primary))
    };
    let praise = || t!(lang, &format!("lesson-praise-{}", lesson.id));
    let (heading, words, onward) = match (lesson.judge)(action, &result) {
        Verdict::Wrong(why) => {
            (t!(lang, "learn-wrong"), t!(lang, why), go_to(index, t!(lang, "learn-again")))
        }
        Verdict::Right if index + 1 < G::LESSONS.len() => {
            (t!(lang, "learn-right"), praise(), go_to(index + 1, t!(lang, "learn-next-lesson")))
        }
        Verdict::Right if in_server => {
            let play = help::first_match_button(G::NAME, t!(lang, "learn-play"));
            (t!(lang, "learn-finished"), praise(), Some(play))
        }
        Verdict::Right => {
            let where_to = t!(lang, "learn-play-in-a-server", command = G::NAME);
            (t!(lang, "learn-finished"), format!("{}\n{where_to}", praise()), None)
        }
    };
    Some(G::illustrate(&result, lang).under(lines::<G>(index, &heading, words, lang)).with_buttons(onward))
}

fn lines<G: Teach>(index: usize, heading: &str, words: String, lang: Lang) -> [String; 3] {
    let (game, count) = (game_name(lang, G::NAME), G::LESSONS.len());
    let progress = t!(lang, "learn-lesson", game = game, number = index + 1, count = count);
    [subtext(&progress), format!("### {heading}"), G::voice(lang, words)]
}
