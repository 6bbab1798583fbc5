//! The subcommands that act on a match.

use serenity::all::User;
use strum::{IntoStaticStr, VariantArray};

use super::audit_log::log;
use super::measures;
use super::settings::settings;
use crate::ai::Level;
use crate::bot::interaction::{
    CommandRefusal, Context, Done, PendingCommand, Pick, complete_match, named_person, read_reason, serve,
};
use crate::games::{Outcome, Side};
use crate::play::lookup::Scope;
use crate::referee::Measure;
use crate::table::{UserId, Who};

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Winner {
    Red,
    Blue,
    Draw,
    None,
}

impl Winner {
    fn outcome(self) -> Option<Outcome> {
        match self {
            Winner::Red => Some(Outcome::Won(Side::Red)),
            Winner::Blue => Some(Outcome::Won(Side::Blue)),
            Winner::Draw => Some(Outcome::Draw),
            Winner::None => None,
        }
    }
}

#[poise::command(
    slash_command,
    subcommands("reset", "end", "replace", "pause", "resume", "correct", "log", "settings")
)]
pub async fn moderate(_: Context<'_>) -> Done {
    Ok(())
}

/// Commands whose only options are the match and the reason.
macro_rules! measures {
    ($($name:ident => $measure:expr;)*) => {$(
        #[poise::command(slash_command)]
        async fn $name(
            ctx: Context<'_>,
            #[rename = "match"]
            #[autocomplete = "complete_match"]
            named: Option<String>,
            #[max_length = 300] reason: Option<String>,
        ) -> Done {
            propose(ctx, named, reason, Some($measure)).await
        }
    )*};
}

measures! {
    reset => Measure::Reset;
    pause => Measure::Pause;
    resume => Measure::Resume;
}

#[poise::command(slash_command)]
async fn correct(
    ctx: Context<'_>,
    winner: Pick<Winner>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    propose(ctx, named, reason, Some(Measure::Correct(winner.0.outcome()))).await
}

#[poise::command(slash_command)]
async fn end(
    ctx: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "complete_match"]
    named: Option<String>,
    winner: Option<Pick<Winner>>,
    #[max_length = 300] reason: Option<String>,
) -> Done {
    let outcome = winner.and_then(|Pick(winner)| winner.outcome());
    propose(ctx, named, reason, Some(Measure::End(outcome))).await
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

/// `measure` is `None` if the options name no one substitute.
async fn propose(
    ctx: Context<'_>,
    named: Option<String>,
    reason: Option<String>,
    measure: Option<Measure>,
) -> Done {
    serve(ctx, |call| async move {
        call.require_moderator()?;
        let measure = measure.ok_or(CommandRefusal::NotOneSubstitute)?;
        let reason = read_reason(reason);
        let command = PendingCommand::Moderate { measure: measure.clone(), reason: reason.clone() };
        let scope =
            if matches!(measure, Measure::Correct(_)) { Scope::Correcting } else { Scope::Moderating };
        match call.find_match(named, scope, command).await? {
            Some(table) => measures::ask(&call, table, measure, reason).await,
            None => Ok(()),
        }
    })
    .await
}
