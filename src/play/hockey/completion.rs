//! Autocomplete for `/hockey move`: the orders so far are tried out, and the one being typed is completed.

use std::cmp::Reverse;

use super::dry_run::DryRun;
use super::forecast::Forecast;
use super::grammar::{self, leading_figure};
use super::order::{Source, Verb};
use super::plan::{Planner, blame};
use super::vocabulary::{Word, tokens};
use crate::games::hockey::{Action, Figure, Hockey, Phase, formations, rink};
use crate::locale::text::plain;
use crate::locale::typing::{latinise, tidy};
use crate::locale::{Lang, Wording, t};
use crate::play::game::Suggestion;
use crate::play::problem::Explain;

/// An order as a row of parts, each with all of its spellings. The first spelling is the one to write.
type Pattern = Vec<Vec<String>>;

struct Candidate {
    pattern: Pattern,
    /// Another way to type it.
    alias: Option<Pattern>,
    remark: String,
}

pub fn suggest(planner: &Planner<'_>, typed: &str, lang: Lang) -> Vec<Suggestion> {
    let Planner { game, squad, queue } = *planner;
    let typed = grammar::without_remarks(&plain(typed));
    let (head, current) = typed.split_at(typed.rfind([';', ',']).map_or(0, |separator| separator + 1));
    let mut candidates = match game.faceoff() {
        Some(faceoff) if faceoff.due() == Some(squad.side) && head.is_empty() => placements(lang, game),
        Some(_) => Vec::new(),
        None => orders(lang, planner, head, current),
    };
    if head.is_empty() && !queue.is_empty() {
        let cancel = vec![part(lang, Word::Cancel)];
        candidates
            .insert(0, Candidate { pattern: cancel, alias: None, remark: t!(lang, "hockey-plan-cancel") });
    }
    let begun = tidy(current).replace([' ', '-'], "");
    let fits = |pattern: &Pattern| begins(pattern, &begun) || begins(pattern, &latinise(&begun));
    candidates.retain(|candidate| fits(&candidate.pattern) || candidate.alias.iter().any(fits));

    let write = |candidate: Candidate| {
        (format!("{head} {}", written(&candidate.pattern)).trim_start().to_owned(), candidate.remark)
    };
    let mut lines: Vec<(String, String)> = candidates.into_iter().map(write).collect();
    // Enter picks the first suggestion, so orders that are complete come first, unchanged.
    match remark_on(lang, planner, &typed) {
        Some(Ok(last)) => lines.insert(0, (typed.trim().to_owned(), last)),
        Some(Err(reason)) if lines.is_empty() => lines.push((typed.trim().to_owned(), reason)),
        _ => {}
    }
    let mut suggestions: Vec<Suggestion> = Vec::new();
    for (value, remark) in lines {
        if suggestions.iter().all(|earlier| earlier.value != value) {
            suggestions.push(Suggestion { label: format!("{value} ({remark})"), value });
        }
    }
    suggestions
}

/// What the last of the typed orders does, or what is wrong with them.
fn remark_on(lang: Lang, planner: &Planner<'_>, typed: &str) -> Option<Result<String, String>> {
    if planner.game.faceoff().is_some() {
        return None;
    }
    let orders = match grammar::parse(typed, planner.squad.side) {
        Ok(parsed) if parsed == grammar::Parsed::default() => return None,
        Ok(parsed) => planner.with_queue(&parsed.orders, None),
        Err(wrong) => return Some(Err(wrong.why.words(lang, plain))),
    };
    let is_new =
        |figure| !orders.list.iter().any(|it| it.source == Source::Queued && it.figure == Some(figure));
    match planner.dry_run(&orders) {
        Ok(dry_run) => {
            let (game, step) = dry_run.steps.iter().rfind(|(_, step)| is_new(step.figure))?;
            Some(Ok(Hockey::advice(lang, game, &step.action)))
        }
        Err(failed) => Some(Err(blame(&orders, &failed).words(lang, plain).replace('\n', " "))),
    }
}

fn placements(lang: Lang, game: &Hockey) -> Vec<Candidate> {
    let candidate = |(formation, action)| Candidate {
        pattern: vec![unwritten(part(lang, Word::Place)), part(lang, Word::Formation(formation))],
        alias: None,
        remark: Hockey::advice(lang, game, &action),
    };
    formations(game).into_iter().map(candidate).collect()
}

