//! Buttons, menus and choices, and Discord's limits on them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::refusal::{Refusal, require, require_count, require_distinct, require_length};

const LINK_STYLE: u8 = 5;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Row {
    #[serde(rename = "type")]
    kind: u8,
    pub components: Vec<Control>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "Value", into = "Value")]
pub enum Control {
    Button(Button),
    Menu(Menu),
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Button {
    pub style: u8,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<Emoji>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub custom_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(default)]
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct Emoji {
    name: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Menu {
    pub custom_id: String,
    pub options: Vec<MenuOption>,
    pub placeholder: Option<String>,
    pub min_values: Option<usize>,
    pub max_values: Option<usize>,
    #[serde(default)]
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    emoji: Option<Emoji>,
    #[serde(default)]
    pub default: bool,
}

/// A fixed choice of a command's option, or a suggestion from autocomplete.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Choice {
    pub name: String,
    pub name_localizations: Option<BTreeMap<String, String>>,
    pub value: Value,
}

// serde cannot tag an enum with a number, hence these two conversions.
impl TryFrom<Value> for Control {
    type Error = serde_json::Error;

    fn try_from(json: Value) -> Result<Self, Self::Error> {
        match json["type"].as_u64() {
            Some(2) => serde_json::from_value(json).map(Self::Button),
            Some(3) => serde_json::from_value(json).map(Self::Menu),
            _ => {
                Err(serde::de::Error::custom(format!("the stand-in has no component type {}", json["type"])))
            }
        }
    }
}

impl From<Control> for Value {
    fn from(control: Control) -> Self {
        let (kind, mut json) = match control {
            Control::Button(button) => (2, json!(button)),
            Control::Menu(menu) => (3, json!(menu)),
        };
        json["type"] = kind.into();
        json
    }
}

impl Control {
    pub fn custom_id(&self) -> Option<&str> {
        match self {
            Self::Button(button) => button.custom_id.as_deref(),
            Self::Menu(menu) => Some(&menu.custom_id),
        }
    }
}

impl Button {
    pub fn emoji(&self) -> Option<&str> {
        self.emoji.as_ref().map(|emoji| emoji.name.as_str())
    }

    fn check(&self) -> Result<(), Refusal> {
        require_count("button style", self.style.into(), 1, 5)?;
        require_length("button label", self.label.trim(), usize::from(self.emoji.is_none()), 80)?;
        self.emoji.iter().try_for_each(Emoji::check)?;
        match (self.style, &self.custom_id, &self.url) {
            (LINK_STYLE, None, Some(url)) => {
                require_length("button url", url, 1, 512)?;
                let schemes = ["https://", "http://", "discord://"];
                require(schemes.iter().any(|scheme| url.starts_with(scheme)), || format!("{url:?} is no URL"))
            }
            (..LINK_STYLE, Some(_), None) => Ok(()),
            _ => Err(Refusal::InvalidForm("a link button has a url, any other a custom_id".into())),
        }
    }
}

impl Emoji {
    /// Goes by Unicode blocks: enough to catch words and plain symbols such as `→` or `●`.
    fn check(&self) -> Result<(), Refusal> {
        let pictorial = self.name.chars().any(|c| {
            matches!(u32::from(c), 0xA9 | 0xAE | 0x203C | 0x2049 | 0x20E3 | 0x2122 | 0x2139 | 0x2194..=0x2199
                | 0x21A9 | 0x21AA | 0x231A | 0x231B | 0x2328 | 0x23CF | 0x23E9..=0x23FA | 0x24C2 | 0x25AA | 0x25AB
                | 0x25B6 | 0x25C0 | 0x25FB..=0x25FE | 0x2600..=0x27BF | 0x2934 | 0x2935 | 0x2B05..=0x2B07 | 0x2B1B
                | 0x2B1C | 0x2B50 | 0x2B55 | 0x3030 | 0x303D | 0x3297 | 0x3299 | 0x1F000..=0x1FAFF)
        });
        require(pictorial, || format!("{:?} is no emoji", self.name))
    }
}

impl Menu {
    fn check(&self) -> Result<(), Refusal> {
        require_count("menu options", self.options.len(), 1, 25)?;
        require_length("menu placeholder", self.placeholder.as_deref().unwrap_or_default(), 0, 150)?;
        let most = self.max_values.unwrap_or(1);
        require_count("max_values", most, 1, self.options.len())?;
        require_count("min_values", self.min_values.unwrap_or(1), 0, most)?;
        let defaults = self.options.iter().filter(|option| option.default).count();
        require_count("default options", defaults, 0, most)?;
        require_distinct("option value", self.options.iter().map(|option| option.value.as_str()))?;
        self.options.iter().try_for_each(|option| {
            require_length("option label", &option.label, 1, 100)?;
            require_length("option value", &option.value, 1, 100)?;
            require_length("option description", option.description.as_deref().unwrap_or_default(), 0, 100)?;
            option.emoji.iter().try_for_each(Emoji::check)
        })
    }
}

pub fn check_message_rows(rows: &[Row]) -> Result<(), Refusal> {
    require_count("rows", rows.len(), 0, 5)?;
    check_ids(rows)?;
    rows.iter().try_for_each(|row| {
        require_count("components in a row", row.components.len(), 1, 5)?;
        row.components.iter().try_for_each(|control| match control {
            Control::Button(button) => button.check(),
            Control::Menu(menu) if row.components.len() == 1 => menu.check(),
            Control::Menu(_) => Err(Refusal::InvalidForm("a menu needs a row to itself".into())),
        })
    })
}

fn check_ids(rows: &[Row]) -> Result<(), Refusal> {
    require(rows.iter().all(|row| row.kind == 1), || "only action rows may stand at the top".into())?;
    let ids = || rows.iter().flat_map(|row| &row.components).filter_map(Control::custom_id);
    ids().try_for_each(|id| require_length("custom_id", id, 1, 100))?;
    require_distinct("custom_id", ids())
}

impl Choice {
    /// The default name, then its translations.
    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(self.name_localizations.iter().flat_map(BTreeMap::values))
    }

    /// The value as a person would type it.
    pub fn typed(&self) -> String {
        self.value.as_str().map_or_else(|| self.value.to_string(), str::to_owned)
    }
}

pub fn check_choices(choices: &[Choice]) -> Result<(), Refusal> {
    require_count("choices", choices.len(), 0, 25)?;
    choices.iter().try_for_each(|choice| {
        choice.names().try_for_each(|name| require_length("choice name", name, 1, 100))?;
        require_length("choice value", &choice.typed(), 0, 100)
    })
}
