//! Reads a typed line such as `/capella new opponent:@Ben` into an interaction's `data`, with the
//! checks that Discord's client makes before the bot hears of it.

use serde_json::{Value, json};
use serenity::all::{CommandOptionType as Kind, UserId};

use super::commands::Definition;
use super::directory::{BOT, Channel};
use super::state::State;
use super::{payloads, uploads};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Run,
    /// The line is unfinished, and its last option has the focus.
    Complete,
}

pub struct Invocation {
    /// Such as `/capella new`.
    pub path: String,
    pub data: Value,
}

pub struct Typist<'a> {
    pub state: &'a State,
    pub user: UserId,
    pub channel: &'a Channel,
}

impl Typist<'_> {
    pub fn read(&self, line: &str, purpose: Purpose) -> Result<Invocation, String> {
        let line = line.trim_start().strip_prefix('/').ok_or("Commands start with a slash: try /help.")?;
        let (word, mut rest) = first_word(line);
        let command = (self.state.commands.definitions.iter())
            .find(|command| command.is_called(word) && self.may_use(command))
            .ok_or_else(|| format!("There is no command /{word} here."))?;

        let (mut leaf, mut path, mut subcommands) = (command, format!("/{}", command.name), Vec::new());
        while leaf.options.iter().any(Definition::is_subcommand) {
            let (word, after) = first_word(rest);
            leaf = (leaf.options.iter().find(|sub| sub.is_called(word)))
                .ok_or_else(|| format!("{path} goes on with one of: {}.", names(&leaf.options)))?;
            path = format!("{path} {}", leaf.name);
            subcommands.push(leaf);
            rest = after;
        }

        let mut resolved = json!({});
        let mut options =
            self.options(leaf, rest, purpose, &mut resolved).map_err(|why| format!("{path}: {why}"))?;
        for sub in subcommands.iter().rev() {
            options = vec![json!({ "type": sub.kind, "name": sub.name, "options": options })];
        }
        let data = json!({ "id": command.id, "type": 1, "name": command.name, "options": options, "resolved": resolved });
        Ok(Invocation { path, data })
    }

    fn may_use(&self, command: &Definition) -> bool {
        let server = self.state.server_of(self.channel);
        let needed = command.default_member_permissions.unwrap_or_default();
        command.works_in(server.is_none())
            && server.is_none_or(|server| server.permissions_of(self.user).contains(needed))
    }

    fn options(
        &self,
        leaf: &Definition,
        text: &str,
        purpose: Purpose,
        resolved: &mut Value,
    ) -> Result<Vec<Value>, String> {
        let mut given = split_options(&leaf.options, text)?;
        let mut focused = None;
        if purpose == Purpose::Complete {
            let (option, text) =
                given.pop().filter(|(option, _)| option.autocomplete).ok_or("nothing to complete.")?;
            focused =
                Some(json!({ "type": option.kind, "name": option.name, "value": text, "focused": true }));
        }
        given.retain(|(_, text)| !text.is_empty());
        let is_given = |option: &Definition| given.iter().any(|(given, _)| given.name == option.name);
        if purpose == Purpose::Run
            && let Some(missing) = leaf.options.iter().find(|option| option.required && !is_given(option))
        {
            return Err(format!("{}: is required.", missing.name));
        }
        let values = given.iter().map(|(option, text)| {
            let value =
                self.value(option, text, resolved).map_err(|why| format!("{}: {why}.", option.name))?;
            Ok(json!({ "type": option.kind, "name": option.name, "value": value }))
        });
        values.chain(focused.map(Ok)).collect()
    }

    fn value(&self, option: &Definition, text: &str, resolved: &mut Value) -> Result<Value, String> {
        if !option.choices.is_empty() {
            let by_name = option.choices.iter().find(|choice| choice.names().any(|name| same(name, text)));
            let choice = by_name.or_else(|| option.choices.iter().find(|choice| choice.typed() == text));
            let names: Vec<_> = option.choices.iter().map(|choice| choice.name.as_str()).collect();
            let value = choice.map(|choice| choice.value.clone());
            return value.ok_or_else(|| format!("takes one of {}", names.join(", ")));
        }
        match option.kind {
            Some(Kind::String) => {
                let (min, max) = (option.min_length.unwrap_or(0), option.max_length.unwrap_or(6000));
                let fits = (min..=max).contains(&text.chars().count());
                fits.then(|| json!(text)).ok_or_else(|| format!("takes {min} to {max} characters"))
            }
            Some(Kind::Integer) => {
                let number: i64 = text.parse().map_err(|_| "takes a whole number")?;
                let largest = 2f64.powi(53);
                let (min, max) = (option.min_value.unwrap_or(-largest), option.max_value.unwrap_or(largest));
                let fits = (min..=max).contains(&(number as f64));
                fits.then(|| json!(number)).ok_or_else(|| format!("takes {min} to {max}"))
            }
            Some(Kind::Boolean) => {
                text.to_lowercase().parse().map(Value::Bool).map_err(|_| "takes true or false".into())
            }
            Some(Kind::User) => self.user(text, resolved).ok_or_else(|| format!("nobody is called {text}")),
            Some(Kind::Role) => self.role(text, resolved).ok_or_else(|| format!("no role is called {text}")),
            Some(Kind::Channel) => self
                .channel(option, text, resolved)
                .ok_or_else(|| format!("no fitting channel is called {text}")),
            Some(Kind::Attachment) => uploads::resolve(self.state, text, resolved)
                .ok_or_else(|| "takes a file: attach one with 📎".into()),
            _ => Err("has a type that the stand-in lacks".into()),
        }
    }

    fn user(&self, text: &str, resolved: &mut Value) -> Option<Value> {
        let people = self.state.users.values().map(|user| (user.id, user.name.as_str()));
        let mut everybody = people.chain([(BOT, payloads::BOT_NAME)]);
        let (id, _) = everybody.find(|(id, name)| refers_to(text, "@", id.get(), name))?;
        resolved["users"][id.to_string()] = payloads::user(self.state, id);
        if let Some(server) = self.state.server_of(self.channel) {
            resolved["members"][id.to_string()] = payloads::partial_member(server, id);
        }
        Some(json!(id))
    }

    fn role(&self, text: &str, resolved: &mut Value) -> Option<Value> {
        let roles = &self.state.server_of(self.channel)?.roles;
        let (id, role) = roles.iter().find(|(id, role)| refers_to(text, "@&", id.get(), &role.name))?;
        resolved["roles"][id.to_string()] = payloads::role(*id, role);
        Some(json!(id))
    }

    fn channel(&self, option: &Definition, text: &str, resolved: &mut Value) -> Option<Value> {
        let server = self.channel.server()?;
        let channel = self.state.rooms.values().map(|room| &room.channel).find(|channel| {
            channel.server() == Some(server)
                && refers_to(text, "#", channel.id.get(), &channel.name)
                && (option.channel_types.is_empty()
                    || option.channel_types.contains(&payloads::channel_type(self.state, channel)))
        })?;
        resolved["channels"][channel.id.to_string()] = payloads::channel(self.state, channel);
        Some(json!(channel.id))
    }
}

