//! A lesson's screens: the task with the real board's controls, then the grade of the move.

use super::teach::{Grade, Reader, Teach};
use crate::bot::discord::custom_id::{Book, LearningPage};
use crate::bot::discord::markup::subtext;
use crate::bot::discord::{ButtonStyle, CustomId, Message, button};
use crate::bot::screens::{control_rows, links};
use crate::locale::{Lang, game_name, t};
use crate::play::{Move, Request};

pub fn screen<G: Teach>(index: usize, tap: Option<&Move>, reader: Reader) -> Option<Message> {
    let lang = reader.lang;
    let lesson = G::LESSONS.get(index)?;
    let position = (lesson.position)()?;
    let custom_id =
        |request| link::<G>(index, if let Request::Move(tap) = request { Some(tap) } else { None });
    let controls = || control_rows(position.game.lesson_controls(lang, tap), &custom_id);
    match tap {
        None => {
            let title = t!(lang, &format!("lesson-title-{}", lesson.id));
            let task = t!(lang, &format!("lesson-task-{}", lesson.id));
            let lines = lines::<G>(index, &format!("{} {title}", G::EMOJI), task, lang);
            Some(G::illustrate(&position, lang).under(lines).with_rows(controls()))
        }
        Some(Move::Act(action)) => grade::<G>(index, action.parse().ok()?, reader),
        Some(_) => Some(Message::controls(controls())),
    }
}

fn link<G: Teach>(index: usize, tap: Option<Move>) -> CustomId {
    CustomId::Learn(LearningPage { book: Book::Tutorial, game: Some(G::NAME), index, tap })
}

fn grade<G: Teach>(
    index: usize,
    action: G::Action,
    Reader { lang, in_server, .. }: Reader,
) -> Option<Message> {
    let lesson = G::LESSONS.get(index)?;
    let result = (lesson.position)()?.without_history().play(action)?;
    let go_to =
        |index, label: String| Some(button(link::<G>(index, None), label).style(ButtonStyle::Primary));
    let praise = || t!(lang, &format!("lesson-praise-{}", lesson.id));
    let (heading, words, onward) = match (lesson.judge)(action, &result) {
        Grade::Wrong(why) => (t!(lang, "learn-wrong"), t!(lang, why), go_to(index, t!(lang, "learn-again"))),
        Grade::Right if index + 1 < G::LESSONS.len() => {
            (t!(lang, "learn-right"), praise(), go_to(index + 1, t!(lang, "learn-next-lesson")))
        }
        Grade::Right if in_server => {
            let play = links::first_match(G::NAME, t!(lang, "learn-play"));
            (t!(lang, "learn-finished"), praise(), Some(play))
        }
        Grade::Right => {
            let where_to = t!(lang, "learn-play-in-a-server", command = G::NAME);
            (t!(lang, "learn-finished"), format!("{}\n{where_to}", praise()), None)
        }
    };
    Some(G::illustrate(&result, lang).under(lines::<G>(index, &heading, words, lang)).with_buttons(onward))
}

fn lines<G: Teach>(index: usize, heading: &str, words: String, lang: Lang) -> [String; 3] {
    let game = game_name(lang, G::NAME);
    let count = G::LESSONS.len();
    let progress = t!(lang, "learn-lesson", game, number = index + 1, count);
    [subtext(&progress), format!("### {heading}"), G::voice(lang, words)]
}
