//! A message, and how a request to write or edit one changes it.

use std::fmt;
use std::time::SystemTime;

use axum::body::Bytes;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serenity::all::{AttachmentId, ChannelId, InteractionId, MessageFlags, MessageId, RoleId, UserId};

use super::controls::{Button, Control, Menu, Row, check_message_rows};
use super::refusal::{Refusal, require, require_count, require_length};

pub const FILE_LIMIT: usize = 10 << 20;

/// A message of the bot's. Nobody else writes any.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub content: String,
    pub rows: Vec<Row>,
    pub attachments: Vec<Attachment>,
    /// The only one who sees it, if it is ephemeral.
    pub private_to: Option<UserId>,
    /// Whether it is a deferred reply that has not been filled in yet.
    pub thinking: bool,
    /// Who sees it highlighted.
    pub mentioned: Vec<UserId>,
    /// Who was alerted when it was posted. Edits never add to this.
    pub notified: Vec<UserId>,
    /// Who used which command, if it answers one.
    pub invoked: Option<(UserId, String)>,
    /// The interaction through which this version was written, if any.
    pub via: Option<InteractionId>,
    pub edited: Option<SystemTime>,
}

#[derive(Clone)]
pub struct Attachment {
    pub id: AttachmentId,
    pub filename: String,
    pub alt_text: Option<String>,
    pub size: usize,
    /// Empty unless the stand-in keeps history.
    pub bytes: Bytes,
}

impl Message {
    pub(super) fn blank(id: MessageId, channel: ChannelId) -> Self {
        Self { id, channel, ..Self::default() }
    }

    pub fn is_visible_to(&self, user: UserId) -> bool {
        self.private_to.is_none_or(|owner| owner == user)
    }

    pub fn is_private(&self) -> bool {
        self.private_to.is_some()
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().flat_map(|row| &row.components)
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.controls()
            .filter_map(|control| if let Control::Button(button) = control { Some(button) } else { None })
    }

    pub fn menus(&self) -> impl Iterator<Item = &Menu> {
        self.controls()
            .filter_map(|control| if let Control::Menu(menu) = control { Some(menu) } else { None })
    }

    /// The first button with this label, or with no label and this emoji.
    pub fn button(&self, label: &str) -> Option<&Button> {
        self.buttons()
            .find(|button| button.label == label || button.label.is_empty() && button.emoji() == Some(label))
    }

    pub fn has_button(&self, label: &str) -> bool {
        self.button(label).is_some_and(|button| !button.disabled)
    }

    /// The message after `draft`: what the draft leaves out stays as it is.
    pub(super) fn rewritten(&self, draft: &Draft) -> Result<Self, Refusal> {
        require(draft.embeds.as_ref().is_none_or(Vec::is_empty), || "the stand-in has no embeds".into())?;
        let mut next = self.clone();
        if let Some(content) = &draft.content {
            require_length("content", content, 0, 2000)?;
            next.content = content.trim().to_owned();
        }
        if let Some(rows) = &draft.components {
            check_message_rows(rows)?;
            next.rows.clone_from(rows);
        }
        next.attachments = draft.attachments_after(&self.attachments)?;
        next.thinking = false;
        if next.content.is_empty() && next.rows.is_empty() && next.attachments.is_empty() {
            return Err(Refusal::EmptyMessage);
        }
        Ok(next)
    }
}

/// One entry of a transcript, with everything that a reader could learn from the message.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}]", self.id)?;
        if let Some(owner) = self.private_to {
            write!(f, " (only for <@{owner}>)")?;
        }
        write!(f, " {}", if self.thinking { "(thinking)" } else { &self.content })?;
        for attachment in &self.attachments {
            write!(f, "\n    {attachment:?}")?;
        }
        for row in &self.rows {
            write!(f, "\n   ")?;
            for control in &row.components {
                match control {
                    Control::Button(button) => {
                        let target =
                            button.custom_id.as_deref().or(button.url.as_deref()).unwrap_or_default();
                        let state = if button.disabled { " disabled" } else { "" };
                        let emoji = button.emoji().unwrap_or_default();
                        write!(f, " [{emoji}{} | {target}{state}]", button.label)?;
                    }
                    other => write!(f, " {}", Value::from(other.clone()))?,
                }
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let alt_text = self.alt_text.as_deref().unwrap_or("no alt text");
        write!(f, "<{}, {} bytes: {alt_text}>", self.filename, self.size)
    }
}

