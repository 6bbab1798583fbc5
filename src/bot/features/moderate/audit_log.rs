//! `/moderate log`: what moderators did, and why.

use crate::bot::discord::MAX_CONTENT;
use crate::bot::discord::markup::{self, escape, mention};
use crate::bot::interaction::{Context, Done, complete_match, serve};
use crate::locale::text::last_lines;
use crate::locale::{self, Lang, t};
use crate::play::lookup::parse_id;
use crate::referee::Error;
use crate::store::{Act, Audited};
use crate::table::tournament::Tournament;
use crate::table::{PlayerId, Table, Who};

const ACTS_SHOWN: u32 = 20;

#[poise::command(slash_command)]
pub async fn log(
    ctx: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
) -> Done {
    serve(ctx, |call| async move {
        call.require_moderator()?;
        let guild = call.guild()?;
        let id = named.map(|named| parse_id(&named).ok_or(Error::NoSuchMatch)).transpose()?;
        let (acts, tables, tournaments) = (call.referee.read(move |db| {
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
        let known = table.and_then(|table| table.roster.get(player));
        markup::name(lang, known.map_or(&Who::Erased, |player| &player.who))
    };
    let act = match &audited.act {
        Act::Reset { sequel } => t!(lang, "audit-reset", id, sequel = *sequel),
        Act::End { outcome: None } => t!(lang, "audit-cancelled", id),
        Act::End { outcome: Some(outcome) } => {
            t!(lang, "audit-ended", id, result = locale::table::outcome(lang, *outcome))
        }
        Act::Replace { player, substitute } => {
            t!(lang, "audit-replaced", id, player = name(*player), substitute = name(*substitute))
        }
        Act::Tournament { id, amended } => {
            let tournament = tournaments.iter().find(|tournament| tournament.id == *id);
            let name = |entrant| markup::name(lang, tournament.map_or(&Who::Erased, |it| &it[entrant].who));
            locale::tournament::audited(lang, *id, *amended, name)
        }
        Act::Settings { changes } => t!(lang, "audit-settings", changes = escape(changes)),
    };
    let moderator = audited.moderator.map_or_else(|| markup::name(lang, &Who::Erased), mention);
    let reason = if audited.reason.is_empty() {
        t!(lang, "audit-no-reason")
    } else {
        t!(lang, "audit-reason", reason = escape(&audited.reason))
    };
    format!("- <t:{}:f> {moderator}: {act} {reason}", audited.at / 1000)
}
