//! The option `set`, which names one of a server's own.

use serenity::all::CreateAutocompleteResponse;

use super::call::{Call, Context};
use super::completion::suggest;
use crate::games::AnyGame;
use crate::locale::text::plain;
use crate::play::{Problem, Suggestion};
use crate::referee::Error;
use crate::store::StoredSet;
use crate::table::OwnSet;

impl Call {
    pub async fn set(&self, name: String) -> Result<StoredSet, Problem> {
        let guild = self.guild()?;
        Ok(self.referee.read(move |db| db.set(guild, &name)).await?.ok_or(Error::NoSuchSet)?)
    }

    /// What a new match copies from the set, if one is named.
    pub async fn copy_of_set(
        &self,
        name: Option<String>,
    ) -> Result<(Option<AnyGame>, Option<OwnSet>), Problem> {
        let Some(name) = name else { return Ok((None, None)) };
        let set = self.set(name).await?;
        Ok((Some(set.start), Some(OwnSet::new(&set.name, set.is_rated))))
    }
}

pub async fn complete_set(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, |call| async move {
        let guild = call.guild()?;
        let names = call.referee.read(move |db| db.set_names(guild)).await?;
        Ok(names.into_iter().map(|name| Suggestion { label: plain(&name), value: name }).collect())
    })
    .await
}
