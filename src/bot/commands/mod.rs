//! The slash commands. Each reads its options, asks the referee, and answers.
//!
//! Names and descriptions come from Fluent: see `translation.rs`.

mod completion;
pub mod help;
mod matches;
mod moderate;
mod new_match;
mod options;
pub mod preferences;
pub mod privacy;
pub mod ratings;
mod settings;
mod translation;

use std::sync::Arc;

pub use completion::{complete_match, complete_move, respond};
pub use moderate::read_reason;
pub use new_match::{NewMatch, require_allowed_channel, venue};
pub use options::{Pick, Word, read_span};
use serenity::all::{CommandInteraction, InteractionContext};

#[cfg(test)]
pub use translation::command_keys;

use super::app::App;
use super::call::{Call, call_of};
use super::choice::Choice;
use super::errands::{self, Errand, Scope};
use super::problem::Problem;
use super::{capella, hockey, learning, tournament};

pub type Context<'a> = poise::ApplicationContext<'a, App, Problem>;
pub type Command = poise::Command<App, Problem>;
pub type Done = Result<(), Problem>;

pub fn all() -> Vec<Command> {
    let in_servers = [
        capella::commands::capella(),
        hockey::commands::hockey(),
        matches::matches(),
        ratings::leaderboard(),
        ratings::stats(),
        tournament::commands::tournament(),
        moderate::moderate(),
    ];
    let anywhere = [
        help::help(),
        learning::commands::rules(),
        learning::commands::tutorial(),
        preferences::preferences(),
        privacy::privacy(),
    ];
    let in_servers = in_servers
        .map(|command| Command { interaction_context: Some(vec![InteractionContext::Guild]), ..command });
    in_servers.into_iter().chain(anywhere).map(|command| translation::translate(command, "command")).collect()
}

/// Runs a command's handler. It answers every problem itself, so poise is left with none.
pub async fn serve<F: Future<Output = Done>>(ctx: Context<'_>, handler: impl FnOnce(Arc<Call>) -> F) -> Done {
    call(ctx.data(), ctx.interaction).serve("command", handler).await;
    Ok(())
}

/// A command that does to a match what a button could.
pub async fn run_errand(ctx: Context<'_>, named: Option<String>, scope: Scope, choice: Choice) -> Done {
    serve(ctx, |call| async move { errands::run(&call, named, scope, Errand::Choose(choice)).await }).await
}

pub fn call(app: &App, command: &CommandInteraction) -> Call {
    call_of!(app, command, None)
}
