//! Autocomplete. A problem here just means no suggestions.

use serenity::all::{CreateAutocompleteResponse, ResolvedValue};

use super::call::{Call, Context};
use crate::bot::discord::{Incoming, autocomplete};
use crate::locale;
use crate::locale::typing::tidy;
use crate::play::lookup::{self, Scope};
use crate::play::{self, Problem, Suggestion};
use crate::table::Table;

pub async fn complete_match(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let scope = match &*ctx.command().name {
        "log" | "export" => Scope::History,
        "replay" => Scope::Over,
        "correct" => Scope::Correcting,
        _ => Scope::Watching,
    };
    suggest(ctx, "", |call| async move {
        let suggest = |table: Table| Suggestion {
            label: locale::table::label(call.lang, &table),
            value: table.id.to_string(),
        };
        let found = lookup::search(&call.referee, &call.actor, scope, typed, call.lang).await?;
        Ok(found.into_iter().map(suggest).collect())
    })
    .await
}

pub async fn complete_move(ctx: Context<'_>, scope: Scope, typed: &str) -> CreateAutocompleteResponse {
    let named = ctx.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(named) if option.name == "match" => Some(named),
        _ => None,
    });
    suggest(ctx, "", |call| async move {
        match lookup::find(&call.referee, &call.actor, call.incoming.channel, named, scope).await? {
            Some(table) => play::complete(table, call.user(), typed.to_owned(), call.lang).await,
            None => Ok(Vec::new()),
        }
    })
    .await
}

/// Those of a handler's suggestions whose labels hold the text `wanted`.
pub async fn suggest<F: Future<Output = Result<Vec<Suggestion>, Problem>>>(
    ctx: Context<'_>,
    wanted: &str,
    handler: impl FnOnce(Call) -> F,
) -> CreateAutocompleteResponse {
    let incoming = Incoming::command(&ctx.data().discord, ctx.interaction);
    let suggestions = async {
        let _place = ctx.data().capacity.admit().ok_or(Problem::Overloaded)?;
        handler(Call::load(ctx.data(), incoming).await?).await
    };
    let mut suggestions = suggestions.await.unwrap_or_default();
    let wanted = tidy(wanted);
    suggestions.retain(|suggestion| suggestion.label.to_lowercase().contains(&wanted));
    autocomplete(suggestions)
}