/// A value runs up to the next `name:` of this command. Text before any belongs to the first option.
fn split_options<'a>(options: &'a [Definition], text: &str) -> Result<Vec<(&'a Definition, String)>, String> {
    let mut given: Vec<(&Definition, String)> = Vec::new();
    for word in text.split_inclusive(char::is_whitespace) {
        let named = word.split_once(':').and_then(|(name, value)| {
            Some((options.iter().find(|option| option.is_called(name))?, value.to_owned()))
        });
        match (named, given.last_mut(), options.first()) {
            (Some(named), ..) => given.push(named),
            (None, Some((_, value)), _) => value.push_str(word),
            (None, None, None) => return Err("it takes no options.".into()),
            (None, None, Some(_)) if word.contains(':') => {
                return Err(format!("its options are {}.", names(options)));
            }
            (None, None, Some(first)) => given.push((first, word.to_owned())),
        }
    }
    let times = |option: &Definition| given.iter().filter(|(given, _)| given.name == option.name).count();
    if let Some(twice) = options.iter().find(|option| times(option) > 1) {
        return Err(format!("{}: is given twice.", twice.name));
    }
    Ok(given.into_iter().map(|(option, value)| (option, value.trim().to_owned())).collect())
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn names(definitions: &[Definition]) -> String {
    definitions.iter().map(|definition| definition.name.as_str()).collect::<Vec<_>>().join(", ")
}

fn same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// Whether `text` is the mention `<{sigil}{id}>`, or the name with or without its `@` or `#`.
fn refers_to(text: &str, sigil: &str, id: u64, name: &str) -> bool {
    let tag = text.strip_prefix('<').and_then(|tag| tag.strip_prefix(sigil)?.strip_suffix('>'));
    match tag.and_then(|tag| tag.parse::<u64>().ok()) {
        Some(mentioned) => mentioned == id,
        None => same(text, name) || text.strip_prefix(['@', '#']).is_some_and(|bare| same(bare, name)),
    }
}
