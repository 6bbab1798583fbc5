//! `/moderate`. The bot checks permission itself: `default_member_permissions` would hide the command
//! from a server's own moderator role.

use serenity::all::User;

use super::options::named_person;
use super::settings::settings;
use super::{Context, Done, Pick, Word, complete_match, serve};
use crate::ai::Level;
use crate::bot::errands::{self, Errand, Scope, parse_id, require_moderator};
use crate::bot::message::MAX_CONTENT;
use crate::bot::problem::Problem;
use crate::bot::text::{self, clip, escape, last_lines, mention};
use crate::games::{Outcome, Side};
use crate::locale::{self, Lang, t};
use crate::referee::{Error, Measure};
use crate::store::{Act, Audited};
use crate::table::tournament::Tournament;
use crate::table::{PlayerId, Table, UserId, Who};

const MAX_REASON: usize = 300;
const ACTS_SHOWN: u32 = 20;

impl Word for Option<Outcome> {
    fn words() -> Vec<(&'static str, Option<Outcome>)> {
        let won = |side: Side| (side.id(), Some(Outcome::Won(side)));
        vec![won(Side::Red), won(Side::Blue), ("draw", Some(Outcome::Draw)), ("none", None)]
    }
}

#[poise::command(slash_command, subcommands("reset", "end", "replace", "log", "settings"))]
pub async fn moderate(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn reset(
    ctx: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    propose(ctx, named, reason, Some(Measure::Reset)).await
}

#[poise::command(slash_command)]
async fn end(
    ctx: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
    winner: Option<Pick<Option<Outcome>>>,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    propose(ctx, named, reason, Some(Measure::End(winner.and_then(|winner| winner.0)))).await
}

#[poise::command(slash_command)]
async fn replace(
    ctx: Context<'_>,
    player: User,
    with: Option<User>,
    computer: Option<Pick<Level>>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    let substitute = match (with, computer) {
        (Some(user), None) => named_person(ctx, &user).map(Who::Person),
        (None, Some(level)) => Some(Who::Computer(level.0)),
        _ => None,
    };
    let measure =
        substitute.map(|substitute| Measure::Replace { player: UserId(player.id.get()), substitute });
    propose(ctx, named, reason, measure).await
}

pub fn read_reason(typed: Option<String>) -> String {
    clip(typed.unwrap_or_default().trim(), MAX_REASON)
}

/// `measure` is `None` if the options name no one substitute.
async fn propose(
    ctx: Context<'_>,
    named: Option<String>,
    reason: Option<String>,
    measure: Option<Measure>,
) -> Done {
    serve(ctx, |call| async move {
        require_moderator(&call)?;
        let measure = measure.ok_or_else(|| Problem::Said(t!(call.lang, "moderate-one-substitute")))?;
        let reason = read_reason(reason);
        errands::run(&call, named, Scope::Moderating, Errand::Moderate { measure, reason }).await
    })
    .await
}

#[poise::command(slash_command)]
async fn log(
    ctx: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
) -> Done {
    serve(ctx, |call| async move {
        require_moderator(&call)?;
        let (guild, id) =
            (call.guild()?, named.map(|named| parse_id(&named).ok_or(Error::NoSuchMatch)).transpose()?);
        let (acts, tables, tournaments) = (call.app.referee.read(move |db| {
            let acts = db.audit_log(guild, id, ACTS_SHOWN)?;
            let tables = db.tables(acts.iter().filter_map(|act| act.id))?;
            let tournaments = db.tournaments(acts.iter().filter_map(|audited| audited.act.tournament()))?;
            Ok((acts, tables, tournaments))
        }))
        .await?;
        let table_of = |act: &Audited| tables.iter().find(|table| Some(table.id) == act.id);
        let lines: Vec<String> =
            acts.iter().rev().map(|act| audit_line(call.lang, act, table_of(act), &tournaments)).collect();
        call.say(if lines.is_empty() {
            t!(call.lang, "audit-empty")
        } else {
            last_lines(&lines, MAX_CONTENT).join("\n")
        })
        .await
    })
    .await
}

fn audit_line(lang: Lang, audited: &Audited, table: Option<&Table>, tournaments: &[Tournament]) -> String {
    let id = audited.id.map(|id| id.to_string()).unwrap_or_default();
    let name = |player: PlayerId| {
        text::name(
            lang,
            table.and_then(|table| table.roster.get(player)).map_or(&Who::Erased, |player| &player.who),
        )
    };
    let act = match &audited.act {
        Act::Reset { sequel } => t!(lang, "audit-reset", id = id, sequel = sequel.to_string()),
        Act::End { outcome: None } => t!(lang, "audit-cancelled", id = id),
        Act::End { outcome: Some(outcome) } => {
            t!(lang, "audit-ended", id = id, result = locale::table::outcome(lang, *outcome))
        }
        Act::Replace { player, substitute } => {
            t!(lang, "audit-replaced", id = id, player = name(*player), substitute = name(*substitute))
        }
        Act::Tournament { id, amended } => {
            let tournament = tournaments.iter().find(|tournament| tournament.id == *id);
            let name = |entrant| text::name(lang, tournament.map_or(&Who::Erased, |it| &it[entrant].who));
            locale::tournament::audited(lang, *id, *amended, name)
        }
        Act::Settings { changes } => t!(lang, "audit-settings", changes = escape(changes)),
    };
    let moderator = audited.moderator.map_or_else(|| text::name(lang, &Who::Erased), mention);
    let reason = if audited.reason.is_empty() {
        t!(lang, "audit-no-reason")
    } else {
        t!(lang, "audit-reason", reason = escape(&audited.reason))
    };
    format!("- <t:{}:f> {moderator}: {act} {reason}", audited.at / 1000)
}
