//! A tournament's bracket or table, page by page: as a picture, and in words for those who cannot see it.

use crate::locale::text::plain;
use crate::locale::{self, Lang, t};
use crate::render::standings::{self, Bracket, Row, Table};
use crate::render::{Frame, banner, legible_name};
use crate::table::Who;
use crate::table::tournament::{EntrantId, Format, Pairing, Party, Standing, Tournament};

/// Stands for an opponent who will never come, since the match before had no winner.
const NOBODY: &str = "—";

/// A large bracket has a page for each section of its first rounds, and then one for the rest.
pub fn page_count(tournament: &Tournament) -> usize {
    match (tournament.format, sections(tournament)) {
        (Format::Knockout, 1) => 1,
        (Format::Knockout, sections) => sections + 1,
        _ => tournament.standings().len().div_ceil(Table::MOST_ROWS).max(1),
    }
}

/// Where an entrant is now. Without one, where the leaders are.
pub fn page_of(tournament: &Tournament, entrant: Option<EntrantId>) -> usize {
    if tournament.format != Format::Knockout {
        let place = tournament.standings().iter().position(|row| Some(row.entrant) == entrant);
        return place.unwrap_or(0) / Table::MOST_ROWS;
    }
    let has_them = |pairing: &Pairing| entrant.map_or(pairing.entrants != [None, None], |it| pairing.has(it));
    let shows_them = |&page: &usize| section(tournament, page).concat().iter().any(has_them);
    let last = page_count(tournament) - 1;
    std::iter::once(last).chain(0..last).find(shows_them).unwrap_or(0)
}

pub fn standings(tournament: &Tournament, page: usize, lang: Lang) -> (Frame, String) {
    let name = |entrant: EntrantId| match &tournament[entrant].who {
        Party::Person(person) => legible_name(lang, &Who::Person(person.clone())),
        Party::Club(club) => banner(lang, club).name,
        Party::Erased => legible_name(lang, &Who::Erased),
    };
    match tournament.format {
        Format::Knockout => bracket(tournament, page, lang, name),
        Format::RoundRobin | Format::Swiss => table(tournament, page, lang, name),
    }
}

fn sections(tournament: &Tournament) -> usize {
    1 << tournament.rounds.len().saturating_sub(Bracket::MOST_ROUNDS)
}

/// The last page begins with the round that the sections end on.
fn section(tournament: &Tournament, page: usize) -> Vec<&[Pairing]> {
    let sections = sections(tournament);
    if page >= sections {
        return tournament.rounds[Bracket::MOST_ROUNDS - 1..].iter().map(Vec::as_slice).collect();
    }
    let first_rounds = tournament.rounds.iter().take(Bracket::MOST_ROUNDS);
    first_rounds.filter_map(|round| round.chunks(round.len() / sections).nth(page)).collect()
}

fn bracket(
    tournament: &Tournament,
    page: usize,
    lang: Lang,
    name: impl Fn(EntrantId) -> String,
) -> (Frame, String) {
    let is_opening = page < sections(tournament);
    let sections = if is_opening { sections(tournament) } else { 1 };
    let draw = |round: usize, pairing: &Pairing| {
        let nobody = || ((round > 0 || !is_opening) && pairing.decision.is_some()).then(|| NOBODY.to_owned());
        let names = pairing.entrants.map(|entrant| entrant.map(&name).or_else(nobody));
        let has_won = |entrant: &Option<EntrantId>| entrant.is_some() && *entrant == pairing.winner();
        standings::Pairing { names, winner: pairing.entrants.iter().position(has_won) }
    };
    let shown = section(tournament, page);
    let rounds =
        shown.iter().enumerate().map(|(round, pairings)| pairings.iter().map(|it| draw(round, it)).collect());
    let bracket = Bracket { rounds: rounds.collect(), sections, is_opening };

    let describe = |round: &&[Pairing]| {
        let words =
            round.iter().filter_map(|it| locale::tournament::pairing(lang, it, |id| plain(&name(id))));
        let pairings = words.collect::<Vec<_>>().join("; ");
        let matches = round.len() * sections;
        let title = t!(lang, "picture-bracket-round", matches, entrants = 2 * matches);
        (!pairings.is_empty()).then(|| t!(lang, "tournament-alt-round", round = title, pairings))
    };
    // Alt text has a limit, so the oldest round is the one to be cut.
    let rounds = shown.iter().rev().filter_map(describe).collect::<Vec<_>>().join(" ");
    (bracket.picture(lang), t!(lang, "tournament-alt-bracket", rounds))
}

fn table(
    tournament: &Tournament,
    page: usize,
    lang: Lang,
    name: impl Fn(EntrantId) -> String,
) -> (Frame, String) {
    let row = |(standing, place): (Standing, usize)| Row {
        place,
        name: name(standing.entrant),
        crest: tournament[standing.entrant].who.club().map(|club| club.crest),
        is_out: tournament[standing.entrant].exit.is_some(),
        won: standing.won,
        drawn: standing.drawn,
        lost: standing.lost,
        goals: [standing.goals_for, standing.goals_against],
        half_points: standing.half_points(),
    };
    let rows =
        tournament.standings().into_iter().zip(1..).skip(page * Table::MOST_ROWS).take(Table::MOST_ROWS);
    let table = Table { rows: rows.map(row).collect(), counts_goals: tournament.counts_goals() };
    let words = table.rows.iter().map(|row| {
        let Row { place, won, drawn, lost, goals: [scored, conceded], .. } = *row;
        let points = standings::points(row.half_points);
        let words = t!(lang, "tournament-alt-row", place, name = plain(&row.name), points, won, drawn, lost);
        if table.counts_goals {
            t!(lang, "tournament-alt-goals", row = words, scored, conceded)
        } else {
            words
        }
    });
    (table.picture(lang), t!(lang, "tournament-alt-table", rows = words.collect::<Vec<_>>().join("; ")))
}
