//! A tournament's bracket or table as a picture, and the same in words for those who cannot see it.

use crate::locale::text::plain;
use crate::locale::{self, Lang, t};
use crate::render::{Frame, legible_name, standings};
use crate::table::tournament::{EntrantId, Format, Pairing, Tournament};

/// Stands for an opponent who will never come, since the match before had no winner.
const NOBODY: &str = "—";

pub fn standings(tournament: &Tournament, lang: Lang) -> (Frame, String) {
    let name = |entrant: EntrantId| legible_name(lang, &tournament[entrant].who);
    match tournament.format {
        Format::Knockout => bracket(tournament, lang, name),
        Format::RoundRobin => table(tournament, lang, name),
    }
}

fn bracket(tournament: &Tournament, lang: Lang, name: impl Fn(EntrantId) -> String) -> (Frame, String) {
    let draw = |round: usize, pairing: &Pairing| {
        let nobody = || (round > 0 && pairing.decision.is_some()).then(|| NOBODY.to_owned());
        let names = pairing.entrants.map(|entrant| entrant.map(&name).or_else(nobody));
        let has_won = |entrant: &Option<EntrantId>| entrant.is_some() && *entrant == pairing.winner();
        standings::Pairing { names, winner: pairing.entrants.iter().position(has_won) }
    };
    let rounds = tournament.rounds.iter().enumerate();
    let drawn: Vec<Vec<_>> =
        rounds.map(|(round, pairings)| pairings.iter().map(|it| draw(round, it)).collect()).collect();

    let describe = |round: &Vec<Pairing>| {
        let words =
            round.iter().filter_map(|it| locale::tournament::pairing(lang, it, |id| plain(&name(id))));
        let pairings = words.collect::<Vec<_>>().join("; ");
        let title = t!(lang, "picture-bracket-round", matches = round.len(), entrants = 2 * round.len());
        (!pairings.is_empty()).then(|| t!(lang, "tournament-alt-round", round = title, pairings))
    };
    // Alt text has a limit, so the oldest round is the one to be cut.
    let rounds = tournament.rounds.iter().rev().filter_map(describe).collect::<Vec<_>>().join(" ");
    (standings::bracket(&drawn, lang), t!(lang, "tournament-alt-bracket", rounds))
}

fn table(tournament: &Tournament, lang: Lang, name: impl Fn(EntrantId) -> String) -> (Frame, String) {
    let rows = tournament.standings().into_iter().map(|standing| standings::Row {
        name: name(standing.entrant),
        played: standing.won + standing.drawn + standing.lost,
        won: standing.won,
        drawn: standing.drawn,
        lost: standing.lost,
        half_points: standing.half_points(),
    });
    let rows: Vec<_> = rows.collect();
    let words = rows.iter().zip(1..).map(|(row, place): (_, u32)| {
        let standings::Row { won, drawn, lost, .. } = *row;
        let points = standings::points(row.half_points);
        t!(lang, "tournament-alt-row", place, name = plain(&row.name), points, won, drawn, lost)
    });
    let alt_text = t!(lang, "tournament-alt-table", rows = words.collect::<Vec<_>>().join("; "));
    (standings::table(&rows, lang), alt_text)
}
