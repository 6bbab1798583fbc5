//! A message as the bot composes it, whichever route then carries it.

use serde_json::{Value, json};
use serenity::all::{
    AutocompleteChoice, ButtonStyle, CreateActionRow, CreateAttachment, CreateAutocompleteResponse,
    CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, ReactionType,
};

use super::custom_id::CustomId;
use crate::locale::text::{clip, length};
use crate::play::Suggestion;
use crate::render::Frame;
use crate::table::UserId;

pub const MAX_CONTENT: usize = 2000;
pub const MAX_ALT_TEXT: usize = 1024;
pub const MAX_LABEL: usize = 80;
/// For the label and the value of a menu's option or a suggestion.
const MAX_OPTION: usize = 100;
pub const BUTTONS_IN_A_ROW: usize = 5;
pub const MAX_OPTIONS: usize = 25;

pub type Row = CreateActionRow;

/// Mentions notify nobody unless [`Message::notifying`] names them.
#[derive(Clone, Debug, Default)]
pub struct Message {
    /// `None` leaves an edited message's text alone.
    pub content: Option<String>,
    pub rows: Vec<Row>,
    pub file: File,
    pub notified: Vec<UserId>,
    /// Posted without a sound, also in a DM.
    pub is_silent: bool,
}

#[derive(Clone, Debug, Default)]
pub enum File {
    /// An edit removes the old file.
    #[default]
    None,
    /// An edit leaves the message's picture as it is.
    Keep,
    /// An edit replaces the old file with this one.
    New { name: String, bytes: Vec<u8>, alt_text: String },
}

impl Message {
    pub fn text(content: impl Into<String>) -> Message {
        Message { content: Some(content.into()), ..Message::default() }
    }

    /// An edit of the controls alone.
    pub fn controls(rows: Vec<Row>) -> Message {
        Message { rows, file: File::Keep, ..Message::default() }
    }

    pub fn with_rows(mut self, rows: impl IntoIterator<Item = Row>) -> Message {
        self.rows.extend(rows);
        self
    }

    pub fn with_buttons(self, buttons: impl IntoIterator<Item = CreateButton>) -> Message {
        self.with_rows(rows(buttons))
    }

    /// Encodes the picture, which takes milliseconds: keep it off the async threads.
    pub fn with_picture(self, name: &str, frame: &Frame, alt_text: String) -> Message {
        self.with_file(format!("{name}.png"), frame.png(), alt_text)
    }

    pub fn with_file(mut self, name: String, bytes: Vec<u8>, alt_text: String) -> Message {
        self.file = File::New { name, bytes, alt_text };
        self
    }

    pub fn keeping_its_picture(mut self) -> Message {
        self.file = File::Keep;
        self
    }

    pub fn notifying(mut self, users: impl IntoIterator<Item = UserId>) -> Message {
        self.notified.extend(users);
        self
    }

    /// The body of a request, and its upload. serenity's builders cannot edit a message and keep its file.
    pub(super) fn body(&self) -> (Value, Vec<CreateAttachment>) {
        let users: Vec<String> = self.notified.iter().map(ToString::to_string).collect();
        let mut body =
            json!({ "components": self.rows, "allowed_mentions": { "parse": [], "users": users } });
        if let Some(content) = &self.content {
            body["content"] = clip(content, MAX_CONTENT).into();
        }
        let mut uploads = Vec::new();
        match &self.file {
            File::Keep => {}
            File::None => body["attachments"] = json!([]),
            File::New { name, bytes, alt_text } => {
                body["attachments"] =
                    json!([{ "id": "0", "filename": name, "description": clip(alt_text, MAX_ALT_TEXT) }]);
                uploads.push(CreateAttachment::bytes(bytes.clone(), name));
            }
        }
        (body, uploads)
    }
}

/// A grey button.
pub fn button(custom_id: CustomId, label: impl AsRef<str>) -> CreateButton {
    CreateButton::new(custom_id.to_string())
        .label(clip(label.as_ref(), MAX_LABEL))
        .style(ButtonStyle::Secondary)
}

pub fn link_button(url: String, label: impl AsRef<str>) -> CreateButton {
    CreateButton::new_link(url).label(clip(label.as_ref(), MAX_LABEL))
}

pub fn emoji(emoji: &str) -> ReactionType {
    ReactionType::Unicode(emoji.to_owned())
}

/// As few rows as hold the buttons.
pub fn rows(buttons: impl IntoIterator<Item = CreateButton>) -> Vec<Row> {
    let buttons: Vec<CreateButton> = buttons.into_iter().collect();
    buttons.chunks(BUTTONS_IN_A_ROW).map(|row| Row::Buttons(row.to_vec())).collect()
}

/// A menu of the first 25 options, if there are any. They are of one kind, and so share the menu's id.
pub fn menu(placeholder: &str, options: &[(CustomId, String)], selected: Option<&CustomId>) -> Option<Row> {
    let (menu_id, _) = options.first()?.0.in_a_menu();
    let option = |(id, label): &(CustomId, String)| {
        CreateSelectMenuOption::new(clip(label, MAX_OPTION), id.in_a_menu().1)
            .default_selection(selected == Some(id))
    };
    let options = options.iter().take(MAX_OPTIONS).map(option).collect();
    let menu = CreateSelectMenu::new(menu_id, CreateSelectMenuKind::String { options });
    Some(Row::SelectMenu(menu.placeholder(clip(placeholder, MAX_OPTION))))
}

/// The first suggestions that Discord has room for.
pub fn autocomplete(suggestions: Vec<Suggestion>) -> CreateAutocompleteResponse {
    let usable = suggestions.into_iter().filter(|suggestion| length(&suggestion.value) <= MAX_OPTION);
    let choices =
        usable.map(|Suggestion { label, value }| AutocompleteChoice::new(clip(&label, MAX_OPTION), value));
    CreateAutocompleteResponse::new().set_choices(choices.take(MAX_OPTIONS).collect())
}