/// The actions of the figure that `current` names, else of the next one after the orders in `head`.
fn orders(lang: Lang, planner: &Planner<'_>, head: &str, current: &str) -> Vec<Candidate> {
    let squad = planner.squad;
    let first_word = tokens(current.split_whitespace().next().unwrap_or_default()).unwrap_or_default();
    let named = leading_figure(&first_word, squad.side).ok().flatten().map(|(figure, _)| figure);
    let so_far =
        grammar::parse(head, squad.side).ok().map(|parsed| planner.with_queue(&parsed.orders, named));
    let Some(Ok(DryRun { undecided, .. })) = so_far.map(|orders| planner.dry_run(&orders)) else {
        return Vec::new();
    };
    let Some(there) = undecided.iter().find(|game| named.is_none() || game.decider() == named) else {
        return Vec::new();
    };
    let Some(figure) = there.decider() else { return Vec::new() };

    let mut forecasts = Forecast::all(there);
    // There is no room for every skate: the longest and those towards their goal come first.
    forecasts.sort_by_key(|forecast| match forecast.action {
        _ if forecast.is_good_news() => (0, Reverse(0), 0),
        Action::Skate(dir, distance) => {
            (3, Reverse(distance), -dir.delta().0 * rink::forward(squad.side).delta().0)
        }
        Action::Shoot(_) | Action::Foul(..) => (2, Reverse(0), 0),
        _ => (1, Reverse(0), 0),
    });
    let mut candidates: Vec<Candidate> =
        forecasts.iter().filter_map(|forecast| candidate(lang, there, figure, forecast)).collect();
    if undecided.len() > 1 && there.phase() == Phase::Play {
        let pattern = vec![part(lang, Word::Verb(Verb::Hold)), part(lang, Word::All)];
        let hold_all = Candidate { pattern, alias: None, remark: t!(lang, "hockey-order-hold-all") };
        candidates.insert(1.min(candidates.len()), hold_all);
    }
    candidates
}

/// An order as it would be typed.
pub fn spell(lang: Lang, figure: Figure, action: Action) -> Option<String> {
    pattern(lang, figure, action).map(|pattern| written(&pattern))
}

fn written(pattern: &Pattern) -> String {
    let words = pattern.iter().filter_map(|part| part.first()).map(String::as_str);
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Who, what, and where.
fn pattern(lang: Lang, figure: Figure, action: Action) -> Option<Pattern> {
    let number = |number: u8| vec![number.to_string()];
    let mut who = figure.number().map_or_else(|| part(lang, Word::Goalie), number);
    who.push(String::new());
    let verb = match Verb::of(action)? {
        Verb::Skate => unwritten(part(lang, Word::Verb(Verb::Skate))),
        verb => part(lang, Word::Verb(verb)),
    };
    let mut pattern = vec![who, verb];
    match (action, action.skating()) {
        (_, Some((dir, distance))) => pattern.extend([part(lang, Word::Way(dir)), number(distance)]),
        (Action::Pass(dir) | Action::Shoot(dir), _) => pattern.push(part(lang, Word::Way(dir))),
        (Action::Serve(skater), _) => pattern.extend(skater.number().map(number)),
        _ => {}
    }
    Some(pattern)
}

fn candidate(lang: Lang, game: &Hockey, figure: Figure, forecast: &Forecast) -> Option<Candidate> {
    let action = forecast.action;
    let pattern = pattern(lang, figure, action)?;
    let alias = forecast
        .to
        .map(|to| [&pattern[..2], &[unwritten(part(lang, Word::To)), vec![to.to_string()]]].concat());
    let remark = match (action, forecast.to) {
        (Action::Hold, _) => t!(lang, "hockey-order-stays", at = game.point_of(figure)?.to_string()),
        (_, Some(to)) if forecast.is_plain_skate() => t!(lang, "hockey-order-to", to),
        _ => forecast.label(lang, game),
    };
    Some(Candidate { pattern, alias, remark })
}

fn part(lang: Lang, word: Word) -> Vec<String> {
    [word.spelling(lang)].into_iter().chain(word.spellings()).map(str::to_owned).collect()
}

/// A part that may be typed, but is not suggested.
fn unwritten(mut part: Vec<String>) -> Vec<String> {
    part.insert(0, String::new());
    part
}

/// Whether some spelling of `pattern`, without spaces, begins with `begun`.
fn begins(pattern: &[Vec<String>], begun: &str) -> bool {
    let Some((part, later)) = pattern.split_first() else { return begun.is_empty() };
    part.iter().any(|spelling| {
        spelling.starts_with(begun)
            || begun.strip_prefix(spelling.as_str()).is_some_and(|rest| begins(later, rest))
    })
}
