//! `/moderate log`: what moderators did, and why.

use crate::bot::discord::CustomId;
use crate::bot::discord::markup::{self, escape, mention};
use crate::bot::interaction::{Call, Context, Done, complete_match, serve};
use crate::bot::screens::pages::Page;
use crate::locale::{self, Lang, t};
use crate::play::lookup::parse_id;
use crate::referee::Error;
use crate::store::{Act, Audited, Db};
use crate::table::tournament::{Party, Tournament};
use crate::table::{MatchId, PlayerId, Table, WallTime, Who};

#[poise::command(slash_command)]
pub async fn log(
    ctx: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
) -> Done {
    serve(ctx, |call| async move {
        call.require_moderator()?;
        let id = named.map(|named| parse_id(&named).ok_or(Error::NoSuchMatch)).transpose()?;
        show_log(&call, id, 0).await
    })
    .await
}

/// A page of the acts on one match, or of all, newest first.
pub async fn show_log(call: &Call, id: Option<MatchId>, skipped: u32) -> Done {
    call.require_moderator()?;
    let guild = call.guild()?;
    let lang = call.lang;
    let read = move |db: &Db| {
        let acts = db.audit_log(guild, id, skipped, Page::MOST_LINES as u32)?;
        let tables = db.tables(acts.iter().filter_map(|act| act.id))?;
        let tournaments = db.tournaments(acts.iter().filter_map(|audited| audited.act.tournament()))?;
        Ok((acts, tables, tournaments, db.audit_log_length(guild, id)?))
    };
    let (acts, tables, tournaments, total) = call.referee.read(read).await?;
    if acts.is_empty() {
        let words = id.map_or_else(|| t!(lang, "audit-empty"), |id| t!(lang, "audit-empty-for-match", id));
        return call.say(words).await;
    }
    let table_of = |act: &Audited| tables.iter().find(|table| Some(table.id) == act.id);
    let lines = acts.iter().map(|act| audit_line(lang, act, table_of(act), &tournaments)).collect();
    let page = Page { heading: None, lines, skipped: skipped as usize, total: total as usize };
    call.show(page.message(lang, |skipped| CustomId::AuditLog { id, skipped: skipped as u32 })).await
}

fn audit_line(lang: Lang, audited: &Audited, table: Option<&Table>, tournaments: &[Tournament]) -> String {
    let id = audited.id.map(|id| id.to_string()).unwrap_or_default();
    let name = |player: PlayerId| {
        let known = table.and_then(|table| table.roster.get(player));
        markup::name(lang, known.map_or(&Who::Erased, |player| &player.who))
    };
    let when = markup::date_and_time(WallTime(audited.at));
    let act = match &audited.act {
        Act::Reset { sequel } => t!(lang, "audit-reset", id, sequel = *sequel),
        Act::End { outcome: None } => t!(lang, "audit-cancelled", id),
        Act::End { outcome: Some(outcome) } => {
            t!(lang, "audit-ended", id, result = locale::table::outcome(lang, *outcome))
        }
        Act::Replace { player, substitute } => {
            t!(lang, "audit-replaced", id, player = name(*player), substitute = name(*substitute))
        }
        Act::Correct { from, to } => {
            let [from, to] = [*from, *to].map(|outcome| locale::table::result(lang, outcome));
            t!(lang, "audit-corrected", id, from, to)
        }
        Act::Pause => t!(lang, "audit-paused", id),
        Act::Resume => t!(lang, "audit-resumed", id),
        Act::ClubRenamed { from, to } => t!(lang, "audit-club-renamed", from = escape(from), to = escape(to)),
        Act::ClubDisbanded { name } => t!(lang, "audit-club-disbanded", name = escape(name)),
        Act::Tournament { id, amended } => {
            let tournament = tournaments.iter().find(|tournament| tournament.id == *id);
            let name = |entrant| {
                escape(&locale::tournament::name(
                    lang,
                    tournament.map_or(&Party::Erased, |it| &it[entrant].who),
                ))
            };
            locale::tournament::audited(lang, *id, *amended, name)
        }
        Act::Settings { changes } => t!(lang, "audit-settings", changes = escape(changes)),
        Act::Set { name, change } => t!(lang, &format!("audit-set-{change}"), name = escape(name)),
        Act::ChannelGone { was_the_last } => {
            let key = if *was_the_last { "audit-last-channel-gone" } else { "audit-channel-gone" };
            return format!("- {when} {}", t!(lang, key));
        }
    };
    let moderator = audited.moderator.map_or_else(|| markup::name(lang, &Who::Erased), mention);
    let reason = if audited.reason.is_empty() {
        t!(lang, "audit-no-reason")
    } else {
        t!(lang, "audit-reason", reason = escape(&audited.reason))
    };
    format!("- {when} {moderator}: {act} {reason}")
}
