//! A moderator's measure: the question, and the act. Permission is checked for both.

use serenity::all::ButtonStyle;

use super::{Errand, park};
use crate::bot::call::Call;
use crate::bot::message::{Message, button};
use crate::bot::problem::Problem;
use crate::bot::screens::header;
use crate::bot::text;
use crate::locale::{self, t};
use crate::referee::Measure;
use crate::store::Act;
use crate::table::{Refusal, Table};

pub fn require_moderator(call: &Call) -> Result<(), Problem> {
    call.member()?;
    if call.is_moderator() { Ok(()) } else { Err(Problem::Said(t!(call.lang, "problem-not-moderator"))) }
}

pub(super) async fn ask(call: &Call, table: Table, measure: Measure, reason: String) -> Result<(), Problem> {
    require_moderator(call)?;
    if !table.status.is_open() {
        return Err(Refusal::Over.into());
    }
    let (lang, id) = (call.lang, table.id);
    let scene = call.scene(table).await?;
    let question = match &measure {
        Measure::Reset => t!(lang, "moderate-ask-reset"),
        Measure::End(None) if scene.table.tournament.is_some() => {
            format!("{}\n{}", t!(lang, "moderate-ask-cancel"), t!(lang, "tournament-ask-void"))
        }
        Measure::End(None) => t!(lang, "moderate-ask-cancel"),
        Measure::End(Some(outcome)) => {
            t!(lang, "moderate-ask-end", result = locale::table::outcome(lang, *outcome))
        }
        Measure::Replace { player, substitute } => {
            let player = scene
                .table
                .roster
                .player(*player)
                .map_err(|_| Problem::Said(t!(lang, "moderate-not-a-player")))?;
            t!(
                lang,
                "moderate-ask-replace",
                player = scene.name(player),
                substitute = text::name(lang, substitute)
            )
        }
    };
    let errand = park(call, Errand::Confirm { id, measure, reason }).await?;
    let buttons = [
        button(format!("{errand}:yes"), t!(lang, "button-confirm")).style(ButtonStyle::Danger),
        button(format!("{errand}:no"), t!(lang, "button-cancel")),
    ];
    call.show(
        Message::text(format!("**{}**\n{}\n{question}", scene.title(), header::teams(&scene)))
            .with_buttons(buttons),
    )
    .await
}

pub(super) async fn carry_out(
    call: &Call,
    table: &Table,
    measure: Measure,
    reason: String,
) -> Result<(), Problem> {
    require_moderator(call)?;
    let (id, moderator) = (table.id, call.user());
    let ruling =
        call.app.referee.transact(move |desk| desk.moderate(id, moderator, measure, &reason)).await?;
    call.say(match ruling.value {
        Act::Reset { sequel } => {
            t!(call.lang, "moderate-done-reset", id = id.to_string(), sequel = sequel.to_string())
        }
        _ => t!(call.lang, "moderate-done"),
    })
    .await
}
