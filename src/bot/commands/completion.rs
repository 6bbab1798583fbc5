//! Autocomplete for matches and moves. A problem here just means no suggestions.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};

use super::{Context, call};
use crate::bot::errands::{self, Scope, candidates, find, match_label};
use crate::bot::message::MAX_OPTIONS;
use crate::bot::present::Suggestion;
use crate::bot::problem::Problem;
use crate::bot::text::{clip, length};
use crate::locale::typing::tidy;

const MAX_CHOICE: usize = 100;

pub async fn complete_match(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let scope = match &*ctx.command().name {
        "log" | "export" => Scope::History,
        "replay" => Scope::Over,
        _ => Scope::Watching,
    };
    respond(async {
        let (call, typed) = (call(ctx.data(), ctx.interaction).with_settings().await?, tidy(typed));
        let tables = candidates(&call, scope).await?;
        let suggestions = tables
            .iter()
            .map(|table| Suggestion { label: match_label(call.lang, table), value: table.id.to_string() });
        Ok(suggestions.filter(|suggestion| suggestion.label.to_lowercase().contains(&typed)).collect())
    })
    .await
}

pub async fn complete_move(ctx: Context<'_>, scope: Scope, typed: &str) -> CreateAutocompleteResponse {
    let named = ctx.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(named) if option.name == "match" => Some(named),
        _ => None,
    });
    respond(async {
        let call = call(ctx.data(), ctx.interaction).with_settings().await?;
        let Some(table) = find(&call, named, scope).await? else { return Ok(Vec::new()) };
        errands::complete(&call, table, typed.to_owned()).await
    })
    .await
}

pub async fn respond(
    suggestions: impl Future<Output = Result<Vec<Suggestion>, Problem>>,
) -> CreateAutocompleteResponse {
    let usable = suggestions
        .await
        .unwrap_or_default()
        .into_iter()
        .filter(|suggestion| length(&suggestion.value) <= MAX_CHOICE);
    let choices =
        usable.map(|Suggestion { label, value }| AutocompleteChoice::new(clip(&label, MAX_CHOICE), value));
    CreateAutocompleteResponse::new().set_choices(choices.take(MAX_OPTIONS).collect())
}
