//! The slash commands that the bot has registered, and Discord's limits on them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{CommandOptionType as Kind, Permissions};

use super::controls::{Choice, check_choices};
use super::directory::BOT;
use super::refusal::{Refusal, require, require_count, require_distinct, require_length};

const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg \
                       ru uk hi th zh-CN ja zh-TW ko";
/// The type of the command that starts an Activity.
const ENTRY_POINT: u8 = 4;

#[derive(Default)]
pub struct Commands {
    pub definitions: Vec<Definition>,
    /// The same, as Discord hands them back.
    registered: Vec<Value>,
    pub has_entry_point: bool,
}

/// A command, a subcommand or an option: Discord gives all three one shape.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Definition {
    pub id: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<Kind>,
    pub name: String,
    name_localizations: Option<BTreeMap<String, String>>,
    description: String,
    description_localizations: Option<BTreeMap<String, String>>,
    pub options: Vec<Definition>,
    pub required: bool,
    pub autocomplete: bool,
    pub choices: Vec<Choice>,
    pub min_value: Option<f64>,
    pub max_value: Option<f64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub channel_types: Vec<u8>,
    pub default_member_permissions: Option<Permissions>,
    contexts: Option<Vec<u8>>,
    dm_permission: Option<bool>,
}

impl Commands {
    pub fn overwrite(&mut self, body: &Value) -> Result<(), Refusal> {
        let mut registered = Vec::<serde_json::Map<String, Value>>::deserialize(body)?;
        let entry_points =
            registered.extract_if(.., |command| command.get("type") == Some(&json!(ENTRY_POINT)));
        if entry_points.count() == 0 && self.has_entry_point {
            return Err(Refusal::EntryPointOmitted);
        }
        for (command, id) in registered.iter_mut().zip(1_000_000u64..) {
            command.retain(|_, value| !value.is_null());
            let id = json!((BOT.get() + id).to_string());
            let filled_in =
                [("id", id.clone()), ("version", id), ("application_id", json!(BOT)), ("type", json!(1))];
            for (key, value) in filled_in {
                command.entry(key).or_insert(value);
            }
        }
        let registered: Vec<_> = registered.into_iter().map(Value::Object).collect();
        let definitions = registered.iter().map(Definition::deserialize).collect::<Result<Vec<_>, _>>()?;
        require_count("commands", definitions.len(), 0, 100)?;
        require_distinct("command name", definitions.iter().map(|command| command.name.as_str()))?;
        for command in &definitions {
            command.check()?;
            require_count(&format!("characters in /{}", command.name), command.characters(), 0, 8000)?;
        }
        *self = Self { definitions, registered, has_entry_point: self.has_entry_point };
        Ok(())
    }

    pub fn list(&self) -> Value {
        json!(self.registered)
    }

    pub fn list_with_entry_point(&self) -> Value {
        let launch = json!({
            "id": (BOT.get() + 999_999).to_string(), "application_id": BOT, "type": ENTRY_POINT,
            "name": "launch", "description": "Launch an activity", "handler": 2,
        });
        self.registered.iter().cloned().chain(self.has_entry_point.then_some(launch)).collect()
    }
}

impl Definition {
    pub fn is_subcommand(&self) -> bool {
        matches!(self.kind, Some(Kind::SubCommand | Kind::SubCommandGroup))
    }

    pub fn works_in(&self, dm: bool) -> bool {
        match &self.contexts {
            Some(contexts) => contexts.contains(&u8::from(dm)),
            None => !dm || self.dm_permission != Some(false),
        }
    }

    pub fn is_called(&self, typed: &str) -> bool {
        let typed = typed.to_lowercase();
        self.names().any(|name| *name == typed)
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(self.name_localizations.iter().flat_map(BTreeMap::values))
    }

    fn descriptions(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.description)
            .chain(self.description_localizations.iter().flat_map(BTreeMap::values))
    }

    fn check(&self) -> Result<(), Refusal> {
        let about = |part: &str| format!("{part} of {:?}", self.name);
        for name in self.names() {
            require_length(&about("name"), name, 1, 32)?;
            let allowed = |c: char| c.is_alphanumeric() && !c.is_uppercase() || "-_'".contains(c);
            require(name.chars().all(allowed), || {
                format!("{name:?}: names are lowercase and without spaces")
            })?;
        }
        self.descriptions().try_for_each(|text| require_length(&about("description"), text, 1, 100))?;
        let translations = [&self.name_localizations, &self.description_localizations];
        let translations =
            translations.into_iter().chain(self.choices.iter().map(|choice| &choice.name_localizations));
        for locale in translations.flatten().flat_map(BTreeMap::keys) {
            require(LOCALES.split(' ').any(|known| known == locale), || format!("{locale:?} is no locale"))?;
        }
        check_choices(&self.choices)?;
        require(self.choices.is_empty() || !self.autocomplete, || about("both choices and autocomplete"))?;

        let options = &self.options;
        require_count(&about("options"), options.len(), 0, 25)?;
        require_distinct(&about("option"), options.iter().map(|option| option.name.as_str()))?;
        require(options.is_sorted_by_key(|option| !option.required), || {
            about("required after optional options")
        })?;
        let subcommands = options.iter().filter(|option| option.is_subcommand()).count();
        require(subcommands == 0 || subcommands == options.len(), || about("subcommands beside options"))?;
        options.iter().try_for_each(Self::check)
    }

    /// Of each translated field, only the longest version counts.
    fn characters(&self) -> usize {
        fn longest<'a>(texts: impl Iterator<Item = &'a String>) -> usize {
            texts.map(|text| text.chars().count()).max().unwrap_or(0)
        }
        let choices =
            self.choices.iter().map(|choice| longest(choice.names()) + choice.typed().chars().count());
        let below: usize = choices.chain(self.options.iter().map(Self::characters)).sum();
        longest(self.names()) + longest(self.descriptions()) + below
    }
}
