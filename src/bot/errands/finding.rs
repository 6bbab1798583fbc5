//! Which match a command means.

use super::{Errand, park};
use crate::bot::call::Call;
use crate::bot::message::{MAX_OPTIONS, Message, menu, option};
use crate::bot::problem::Problem;
use crate::bot::text::{clip, plain};
use crate::games::Side;
use crate::locale::{self, Lang, game_name, t};
use crate::referee::Error;
use crate::store::{Db, StoreError};
use crate::table::{MatchId, Table};

/// How far back autocomplete and menus look.
const SEARCHED: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// An open match of the caller's, of the named game or of any.
    Playing(Option<&'static str>),
    /// Any open match.
    Watching,
    /// Any match.
    History,
    /// Any match that was played and is closed.
    Over,
    /// Any open match, and never the caller's own by default.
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
    let typed = locale::typing::tidy(typed);
    typed.trim_start_matches(['#', '№', ' ']).split(' ').next()?.parse().ok().map(MatchId)
}

/// The named match; else the thread's; else the caller's only one. `None` if the caller must pick.
pub async fn find(call: &Call, named: Option<&str>, scope: Scope) -> Result<Option<Table>, Problem> {
    let id = match named {
        Some(named) => Some(parse_id(named).ok_or(Error::NoSuchMatch)?),
        None => {
            let (user, guild, room) =
                (call.user(), call.member.as_ref().map(|member| member.guild), call.channel);
            let guess = move |db: &Db| -> Result<Option<MatchId>, StoreError> {
                let mut own = db.tables(db.matches_played_by(user, guild)?)?;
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
            };
            call.app.referee.read(guess).await?
        }
    };
    let Some(id) = id else { return Ok(None) };
    let table = call.table(id).await?;
    if scope == Scope::Over {
        // A thread's rematch may be running, and its earlier match be meant.
        return Ok((named.is_some() || scope.admits(&table)).then_some(table));
    }
    if !scope.admits(&table) {
        let game = table.game.name();
        return Err(Problem::Said(t!(
            call.lang,
            "problem-other-game",
            game = game_name(call.lang, game),
            command = game
        )));
    }
    Ok(Some(table))
}

/// The matches that the caller could mean, their own first.
pub async fn candidates(call: &Call, scope: Scope) -> Result<Vec<Table>, Problem> {
    let (user, guild) = (call.user(), call.member.as_ref().map(|member| member.guild));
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
    let mut tables = call.app.referee.read(search).await?;
    tables.retain(|table| scope.admits(table));
    Ok(tables)
}

pub(super) async fn ask_which(call: &Call, scope: Scope, errand: Errand) -> Result<(), Problem> {
    let tables = candidates(call, scope).await?;
    if tables.is_empty() {
        let key = if matches!(scope, Scope::Playing(_)) {
            "problem-no-match-of-yours"
        } else {
            "problem-no-matches"
        };
        return Err(Problem::Said(t!(call.lang, key)));
    }
    let options = tables
        .iter()
        .take(MAX_OPTIONS)
        .map(|table| option(table.id.to_string(), match_label(call.lang, table)));
    let picker =
        menu(format!("{}:pick", park(call, errand).await?), t!(call.lang, "which-match-menu"), options);
    call.show(Message::text(t!(call.lang, "which-match")).with_rows([picker])).await
}

/// "#12 Alpha Capella: Ann v Ben", without markup, and short enough for a menu or a thread's name.
pub fn match_label(lang: Lang, table: &Table) -> String {
    let [red, blue] = Side::BOTH.map(|side| {
        let listed = table.roster.all().find(|(_, player)| player.side == side).map(|(id, _)| id);
        let Some(leader) = table.roster.captain(side).or(listed) else { return "…".to_owned() };
        let name = plain(&clip(&locale::table::name(lang, &table.roster[leader].who), 26));
        match table.roster.team(side).count() {
            0 | 1 => name,
            size => format!("{name} +{}", size - 1),
        }
    });
    t!(
        lang,
        "match-label",
        id = table.id.to_string(),
        game = game_name(lang, table.game.name()),
        red = red,
        blue = blue
    )
}
