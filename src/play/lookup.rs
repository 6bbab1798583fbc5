//! Which match a command means, or could mean.

use std::cmp::Reverse;

use super::access::Actor;
use super::problem::Problem;
use crate::games::AnyGame;
use crate::locale::typing::tidy;
use crate::locale::{Lang, game_name};
use crate::referee::{Error, Referee};
use crate::store::{Db, League, StoreError};
use crate::table::{ChannelId, MatchId, Settings, Table, Venue};

/// As many as a person is offered at once. Parsing a match is what costs, so no more are parsed.
const OFFERED: usize = 25;
/// How many closed matches are looked through. An older one is found by its whole number.
const LATEST_CLOSED: u32 = 100;
/// How many matches one keystroke searches for a name.
const SEARCHED_BY_NAME: usize = 2000;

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
    /// Any closed match that has, or could have had, a result.
    Correcting,
    /// Any open match, and never the actor's own by default.
    Moderating,
}

impl Scope {
    fn has_closed_matches(self) -> bool {
        matches!(self, Scope::History | Scope::Over | Scope::Correcting)
    }

    fn admits(self, table: &Table) -> bool {
        match self {
            Scope::Playing(Some(game)) => game == table.game.name(),
            Scope::Over => table.has_started() && !table.status.is_open(),
            Scope::Correcting => table.has_a_place_in_history() && !table.status.is_open(),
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
        Scope::Over | Scope::Correcting => Ok((named.is_some() || scope.admits(&table)).then_some(table)),
        _ if scope.admits(&table) => Ok(Some(table)),
        _ => Err(Problem::OtherGame(table.game.name())),
    }
}

fn guess(db: &Db, actor: &Actor, room: ChannelId, scope: Scope) -> Result<Option<MatchId>, StoreError> {
    let mut own = db.tables(db.matches_played_by(actor.user(), actor.guild)?)?;
    own.retain(|table| scope != Scope::Moderating && scope.admits(table));
    let is_here = |venue: &Venue| venue.room() == room && (venue.thread.is_some() || venue.is_direct);
    let here: Vec<&Table> = own.iter().filter(|table| is_here(&table.venue)).collect();
    let running: Vec<&Table> = own.iter().filter(|table| table.has_started()).collect();
    Ok(match (&here[..], db.match_in_thread(room)?, &running[..], &own[..]) {
        ([only], ..) => Some(only.id),
        ([], Some(threads), ..) => Some(threads),
        ([], None, [only], _) => Some(only.id),
        ([], None, _, [only]) => Some(only.id),
        _ => None,
    })
}

/// The first matches that the actor could mean, their own before the others.
pub async fn candidates(referee: &Referee, actor: &Actor, scope: Scope) -> Result<Vec<Table>, Problem> {
    let actor = actor.clone();
    Ok(referee.read(move |db| offer(db, in_reach(db, &actor, scope)?, scope, |_| Ok(true))).await?)
}

/// The same, among those that fit what was typed: the start of a number, or part of a player's or a game's name.
pub async fn search(
    referee: &Referee,
    actor: &Actor,
    scope: Scope,
    typed: &str,
    lang: Lang,
) -> Result<Vec<Table>, Problem> {
    let words = tidy(typed);
    if words.trim_matches(['#', '№']).is_empty() {
        return candidates(referee, actor, scope).await;
    }
    let actor = actor.clone();
    let read = move |db: &Db| match parse_id(&words) {
        Some(number) => by_number(db, &actor, scope, number),
        None => by_name(db, &actor, scope, &words, lang),
    };
    Ok(referee.read(read).await?)
}

/// The oldest lobby that the actor could fill, among those with this game's options and these clocks.
pub async fn waiting_lobby(
    referee: &Referee,
    actor: &Actor,
    game: AnyGame,
    settings: Settings,
) -> Result<Option<Table>, Problem> {
    let actor = actor.clone();
    let read = move |db: &Db| {
        let Some(guild) = actor.guild else { return Ok(None) };
        let terms = |it: &Settings| (it.turn_time, it.period_time, it.hints, it.own_set);
        let fits = |table: &Table| {
            let is_alike = table.game == game && terms(&table.settings) == terms(&settings);
            let is_open_to_them =
                actor.sees_room_at(&table.venue) && table.roster.find(actor.user()).is_none();
            is_alike && is_open_to_them && table.side_to_fill().is_some() && !table.is_blocked()
        };
        Ok(db.tables(db.lobbies(League { guild, game: game.name() })?)?.into_iter().find(fits))
    };
    Ok(referee.read(read).await?)
}

fn by_number(db: &Db, actor: &Actor, scope: Scope, number: MatchId) -> Result<Vec<Table>, StoreError> {
    let digits = number.to_string();
    let mut ids = in_reach(db, actor, scope)?;
    if let Some(guild) = actor.guild
        && scope.has_closed_matches()
        && !ids.contains(&number)
        && db.is_closed_match_in(guild, number)?
        && actor.may_list(db, number)?
    {
        ids.push(number);
    }
    ids.sort_by_key(|&id| id != number);
    offer(db, ids, scope, |id| Ok(id.to_string().starts_with(&digits)))
}

fn by_name(db: &Db, actor: &Actor, scope: Scope, words: &str, lang: Lang) -> Result<Vec<Table>, StoreError> {
    let fits = |name: &str| tidy(name).contains(words);
    let games: Vec<&str> =
        AnyGame::all().map(|game| game.name()).filter(|game| fits(&game_name(lang, game))).collect();
    let mut ids = in_reach(db, actor, scope)?;
    ids.truncate(SEARCHED_BY_NAME);
    offer(db, ids, scope, |id| {
        let Some(outline) = db.outline(id)? else { return Ok(false) };
        Ok(games.contains(&&*outline.game) || outline.people.iter().any(|person| fits(&person.name)))
    })
}

/// The actor's own matches, then the server's others that they may see, each newest first.
fn in_reach(db: &Db, actor: &Actor, scope: Scope) -> Result<Vec<MatchId>, StoreError> {
    let Some(guild) = actor.guild.filter(|_| !matches!(scope, Scope::Playing(_))) else {
        return db.matches_played_by(actor.user(), actor.guild);
    };
    if matches!(scope, Scope::Over | Scope::Correcting) {
        return actor.listable(db, db.matches_in(guild, false, LATEST_CLOSED)?);
    }
    let own = db.matches_played_by(actor.user(), actor.guild)?;
    let mut ids = db.matches_in(guild, true, u32::MAX)?;
    if scope.has_closed_matches() {
        ids.extend(db.matches_in(guild, false, LATEST_CLOSED)?);
    }
    ids.sort_by_cached_key(|&id| Reverse((own.contains(&id), id)));
    actor.listable(db, ids)
}

/// Reads the `wanted` matches until there are enough.
fn offer(
    db: &Db,
    ids: Vec<MatchId>,
    scope: Scope,
    wanted: impl Fn(MatchId) -> Result<bool, StoreError>,
) -> Result<Vec<Table>, StoreError> {
    let mut tables = Vec::new();
    for id in ids {
        if tables.len() == OFFERED {
            break;
        }
        if wanted(id)? {
            tables.extend(db.tables([id])?.into_iter().filter(|table| scope.admits(table)));
        }
    }
    Ok(tables)
}
