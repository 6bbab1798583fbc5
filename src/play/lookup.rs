//! Which match a command means.

use super::access::Actor;
use super::problem::Problem;
use crate::locale::typing::tidy;
use crate::referee::{Error, Referee};
use crate::store::{Db, StoreError};
use crate::table::{ChannelId, MatchId, Table};

/// How far back autocomplete and menus look.
const SEARCHED: u32 = 100;

/// The matches that a command can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// An open match of the actor's, of the named game or of any.
    Playing(Option<&'static str>),
    /// Any open match.
    Watching,
    /// Any match.
    History,
    /// Any match that was played and is closed.
    Over,
    /// Any open match, and never the actor's own by default.
    Moderating,
}

impl Scope {
    fn admits(self, table: &Table) -> bool {
        match self {
            Scope::Playing(Some(game)) => game == table.game.name(),
            Scope::Over => table.has_started() && !table.status.is_open(),
            _ => true,
        }
    }
}

/// Reads `12`, `#12`, or a suggestion's label, which a phone may send in place of its value.
pub fn parse_id(typed: &str) -> Option<MatchId> {
    tidy(typed).trim_start_matches(['#', '№', ' ']).split(' ').next()?.parse().ok().map(MatchId)
}

/// The named match; else the thread's; else the actor's only one. `None` if the actor must pick.
pub async fn find(
    referee: &Referee,
    actor: &Actor,
    room: ChannelId,
    named: Option<&str>,
    scope: Scope,
) -> Result<Option<Table>, Problem> {
    let id = match named {
        Some(named) => Some(parse_id(named).ok_or(Error::NoSuchMatch)?),
        None => {
            let actor = actor.clone();
            referee.read(move |db| guess(db, &actor, room, scope)).await?
        }
    };
    let Some(id) = id else { return Ok(None) };
    let table = actor.table(referee, id).await?;
    match scope {
        // A thread's rematch may be running, and its earlier match be meant.
        Scope::Over => Ok((named.is_some() || scope.admits(&table)).then_some(table)),
        _ if scope.admits(&table) => Ok(Some(table)),
        _ => Err(Problem::OtherGame(table.game.name())),
    }
}

fn guess(db: &Db, actor: &Actor, room: ChannelId, scope: Scope) -> Result<Option<MatchId>, StoreError> {
    let mut own = db.tables(db.matches_played_by(actor.user(), actor.guild)?)?;
    own.retain(|table| scope != Scope::Moderating && scope.admits(table));
    let here: Vec<&Table> = own.iter().filter(|table| table.venue.thread == Some(room)).collect();
    let running: Vec<&Table> = own.iter().filter(|table| table.has_started()).collect();
    Ok(match (&here[..], db.match_in_thread(room)?, &running[..], &own[..]) {
        ([only], ..) => Some(only.id),
        ([], Some(threads), ..) => Some(threads),
        ([], None, [only], _) => Some(only.id),
        ([], None, _, [only]) => Some(only.id),
        _ => None,
    })
}

/// The matches that the actor could mean, their own first.
pub async fn candidates(referee: &Referee, actor: &Actor, scope: Scope) -> Result<Vec<Table>, Problem> {
    let user = actor.user();
    let guild = actor.guild;
    let search = move |db: &Db| {
        let mut ids = db.matches_played_by(user, guild)?;
        if let (Some(guild), false) = (guild, matches!(scope, Scope::Playing(_))) {
            let mut others = db.matches_in(guild, true, SEARCHED)?;
            if matches!(scope, Scope::History | Scope::Over) {
                others.extend(db.matches_in(guild, false, SEARCHED)?);
                others.sort_unstable_by(|one, other| other.cmp(one));
            }
            others.retain(|id| !ids.contains(id));
            ids.extend(others);
        }
        db.tables(ids)
    };
    let mut tables = referee.read(search).await?;
    tables.retain(|table| scope.admits(table));
    Ok(tables)
}
