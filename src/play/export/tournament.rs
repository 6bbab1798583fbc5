//! A tournament as a spreadsheet: a row for each pairing, or for each entrant.

use super::sheet::{csv, optional, text};
use crate::locale::{self, Lang};
use crate::store::{Db, StoreError};
use crate::table::tournament::{Decision, EntrantId, Pairing, Tournament};
use crate::table::{TournamentId, WallTime};

/// An entrant's number tells apart those of one name.
pub fn results_csv(db: &Db, id: TournamentId) -> Result<Vec<u8>, StoreError> {
    let headings = [
        "round",
        "date",
        "red",
        "blue",
        "winner",
        "how",
        "red_goals",
        "blue_goals",
        "red_points",
        "blue_points",
        "match",
        "started",
        "ended",
        "red_number",
        "blue_number",
    ];
    let Some(tournament) = db.recalled_tournament(Some(id))? else { return Ok(csv(headings, [])) };
    let row = |(round, pairing): (usize, &Pairing)| {
        let [red, blue] = pairing.red_and_blue();
        let id = pairing.live.or(pairing.played);
        let dates = id.map(|id| db.dates(id)).transpose()?.unwrap_or_default();
        let points = |entrant: Option<EntrantId>| {
            optional(entrant.and_then(|it| pairing.half_points(it)).map(as_points))
        };
        let (winner, how) = match pairing.decision {
            Some(Decision::Won(winner, ground)) => {
                let how = if red.and(blue).is_some() { ground.to_string() } else { "bye".to_owned() };
                (if Some(winner) == red { "red" } else { "blue" }, how)
            }
            Some(Decision::Drawn) => ("draw", "played".to_owned()),
            Some(Decision::Void) => ("", "void".to_owned()),
            Some(Decision::Unplayed) => ("", "unplayed".to_owned()),
            None => ("", if pairing.live.is_some() { "running" } else { "to-come" }.to_owned()),
        };
        Ok([
            (round + 1).to_string(),
            optional(tournament.dates.get(round).map(|date| date.rfc_3339())),
            optional(red.map(|it| name(&tournament, it))),
            optional(blue.map(|it| name(&tournament, it))),
            winner.to_owned(),
            how,
            optional(pairing.goals().map(|goals| goals.red)),
            optional(pairing.goals().map(|goals| goals.blue)),
            points(red),
            points(blue),
            optional(id),
            optional(dates.started.map(WallTime::rfc_3339)),
            optional(dates.ended.map(WallTime::rfc_3339)),
            optional(red.map(EntrantId::number)),
            optional(blue.map(EntrantId::number)),
        ])
    };
    let reached = tournament.pairings_by_round().filter(|(_, pairing)| pairing.entrants != [None, None]);
    Ok(csv(headings, reached.map(row).collect::<Result<Vec<_>, StoreError>>()?))
}

pub fn table_csv(tournament: &Tournament) -> Vec<u8> {
    let headings =
        ["place", "name", "won", "drawn", "lost", "goals_for", "goals_against", "points", "out", "number"];
    let goals = |count: u32| optional(tournament.counts_goals().then_some(count));
    let rows = tournament.standings().into_iter().zip(1..).map(|(row, place): (_, u32)| {
        [
            place.to_string(),
            name(tournament, row.entrant),
            row.won.to_string(),
            row.drawn.to_string(),
            row.lost.to_string(),
            goals(row.goals_for),
            goals(row.goals_against),
            as_points(row.half_points()).to_string(),
            optional(tournament[row.entrant].exit),
            row.entrant.number().to_string(),
        ]
    });
    csv(headings, rows)
}

fn name(tournament: &Tournament, entrant: EntrantId) -> String {
    text(&locale::tournament::name(Lang::default(), &tournament[entrant].who))
}

fn as_points(halves: u32) -> f64 {
    f64::from(halves) / 2.0
}
