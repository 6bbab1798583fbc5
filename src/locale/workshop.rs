//! The workshop in words: a set's mistakes, and its balance.

use super::history::percent;
use super::text::{clip, inert};
use super::{Lang, capella, t};
use crate::ai::capella::{Balance, Edge, Finding, Method};
use crate::games::Side;
use crate::games::capella::{CARDS, CELLS, Capella, Cell, Flaw, MOST_NEIGHBOURS, Mistake, Part};

/// Of what is quoted from a file.
const LONGEST_QUOTE: usize = 24;
const LONGEST_COMPLAINT: usize = 90;
const MOST_PAIRS: usize = 10;

/// "Line 12, cell b2: it is listed twice."
pub fn mistake(lang: Lang, line: Option<usize>, mistake: &Mistake) -> String {
    let line = line.map(|line| t!(lang, "mistake-line", line));
    let place: Vec<String> = line.into_iter().chain(part(lang, mistake.part)).collect();
    let place = if place.is_empty() { t!(lang, "mistake-in-file") } else { place.join(", ") };
    format!("{place}: {}", flaw(lang, &mistake.flaw))
}

fn part(lang: Lang, part: Part) -> Option<String> {
    Some(match part {
        Part::File => return None,
        Part::Key(key) => key.to_owned(),
        Part::Cell(_, Some(cell)) => t!(lang, "mistake-in-cell", cell),
        Part::Cell(index, None) => t!(lang, "mistake-in-entry", list = "cells", number = index + 1),
        Part::Line(_, Some([one, other])) => t!(lang, "mistake-in-line", one, other),
        Part::Line(index, None) => t!(lang, "mistake-in-entry", list = "lines", number = index + 1),
        Part::Base(side) => format!("bases.{side}"),
        Part::Start(piece) => format!("starts.{piece}"),
        Part::Card(_, Some(id)) => t!(lang, "mistake-in-card", id = id.to_string()),
        Part::Card(index, None) => t!(lang, "mistake-in-entry", list = "cards", number = index + 1),
    })
}

fn flaw(lang: Lang, flaw: &Flaw) -> String {
    let words = &format!("flaw-{flaw}");
    let quote = |written: &str| inert(&clip(written, LONGEST_QUOTE));
    match flaw {
        Flaw::Syntax(complaint) => {
            t!(lang, words, complaint = inert(&clip(&complaint.replace('`', "'"), LONGEST_COMPLAINT)))
        }
        Flaw::UnknownKey { written, known } | Flaw::UnknownWord { written, known } => {
            t!(lang, words, written = quote(written), known = known.join(", "))
        }
        Flaw::MissingKey(key) | Flaw::KeyTwice(key) | Flaw::NotANumber(key) | Flaw::NotText(key) => {
            t!(lang, words, key = *key)
        }
        Flaw::NotACell(written) | Flaw::NotAnId(written) => t!(lang, words, written = quote(written)),
        Flaw::OutOfRange { key, value, range } => {
            t!(
                lang,
                words,
                key = *key,
                value = value.to_string(),
                least = *range.start(),
                most = *range.end()
            )
        }
        Flaw::NameLength { most } => t!(lang, words, most = *most),
        Flaw::CellCount(count) => {
            t!(lang, words, count = *count, least = *CELLS.start(), most = *CELLS.end())
        }
        Flaw::CardCount(count) => {
            t!(lang, words, count = *count, least = *CARDS.start(), most = *CARDS.end())
        }
        Flaw::NoSuchCell(cell) | Flaw::SharedStart(cell) => t!(lang, words, cell = *cell),
        Flaw::Abroad(cell, side) => t!(lang, words, cell = *cell, side = *side),
        Flaw::TooManyNeighbours(count) => t!(lang, words, count = *count, most = MOST_NEIGHBOURS),
        Flaw::CutOff(cell, others) => {
            t!(
                lang,
                words,
                cell = *cell,
                others = others.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ")
            )
        }
        _ => t!(lang, words),
    }
}

/// "13 cells · 5 cards · 40 rounds".
pub fn outline(lang: Lang, start: &Capella) -> String {
    let map = &start.board.map;
    t!(
        lang,
        "workshop-outline",
        cells = map.cells().len(),
        cards = start.deck.cards().len(),
        rounds = map.turn_limit() / 4
    )
}

/// Of cells that are `crowded`, and of lines that have `crossed` a third.
pub fn warnings(lang: Lang, crowded: &[[Cell; 2]], crossed: &[[Cell; 2]]) -> Vec<String> {
    let list = |pairs: &[[Cell; 2]]| {
        let mut named: Vec<String> =
            pairs.iter().take(MOST_PAIRS).map(|[one, other]| format!("{one}–{other}")).collect();
        named.extend((pairs.len() > MOST_PAIRS).then(|| "…".to_owned()));
        (!named.is_empty()).then(|| named.join(", "))
    };
    let crowded = list(crowded).map(|pairs| t!(lang, "workshop-crowded", pairs));
    crowded.into_iter().chain(list(crossed).map(|lines| t!(lang, "workshop-crossed", lines))).collect()
}

