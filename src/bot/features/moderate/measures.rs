//! A moderator's measure: the question, and the act. Permission is checked for both.

use crate::bot::discord::markup;
use crate::bot::interaction::{Call, CommandRefusal, Done, PendingCommand};
use crate::bot::screens::header;
use crate::locale::{self, t};
use crate::referee::Measure;
use crate::store::Act;
use crate::table::{Refusal, Table};

pub async fn ask(call: &Call, table: Table, measure: Measure, reason: String) -> Done {
    call.require_moderator()?;
    if !table.status.is_open() {
        return Err(Refusal::Over.into());
    }
    let lang = call.lang;
    let id = table.id;
    let context = call.context(table).await?;
    let question = match &measure {
        Measure::Reset => t!(lang, "moderate-ask-reset"),
        Measure::End(None) if context.table.tournament.is_some() => {
            format!("{}\n{}", t!(lang, "moderate-ask-cancel"), t!(lang, "tournament-ask-void"))
        }
        Measure::End(None) => t!(lang, "moderate-ask-cancel"),
        Measure::End(Some(outcome)) => {
            t!(lang, "moderate-ask-end", result = locale::table::outcome(lang, *outcome))
        }
        Measure::Replace { player, substitute } => {
            let player = context.table.roster.player(*player).map_err(|_| CommandRefusal::NotAPlayer)?;
            let substitute = markup::name(lang, substitute);
            t!(lang, "moderate-ask-replace", player = context.name(player), substitute)
        }
    };
    let question = format!("**{}**\n{}\n{question}", context.title(), header::teams(&context));
    call.confirm_command(question, PendingCommand::Confirm { id, measure, reason }).await
}

pub async fn carry_out(call: &Call, table: &Table, measure: Measure, reason: String) -> Done {
    call.require_moderator()?;
    let id = table.id;
    let moderator = call.user();
    let committed = call.referee.transact(move |tx| tx.moderate(id, moderator, measure, &reason)).await?;
    call.say(match committed.value {
        Act::Reset { sequel } => {
            t!(call.lang, "moderate-done-reset", id, sequel)
        }
        _ => t!(call.lang, "moderate-done"),
    })
    .await
}
