//! Routing buttons and menus by their `custom_id`. Nothing waits for a click in memory.

use std::sync::Arc;

use serenity::all::{ComponentInteractionDataKind, Interaction};

use super::app::App;
use super::call::{Call, call_of};
use super::choice::MatchButton;
use super::problem::Problem;
use super::screens::replay::Look;
use super::screens::{leaderboard, stats};
use super::{commands, errands, learning, tournament};

pub async fn on_interaction(app: &App, interaction: &Interaction) {
    let Interaction::Component(click) = interaction else { return };
    let values = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.clone(),
        _ => Vec::new(),
    };
    let call = Call { values, ..call_of!(app, click, Some(&click.message)) };
    call.serve("click", |call| route(call, &click.data.custom_id)).await;
}

async fn route(call: Arc<Call>, custom_id: &str) -> Result<(), Problem> {
    let (prefix, rest) = custom_id.split_once(':').ok_or(Problem::Lapsed)?;
    match prefix {
        MatchButton::PREFIX => {
            let MatchButton { id, prompt, choice } = MatchButton::parse(rest).ok_or(Problem::Lapsed)?;
            errands::choose(&call, call.table(id).await?, Some(prompt), choice).await
        }
        errands::PREFIX => errands::on_click(&call, rest).await,
        tournament::PREFIX => tournament::on_click(&call, rest).await,
        learning::PREFIX => learning::commands::on_click(&call, custom_id).await,
        commands::help::PREFIX => commands::help::on_click(&call, rest).await,
        commands::preferences::PREFIX => commands::preferences::on_click(&call, rest).await,
        commands::privacy::PREFIX => commands::privacy::on_click(&call, rest).await,
        Look::PREFIX => errands::looking_back::on_click(&call, rest).await,
        leaderboard::PREFIX => commands::ratings::on_leaderboard_click(&call, rest).await,
        stats::PREFIX => commands::ratings::on_stats_click(&call, rest).await,
        _ => Err(Problem::Lapsed),
    }
}
