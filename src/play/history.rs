//! Paging through a server's closed matches.

use super::access::Actor;
use super::problem::Problem;
use crate::referee::Referee;
use crate::store::{Dates, Db, HistoryOf};
use crate::table::{GuildId, MatchId, Table};

/// For one page, so that hidden matches and lapsed lobbies cannot make it hold up other people's moves.
const MOST_LOOKED_AT: u32 = 300;

pub struct HistoryPage {
    /// Newest first.
    pub matches: Vec<(Table, Dates)>,
    /// The next page has those before this one.
    pub last_seen: Option<MatchId>,
}

/// Those before a match that the actor may see.
pub async fn page(
    referee: &Referee,
    actor: &Actor,
    guild: GuildId,
    of: HistoryOf,
    before: MatchId,
    most: usize,
) -> Result<HistoryPage, Problem> {
    let actor = actor.clone();
    let read = move |db: &Db| {
        let ids = db.closed_matches(guild, of, before, MOST_LOOKED_AT)?;
        let mut matches: Vec<(Table, Dates)> = Vec::new();
        for &id in &ids {
            let listed = db.tables(actor.may_list(db, id)?.then_some(id))?.pop();
            let Some(table) = listed.filter(|table| is_wanted(table, of)) else { continue };
            if matches.len() == most {
                return Ok(HistoryPage { last_seen: matches.last().map(|(last, _)| last.id), matches });
            }
            matches.push((table, db.dates(id)?));
        }
        Ok(HistoryPage { matches, last_seen: ids.get(MOST_LOOKED_AT as usize - 1).copied() })
    };
    Ok(referee.read(read).await?)
}

/// A roster also names those who only asked to join.
fn is_wanted(table: &Table, of: HistoryOf) -> bool {
    let has_played = |user| table.roster.played().any(|(_, player)| player.user() == Some(user));
    table.has_a_place_in_history() && of.player.is_none_or(has_played)
}