/// A few plain sentences.
pub fn verdict(lang: Lang, balance: &Balance, start: &Capella) -> Vec<String> {
    let tell = |finding| match finding {
        Finding::Even => t!(lang, "balance-even"),
        Finding::Unsure => t!(lang, "balance-unsure"),
        Finding::Favours(side, edge) => {
            let share = if side == Side::Red { balance.red } else { 1.0 - balance.red };
            let lead = t!(lang, "balance-favours", side, percent = percent(share));
            match edge {
                Some(Edge::DeeperFlag(steps)) => t!(lang, "balance-deeper-flag", lead, steps),
                Some(Edge::HeadStart(steps)) => t!(lang, "balance-head-start", lead, steps),
                Some(Edge::NarrowerBase) => t!(lang, "balance-narrower-base", lead),
                None => t!(lang, "balance-no-cause", lead),
            }
        }
        Finding::FirstMoverGains => t!(lang, "balance-first-gains", percent = percent(balance.first)),
        Finding::SecondMoverGains => t!(lang, "balance-second-gains", percent = percent(1.0 - balance.first)),
        Finding::TooFewRounds { needed } => t!(lang, "balance-too-few-rounds", needed),
        Finding::Drawish => t!(lang, "balance-drawish", percent = percent(balance.draws)),
        Finding::FewBattles => t!(lang, "balance-few-battles"),
        Finding::ManyTies => t!(lang, "balance-many-ties", percent = percent(balance.ties)),
        Finding::Bottleneck(cell) => {
            t!(lang, "balance-bottleneck", cell, percent = percent(balance.battles[&cell]))
        }
        Finding::Unwanted(ids) => {
            let names: Vec<String> =
                ids.iter().take(4).map(|&id| capella::card_name(lang, start.deck[id])).collect();
            t!(
                lang,
                "balance-unwanted",
                cards = names.join(", ") + if ids.len() > names.len() { "…" } else { "." }
            )
        }
    };
    [answer(lang, balance, start)].into_iter().chain(balance.findings(start).into_iter().map(tell)).collect()
}

/// To "is it fair?", in a word.
pub fn answer(lang: Lang, balance: &Balance, start: &Capella) -> String {
    match balance.findings(start) {
        findings if findings.iter().any(Finding::is_a_flaw) => t!(lang, "balance-unfair"),
        findings if findings.contains(&Finding::Unsure) => t!(lang, "balance-unknown"),
        _ => t!(lang, "balance-fair"),
    }
}

/// A line for each figure.
pub fn figures(lang: Lang, balance: &Balance, start: &Capella) -> Vec<String> {
    let score = |share: f32, interval: Option<[f32; 2]>| match interval {
        Some([low, high]) => format!("{}% ({}–{}%)", percent(share), percent(low), percent(high)),
        None => format!("{}%", tenths(lang, 100.0 * share)),
    };
    let red = score(balance.red, balance.red_interval);
    let blue = score(1.0 - balance.red, balance.red_interval.map(|[low, high]| [1.0 - high, 1.0 - low]));
    let mut cards = start.deck.by_kind();
    cards.sort_by(|one, other| balance.cards[&other.id].total_cmp(&balance.cards[&one.id]));
    let card = |card| format!("{} {}%", capella::card_name(lang, card), percent(balance.cards[&card.id]));
    let cards = cards.into_iter().map(card).collect::<Vec<_>>().join(", ");
    let mut lines = vec![
        t!(lang, "balance-sides", red, blue),
        t!(lang, "balance-first", score = score(balance.first, balance.first_interval)),
        t!(lang, "balance-draws", percent = tenths(lang, 100.0 * balance.draws)),
        t!(
            lang,
            "balance-length",
            turns = balance.median_turns,
            battles = tenths(lang, balance.battles_a_match)
        ),
    ];
    lines.extend((!balance.battles.is_empty()).then(|| t!(lang, "balance-cards", cards)));
    lines
}

pub fn method(lang: Lang, balance: &Balance) -> String {
    let key = if balance.method == Method::Solved { "balance-solved" } else { "balance-sampled" };
    t!(lang, key, matches = balance.matches)
}

/// Alt text for the picture of where battles happen.
pub fn battles(lang: Lang, balance: &Balance) -> String {
    let mut cells: Vec<_> = balance.battles.iter().filter(|&(_, &share)| percent(share) > 0).collect();
    cells.sort_by(|one, other| other.1.total_cmp(one.1));
    let cells: Vec<String> =
        cells.into_iter().map(|(cell, &share)| format!("{cell} {}%", percent(share))).collect();
    format!(
        "{}: {}",
        t!(lang, "picture-battles"),
        if cells.is_empty() { "—".to_owned() } else { cells.join(", ") }
    )
}

fn tenths(lang: Lang, number: f32) -> String {
    format!("{number:.1}").replace('.', &t!(lang, "decimal-mark"))
}
