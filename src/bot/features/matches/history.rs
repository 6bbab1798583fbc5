//! A match's log and record as players get them: without a card that was not played.

use crate::bot::discord::markup::escape;
use crate::bot::discord::{MAX_CONTENT, Message};
use crate::bot::interaction::{Call, Done};
use crate::games::{Record, parse_actions, public_events, with_game};
use crate::locale::text::{last_lines, length, plain};
use crate::locale::{self, Wording, t};
use crate::play::export::{ExportedRecord, Particulars};
use crate::play::{MatchContext, Problem};
use crate::table::{Entry, Table, actions_of};

/// Shows a private screen that is made from the match's log.
pub async fn show(
    call: &Call,
    table: Table,
    screen: impl FnOnce(&MatchContext, &[Entry]) -> Result<Message, Problem> + Send + 'static,
) -> Done {
    let id = table.id;
    let log = call.referee.read(move |db| db.log(id)).await?;
    call.show_screen(table, move |context| screen(context, &log)).await
}

/// The end of the log as a message, and all of it as a file if there is more.
pub fn log(context: &MatchContext, log: &[Entry]) -> Result<Message, Problem> {
    let lines = with_game!(context.table.game.restarted(), start => tell(start, context, log));
    let heading = format!("**{}**", context.title());
    if lines.is_empty() {
        return Ok(Message::text(format!("{heading}\n{}", t!(context.lang, "log-empty"))));
    }
    let marked_up: Vec<String> = lines.iter().map(|line| escape(line)).collect();
    let shown = last_lines(&marked_up, MAX_CONTENT - length(&heading) - 1);
    let message = Message::text(format!("{heading}\n{}", shown.join("\n")));
    if shown.len() == lines.len() {
        return Ok(message);
    }
    let name = format!("match-{}.txt", context.table.id);
    Ok(message.with_file(name, lines.join("\n").into_bytes(), t!(context.lang, "log-file")))
}

pub async fn export(call: &Call, table: Table) -> Done {
    let id = table.id;
    let dates = call.referee.read(move |db| db.dates(id)).await?;
    show(call, table, move |context, log| {
        let record =
            Record::new(&context.table.game, actions_of(log)).without_secrets().map_err(|_| Problem::Bug)?;
        let exported = ExportedRecord { record, particulars: Particulars::of(&context.table, dates) };
        let json = serde_json::to_vec(&exported).map_err(|_| Problem::Bug)?;
        let message = Message::text(t!(context.lang, "export", title = context.title()));
        Ok(message.with_file(format!("match-{id}.json"), json, t!(context.lang, "export-file")))
    })
    .await
}

/// The game's commentary and the table's events, in order. Undone actions are told, and then undone.
fn tell<G: Wording>(mut game: G, context: &MatchContext, log: &[Entry]) -> Vec<String> {
    let lang = context.lang;
    let roster = &context.table.roster;
    let name = |player| {
        roster.get(player).map(|player| plain(&locale::table::name(lang, &player.who))).unwrap_or_default()
    };
    let mut lines = Vec::new();
    let mut untold = Vec::new();
    let mut earlier = Vec::new();
    for entry in log {
        let stage = game.stage();
        match entry {
            Entry::Action { action, .. } => {
                earlier.push(game.clone());
                untold
                    .extend(public_events(&mut game, &parse_actions(&earlier[earlier.len() - 1], &[action])));
            }
            Entry::Undone { count, .. } => {
                let undone = earlier.split_off(earlier.len().saturating_sub(*count as usize));
                game = undone.first().cloned().unwrap_or(game);
            }
            _ => {}
        }
        let remark = locale::table::entry(lang, entry, name);
        if remark.is_some() || game.stage() != stage {
            lines.extend(G::commentary(lang, &std::mem::take(&mut untold)));
        }
        lines.extend(remark);
    }
    lines.extend(G::commentary(lang, &untold));
    lines
}
