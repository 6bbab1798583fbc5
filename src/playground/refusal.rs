//! The ways in which Discord says no, with its own statuses and codes.

use axum::http::StatusCode;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("401: Unauthorized")]
    Unauthorized,
    #[error("404: Not Found (the stand-in has no such route)")]
    UnknownRoute,
    #[error("Unknown Channel")]
    UnknownChannel,
    #[error("Unknown Message")]
    UnknownMessage,
    #[error("Unknown User")]
    UnknownUser,
    #[error("Unknown Webhook")]
    UnknownWebhook,
    #[error("Unknown interaction")]
    UnknownInteraction,
    #[error("Request entity too large")]
    TooLarge,
    #[error("Interaction has already been acknowledged.")]
    AlreadyAcknowledged,
    #[error("Missing Access")]
    MissingAccess,
    #[error("Cannot send an empty message")]
    EmptyMessage,
    #[error("Cannot send messages to this user")]
    DmsClosed,
    #[error("Cannot send messages in a non-text channel")]
    NotATextChannel,
    #[error("You cannot remove this app's Entry Point command in a bulk update operation")]
    EntryPointOmitted,
    #[error("Missing Permissions")]
    MissingPermissions,
    #[error("Cannot execute action on this channel type")]
    WrongChannelType,
    #[error("Invalid Webhook Token")]
    ExpiredToken,
    #[error("Invalid Form Body: {0}")]
    InvalidForm(String),
    #[error("Thread is archived")]
    ThreadArchived,
    #[error("Cannot send messages to this user due to having no mutual guilds")]
    NoMutualServer,
    #[error("A thread has already been created for this message")]
    ThreadExists,
    #[error("Thread is locked")]
    ThreadLocked,
}

impl Refusal {
    pub fn status_and_code(&self) -> (StatusCode, u32) {
        match self {
            Self::Unauthorized => (StatusCode::UNAUTHORIZED, 0),
            Self::UnknownRoute => (StatusCode::NOT_FOUND, 0),
            Self::UnknownChannel => (StatusCode::NOT_FOUND, 10003),
            Self::UnknownMessage => (StatusCode::NOT_FOUND, 10008),
            Self::UnknownUser => (StatusCode::NOT_FOUND, 10013),
            Self::UnknownWebhook => (StatusCode::NOT_FOUND, 10015),
            Self::UnknownInteraction => (StatusCode::NOT_FOUND, 10062),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, 40005),
            Self::AlreadyAcknowledged => (StatusCode::BAD_REQUEST, 40060),
            Self::MissingAccess => (StatusCode::FORBIDDEN, 50001),
            Self::EmptyMessage => (StatusCode::BAD_REQUEST, 50006),
            Self::DmsClosed => (StatusCode::FORBIDDEN, 50007),
            Self::NotATextChannel => (StatusCode::BAD_REQUEST, 50008),
            Self::EntryPointOmitted => (StatusCode::BAD_REQUEST, 50240),
            Self::MissingPermissions => (StatusCode::FORBIDDEN, 50013),
            Self::WrongChannelType => (StatusCode::BAD_REQUEST, 50024),
            Self::ExpiredToken => (StatusCode::UNAUTHORIZED, 50027),
            Self::InvalidForm(_) => (StatusCode::BAD_REQUEST, 50035),
            Self::ThreadArchived => (StatusCode::BAD_REQUEST, 50083),
            Self::NoMutualServer => (StatusCode::FORBIDDEN, 50278),
            Self::ThreadExists => (StatusCode::BAD_REQUEST, 160004),
            Self::ThreadLocked => (StatusCode::FORBIDDEN, 160005),
        }
    }

    /// Whether a correct bot would never have asked. It cannot know of what others delete or forbid,
    /// and a `disturbed` interaction excuses it for answering late, twice or out of order.
    pub fn is_violation(&self, disturbed: bool) -> bool {
        match self {
            Self::UnknownRoute
            | Self::TooLarge
            | Self::EmptyMessage
            | Self::WrongChannelType
            | Self::InvalidForm(_) => true,
            Self::UnknownWebhook
            | Self::UnknownInteraction
            | Self::AlreadyAcknowledged
            | Self::ExpiredToken => !disturbed,
            _ => false,
        }
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::InvalidForm(error.to_string())
    }
}

/// Refuses the form unless `holds`.
pub fn require(holds: bool, rule: impl FnOnce() -> String) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::InvalidForm(rule())) }
}

pub fn require_count(what: &str, count: usize, min: usize, max: usize) -> Result<(), Refusal> {
    require((min..=max).contains(&count), || format!("{what}: must be {min} to {max}, not {count}"))
}

/// Discord counts characters, not bytes.
pub fn require_length(what: &str, text: &str, min: usize, max: usize) -> Result<(), Refusal> {
    let length = text.chars().count();
    require((min..=max).contains(&length), || {
        format!("{what}: must be {min} to {max} characters, not {length}: {text:?}")
    })
}

pub fn require_distinct<'a>(what: &str, items: impl IntoIterator<Item = &'a str>) -> Result<(), Refusal> {
    let mut seen = std::collections::HashSet::new();
    items
        .into_iter()
        .try_for_each(|item| require(seen.insert(item), || format!("{what}: {item:?} is used twice")))
}