/// A file of a multipart request, sent as `files[index]`.
pub struct Upload {
    pub index: u64,
    pub file: Attachment,
}

/// The body of a request that writes or edits a message.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Draft {
    #[serde(deserialize_with = "null_clears")]
    content: Option<String>,
    #[serde(deserialize_with = "null_clears")]
    components: Option<Vec<Row>>,
    #[serde(deserialize_with = "null_clears")]
    attachments: Option<Vec<Listed>>,
    embeds: Option<Vec<Value>>,
    flags: Option<MessageFlags>,
    pub allowed_mentions: Option<AllowedMentions>,
    pub nonce: Option<Value>,
    pub enforce_nonce: bool,
    #[serde(skip)]
    uploads: Vec<Upload>,
}

/// An entry of `attachments`: an old file to keep, or the index of an upload.
#[derive(Deserialize)]
struct Listed {
    id: Value,
    description: Option<String>,
}

fn null_clears<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    Ok(Some(Option::deserialize(field)?.unwrap_or_default()))
}

impl Draft {
    pub fn read(body: &Value, uploads: Vec<Upload>) -> Result<Self, Refusal> {
        let draft = Option::<Self>::deserialize(body)?.unwrap_or_default();
        draft.allowed_mentions.iter().try_for_each(AllowedMentions::check)?;
        if let Some(Value::String(nonce)) = &draft.nonce {
            require_length("nonce", nonce, 0, 25)?;
        }
        Ok(Self { uploads, ..draft })
    }

    pub fn has_flag(&self, flag: MessageFlags) -> bool {
        self.flags.is_some_and(|flags| flags.contains(flag))
    }

    pub fn has_uploads(&self) -> bool {
        !self.uploads.is_empty()
    }

    pub fn has_content(&self) -> bool {
        self.content.is_some()
    }

    /// With `attachments`, only the old files that it lists remain. Uploads are always appended.
    fn attachments_after(&self, old: &[Attachment]) -> Result<Vec<Attachment>, Refusal> {
        let mut kept = if self.attachments.is_some() { Vec::new() } else { old.to_vec() };
        let mut added: Vec<_> = self.uploads.iter().map(|upload| upload.file.clone()).collect();
        for listed in self.attachments.iter().flatten() {
            require_length("alt text", listed.description.as_deref().unwrap_or_default(), 0, 1024)?;
            let id = listed.id.as_u64().or_else(|| listed.id.as_str()?.parse().ok());
            if let Some(position) = self.uploads.iter().position(|upload| Some(upload.index) == id) {
                added[position].alt_text.clone_from(&listed.description);
            } else if let Some(file) = old.iter().find(|file| Some(file.id.get()) == id) {
                kept.push(file.clone());
            } else {
                return Err(Refusal::InvalidForm(format!("attachment {} was not found", listed.id)));
            }
        }
        kept.append(&mut added);
        require_count("attachments", kept.len(), 0, 10)?;
        if kept.iter().any(|file| file.size > FILE_LIMIT) {
            return Err(Refusal::TooLarge);
        }
        Ok(kept)
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct AllowedMentions {
    pub parse: Vec<MentionKind>,
    pub users: Vec<UserId>,
    pub roles: Vec<RoleId>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MentionKind {
    Users,
    Roles,
    Everyone,
}

impl AllowedMentions {
    /// What Discord assumes when a request says nothing.
    pub fn assumed(through_interaction: bool) -> Self {
        let all = [MentionKind::Users, MentionKind::Roles, MentionKind::Everyone];
        Self { parse: all[..if through_interaction { 1 } else { 3 }].to_vec(), ..Self::default() }
    }

    fn check(&self) -> Result<(), Refusal> {
        for (kind, listed) in [(MentionKind::Users, self.users.len()), (MentionKind::Roles, self.roles.len())]
        {
            require_count("allowed mentions", listed, 0, 100)?;
            require(listed == 0 || !self.parse.contains(&kind), || {
                "allowed_mentions: parse or list, not both".into()
            })?;
        }
        Ok(())
    }
}
