//! Who played a match, when, and who won.

use serde::Serialize;

use super::sheet::{csv, optional, text};
use crate::games::{BySide, Outcome, Record};
use crate::locale::{self, Lang};
use crate::store::{Dates, Listed};
use crate::table::{Table, TournamentId, WallTime};

/// The default is for a match that cannot be read.
#[derive(Debug, Default, Serialize)]
pub struct Particulars {
    players: BySide<Vec<Named>>,
    winner: Option<&'static str>,
    started: Option<String>,
    ended: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clubs: Option<BySide<String>>,
    #[serde(skip)]
    tournament: Option<TournamentId>,
    #[serde(skip)]
    goals: Option<BySide<u32>>,
}

#[derive(Debug, Serialize)]
struct Named {
    /// `None` for the computer and for an erased person.
    id: Option<String>,
    name: String,
}

#[derive(Serialize)]
pub struct ListedMatch {
    #[serde(flatten)]
    pub listed: Listed,
    #[serde(flatten)]
    pub particulars: Particulars,
}

#[derive(Serialize)]
pub struct ExportedRecord {
    #[serde(flatten)]
    pub record: Record,
    #[serde(flatten)]
    pub particulars: Particulars,
}

impl Particulars {
    pub fn of(table: &Table, dates: Dates) -> Particulars {
        let team = |side| {
            let players = table.roster.played().filter(|(_, player)| player.side == side);
            let named = players.map(|(_, player)| Named {
                id: player.user().map(|user| user.to_string()),
                name: locale::table::name(Lang::default(), &player.who),
            });
            named.collect()
        };
        Particulars {
            players: BySide::from_fn(team),
            winner: table.status.outcome().map(|outcome| match outcome {
                Outcome::Won(side) => side.id(),
                Outcome::Draw => "draw",
            }),
            started: dates.started.map(WallTime::rfc_3339),
            ended: dates.ended.map(WallTime::rfc_3339),
            clubs: table.clubs.as_ref().map(|clubs| BySide::from_fn(|side| clubs[side].name.clone())),
            tournament: table.tournament,
            goals: table.goals(),
        }
    }
}

pub fn matches_csv(matches: Vec<ListedMatch>) -> Vec<u8> {
    let headings = [
        "id",
        "game",
        "status",
        "red_players",
        "blue_players",
        "winner",
        "red_goals",
        "blue_goals",
        "started",
        "ended",
        "tournament",
        "red_club",
        "blue_club",
        "red_ids",
        "blue_ids",
    ];
    let names = |team: &[Named]| text(&team.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", "));
    let ids =
        |team: &[Named]| text(&team.iter().filter_map(|it| it.id.as_deref()).collect::<Vec<_>>().join(" "));
    let row = |ListedMatch { listed, particulars: it }| {
        [
            listed.id.to_string(),
            listed.game,
            listed.status,
            names(&it.players.red),
            names(&it.players.blue),
            optional(it.winner),
            optional(it.goals.map(|goals| goals.red)),
            optional(it.goals.map(|goals| goals.blue)),
            optional(it.started),
            optional(it.ended),
            optional(it.tournament),
            optional(it.clubs.as_ref().map(|clubs| text(&clubs.red))),
            optional(it.clubs.as_ref().map(|clubs| text(&clubs.blue))),
            ids(&it.players.red),
            ids(&it.players.blue),
        ]
    };
    csv(headings, matches.into_iter().map(row))
}
