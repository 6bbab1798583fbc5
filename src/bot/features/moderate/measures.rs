//! A moderator's measure: the question, and the act. Permission is checked for both.

use crate::bot::discord::markup;
use crate::bot::interaction::{Call, CommandRefusal, Done, PendingCommand};
use crate::bot::screens::header;
use crate::games::Outcome;
use crate::locale::{self, t};
use crate::play::Problem;
use crate::referee::{Measure, check_impartial};
use crate::store::Act;
use crate::table::{Refusal, Table};

pub async fn ask(call: &Call, table: Table, measure: Measure, reason: String) -> Done {
    call.require_moderator()?;
    let after = match measure.rehearse(&table, call.user()) {
        Err(Refusal::NotPlaying) => return Err(CommandRefusal::NotAPlayer.into()),
        after => after?,
    };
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
            t!(
                lang,
                "moderate-ask-end",
                result = locale::table::result_in(lang, &context.table, Some(*outcome))
            )
        }
        Measure::Pause => {
            t!(lang, "moderate-ask-pause", time = locale::table::span(lang, context.table.pause_limit()))
        }
        Measure::Resume => t!(lang, "moderate-ask-resume"),
        Measure::Correct(outcome) => correction(call, &context.table, *outcome).await?,
        Measure::Replace { player, substitute } => {
            let player = context.table.roster.player(*player)?;
            let side = context.table.roster[player].side;
            let substitute = markup::name(lang, substitute);
            let mut lines = vec![t!(lang, "moderate-ask-replace", player = context.name(player), substitute)];
            if !after.status.is_open() {
                lines.push(t!(lang, "warning-last-person"));
            } else if context.table.help_would_cost(side) && after.was_helped(side) {
                lines.push(t!(lang, "warning-help", side));
            }
            lines.join("\n")
        }
    };
    let question = format!("**{}**\n{}\n{question}", context.title(), header::teams(&context));
    call.confirm_command(question, PendingCommand::Confirm { id, measure, reason }).await
}

/// The question, with all that would follow. Fails if the match's tournament would refuse.
async fn correction(call: &Call, table: &Table, outcome: Option<Outcome>) -> Result<String, Problem> {
    let lang = call.lang;
    let [from, to] = [table.status.outcome(), outcome].map(|it| locale::table::result_in(lang, table, it));
    let mut lines = vec![t!(lang, "moderate-ask-correct", from, to)];
    lines.extend(table.could_count().then(|| t!(lang, "moderate-ask-ratings")));
    let id = table.tournament;
    if let Some(tournament) = call.referee.read(move |db| db.recalled_tournament(id)).await? {
        let ((), consequences) = tournament.dry_run(|it| it.correct_match(table.id, outcome))?;
        let ended = consequences.ended.clone();
        check_impartial(&call.referee.read(move |db| db.tables(ended)).await?, call.user())?;
        lines.extend(locale::tournament::warnings(lang, &consequences));
    }
    Ok(lines.join("\n"))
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
