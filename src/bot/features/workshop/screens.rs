//! The workshop's messages. Those with a picture belong off the async threads.

use crate::ai::capella::Balance;
use crate::bot::discord::markup::{escape, subtext};
use crate::bot::discord::{MAX_CONTENT, Message};
use crate::games::Game;
use crate::games::capella::Capella;
use crate::locale::text::length;
use crate::locale::{Lang, capella, t, workshop};
use crate::render;
use crate::set_file::{Mistakes, Set};
use crate::store::StoredSet;

const MOST_MISTAKES: usize = 15;
const SETS_IN_A_MESSAGE: usize = 10;

pub fn with_set_file(message: Message, text: String, lang: Lang) -> Message {
    message.with_file("set.toml".to_owned(), text.into_bytes(), t!(lang, "workshop-file-alt"))
}

/// As many as fit.
pub fn mistakes(mistakes: &Mistakes, lang: Lang) -> Message {
    let text = |most| {
        format!(
            "{}\n{}",
            t!(lang, "workshop-mistakes"),
            bullets(mistakes.words(lang, most)).replace('_', "\\_")
        )
    };
    Message::text(
        (1..=MOST_MISTAKES).rev().map(text).find(|text| length(text) <= MAX_CONTENT).unwrap_or_default(),
    )
}

pub fn list(sets: &[StoredSet], lang: Lang) -> Vec<Message> {
    if sets.is_empty() {
        return vec![Message::text(t!(lang, "workshop-no-sets"))];
    }
    let line = |set: &StoredSet| {
        let answer = set
            .balance
            .as_ref()
            .zip(set.start.downcast())
            .map(|(balance, start)| workshop::answer(lang, balance, &start));
        format!("**{}**: {}. {}", escape(&set.name), terms(set, lang), answer.unwrap_or_default())
    };
    sets.chunks(SETS_IN_A_MESSAGE)
        .map(|sets| Message::text(bullets(sets.iter().map(line).collect())))
        .collect()
}

/// In place of the `earlier` one of its name, if there was one.
pub fn added(set: &StoredSet, earlier: Option<StoredSet>, lang: Lang) -> Message {
    let name = escape(&set.name);
    let Some(earlier) = earlier else { return Message::text(t!(lang, "workshop-added", name)) };
    let mut lines = vec![t!(lang, "workshop-replaced", name)];
    lines.extend((earlier.is_rated != set.is_rated).then(|| rating(set, lang)));
    with_set_file(Message::text(lines.join("\n")), earlier.file, lang)
}

/// Whoever rates a set is reminded of its report.
pub fn rating(set: &StoredSet, lang: Lang) -> String {
    let key = if set.is_rated { "workshop-now-rated" } else { "workshop-now-unrated" };
    let report = set.balance.as_ref().zip(set.start.downcast()).filter(|_| set.is_rated);
    let verdict = report.map(|(balance, start)| workshop::verdict(lang, balance, &start).join(" "));
    [t!(lang, key, name = escape(&set.name))].into_iter().chain(verdict).collect::<Vec<_>>().join("\n")
}

pub fn board(set: &StoredSet, start: &Capella, lang: Lang) -> Message {
    let name = escape(&set.name);
    let mut lines =
        vec![format!("### 🛠️ {name}"), subtext(&terms(set, lang)), t!(lang, "workshop-how-to-play", name)];
    lines.extend(warnings(start, lang));
    let alt_text = capella::board_text(lang, &start.view(None));
    Message::text(lines.join("\n")).with_picture("board", &render::capella::set_board(start, lang), alt_text)
}

pub fn cards(start: &Capella, lang: Lang) -> Message {
    cards_under(Vec::new(), start, lang)
}

pub fn trial(Set { name, start }: &Set, lang: Lang) -> Message {
    cards_under(vec![format!("### 🛠️ {}", escape(name))], start, lang)
}

pub fn balance(name: &str, balance: &Balance, start: &Capella, lang: Lang) -> Message {
    let lines = [
        format!("### {}", t!(lang, "balance-title", name = escape(name))),
        workshop::verdict(lang, balance, start).join(" "),
        subtext(&workshop::method(lang, balance)),
        bullets(workshop::figures(lang, balance, start)),
    ];
    let picture = render::capella::battle_map(start, &balance.battles, lang);
    Message::text(lines.join("\n")).with_picture("battles", &picture, workshop::battles(lang, balance))
}

fn cards_under(mut lines: Vec<String>, start: &Capella, lang: Lang) -> Message {
    lines.extend(capella::deck(lang, &start.deck));
    Message::text(lines.join("\n")).with_picture(
        "cards",
        &render::capella::deck(&start.deck, lang),
        t!(lang, "learn-deck-alt"),
    )
}

pub fn warnings(start: &Capella, lang: Lang) -> impl Iterator<Item = String> {
    render::capella::drawing_warnings(start, lang).into_iter().map(|words| format!("⚠️ {words}"))
}

fn terms(set: &StoredSet, lang: Lang) -> String {
    let outline = set.start.downcast().map(|start| workshop::outline(lang, &start)).unwrap_or_default();
    format!("{outline} · {}", t!(lang, if set.is_rated { "header-rated" } else { "header-unrated" }))
}

fn bullets(lines: Vec<String>) -> String {
    format!("- {}", lines.join("\n- "))
}
