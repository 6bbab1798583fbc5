//! Reading `config.toml`. No message quotes a line of it, since one of them holds the token.

use std::collections::BTreeMap;
use std::path::Path;

use toml::Value;

use super::ConfigError;
use crate::locale::typing::latinise;
use crate::text_file;

const MAX_BYTES: u64 = 256 << 10;
const BACKSLASH: &str = "in double quotes a backslash starts an escape, such as \\n for a new line; \
    put a Windows path in single quotes, as in 'C:\\bot\\faceoff.db', or write it with forward slashes";

pub(super) const KEYS: [&str; 13] = [
    "token",
    "database",
    "api_url",
    "api_ca",
    "metrics",
    "web",
    "public_url",
    "log_level",
    "log_format",
    "matches_per_user",
    "matches_per_server",
    "lobby_expiry",
    "match_expiry",
];

#[derive(Debug, Default)]
pub(super) struct File {
    name: String,
    values: BTreeMap<String, String>,
}

impl File {
    pub fn read(path: &Path) -> Result<File, ConfigError> {
        let name = path.display().to_string();
        let text = std::fs::File::open(path).and_then(|file| text_file::read(file, MAX_BYTES));
        match text.map_err(|error| format!("cannot read it: {error}")).and_then(|text| parse(&text)) {
            Ok(values) => Ok(File { name, values }),
            Err(cause) => Err(ConfigError { place: name, cause }),
        }
    }

    /// A key's text, and how to name its place. An empty one counts as unset.
    pub fn get(&self, key: &str) -> Option<(String, String)> {
        let text = self.values.get(key).filter(|text| !text.trim().is_empty())?;
        Some((text.clone(), format!("{}, key `{key}`", self.name)))
    }
}

fn parse(text: &str) -> Result<BTreeMap<String, String>, String> {
    let table = parse_toml(text).map_err(|error| syntax_error(text, &error))?;
    let mut values = BTreeMap::new();
    for (written, value) in table {
        let key = latinise(&written.trim().to_lowercase()).replace('-', "_");
        if !KEYS.contains(&key.as_str()) {
            return Err(unknown(&written, &key));
        }
        let text = match value {
            // Such as "data\new.db", which is valid TOML.
            Value::String(value) if value.trim_end().contains(char::is_control) && text.contains('\\') => {
                return Err(format!("the key `{written}`: {BACKSLASH}"));
            }
            Value::String(text) => text,
            Value::Integer(number) => number.to_string(),
            other => {
                return Err(format!(
                    "the key `{written}` takes text in quotes or a whole number, and has a value of type {}",
                    other.type_str()
                ));
            }
        };
        if values.insert(key, text).is_some() {
            return Err(format!("the key `{written}` is given twice"));
        }
    }
    Ok(values)
}

fn parse_toml(text: &str) -> Result<toml::Table, toml::de::Error> {
    // Word processors curl quotes and harden spaces. That is mended only where it is the problem.
    let straightened =
        || text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'").replace('\u{a0}', " ").parse();
    text.parse().or_else(|error| straightened().map_err(|_: toml::de::Error| error))
}

fn syntax_error(text: &str, error: &toml::de::Error) -> String {
    let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
    let index = before.matches('\n').count();
    let line = text.lines().nth(index).unwrap_or_default();
    let is_the_backslash = parse_toml(line).is_err() && parse_toml(&line.replace('\\', "/")).is_ok();
    format!("line {}: {}", index + 1, if is_the_backslash { BACKSLASH } else { error.message() })
}

fn unknown(written: &str, key: &str) -> String {
    let key = key.trim_start_matches("faceoff_").trim_start_matches("discord_");
    let scored = KEYS.into_iter().map(|known| (strsim::jaro_winkler(key, known), known));
    match scored.max_by(|one, other| one.0.total_cmp(&other.0)).filter(|(likeness, _)| *likeness > 0.7) {
        Some((_, likely)) => format!("unknown key `{written}`; did you mean `{likely}`?"),
        None => format!("unknown key `{written}`; the keys are {}", KEYS.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_documents_every_key_and_no_other() {
        let uncommented = include_str!("../../config.example.toml").replace("\n#", "\n");
        let settings: Vec<&str> =
            uncommented.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase())).collect();
        let mut keys = KEYS.to_vec();
        keys.sort_unstable();
        assert_eq!(parse(&settings.join("\n")).unwrap().keys().collect::<Vec<_>>(), keys);
    }
}
