//! Doing what was asked of a match, whether a command or a button asked.

mod choosing;
mod finding;
pub mod looking_back;
mod moderating;
mod moving;

use serde::{Deserialize, Serialize};

pub use choosing::choose;
pub use finding::{Scope, candidates, find, match_label, parse_id};
pub use moderating::require_moderator;
pub use moving::complete;

use super::call::Call;
use super::choice::Choice;
use super::problem::Problem;
use crate::locale::t;
use crate::referee::Measure;
use crate::store::StoreError;
use crate::table::{MatchId, Table};

/// Of the `custom_id`s `e:<number>:<step>`, which bring back a parked errand.
pub const PREFIX: &str = "e";

/// What a command wants done to a match. It is parked while its user picks the match, or confirms.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Errand {
    Choose(Choice),
    Moderate { measure: Measure, reason: String },
    Confirm { id: MatchId, measure: Measure, reason: String },
}

/// Finds the command's match and runs the errand on it, or asks which match is meant.
pub async fn run(call: &Call, named: Option<String>, scope: Scope, errand: Errand) -> Result<(), Problem> {
    match find(call, named.as_deref(), scope).await? {
        Some(table) => carry_out(call, table, errand).await,
        None => finding::ask_which(call, scope, errand).await,
    }
}

pub async fn on_click(call: &Call, rest: &str) -> Result<(), Problem> {
    let (number, step) = rest.split_once(':').ok_or(Problem::Lapsed)?;
    let (number, guild, user) = (number.parse().map_err(|_| Problem::Lapsed)?, call.guild()?, call.user());
    let errand = call.app.referee.store.write(move |db| db.unpark(number, guild, user)).await?;
    match (step, errand.ok_or(Problem::Lapsed)?) {
        ("no", _) => call.say(t!(call.lang, "errand-dropped")).await,
        ("yes", errand @ Errand::Confirm { id, .. }) => carry_out(call, call.table(id).await?, errand).await,
        ("pick", errand @ (Errand::Choose(_) | Errand::Moderate { .. })) => {
            let id = call.values.first().and_then(|value| parse_id(value)).ok_or(Problem::Lapsed)?;
            carry_out(call, call.table(id).await?, errand).await
        }
        _ => Err(Problem::Lapsed),
    }
}

async fn carry_out(call: &Call, table: Table, errand: Errand) -> Result<(), Problem> {
    match errand {
        Errand::Choose(choice) => choose(call, table, None, choice).await,
        Errand::Moderate { measure, reason } => moderating::ask(call, table, measure, reason).await,
        Errand::Confirm { measure, reason, .. } => moderating::carry_out(call, &table, measure, reason).await,
    }
}

/// Returns the start of the `custom_id`s that bring the errand back.
async fn park(call: &Call, errand: Errand) -> Result<String, Problem> {
    let (guild, user) = (call.guild()?, call.user());
    let number =
        call.app.referee.store.write::<_, StoreError>(move |db| db.park(guild, user, &errand)).await?;
    Ok(format!("{PREFIX}:{number}"))
}
