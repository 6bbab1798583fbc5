//! What a failed request means for the bot. No error holds a URL, since those carry tokens.

use serenity::all::HttpError;

use crate::table::Obstacle;

/// serenity's code for an error whose body it could not read.
const NOT_JSON: isize = -1;
pub(super) const TOO_MANY_EDITS: isize = 30_046;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiscordError {
    /// Worth trying again. The request may have taken effect.
    #[error("{0}")]
    Passing(String),
    /// Worth trying again, but not soon. The request had no effect.
    #[error("Discord asks for a long wait")]
    RateLimited,
    #[error("the message is gone")]
    MessageGone,
    #[error("the thread is archived")]
    Archived,
    #[error("the message is too old for more edits")]
    TooManyEdits,
    #[error("the message already has a thread")]
    ThreadExists,
    #[error("nothing can be posted there ({0:?})")]
    Obstacle(Obstacle),
    #[error("the user takes no DMs")]
    DmsClosed,
    #[error("Discord rejected the token")]
    BadToken,
    #[error("the interaction was acknowledged before")]
    Acknowledged,
    /// The interaction cannot carry this message.
    #[error("the interaction is spent")]
    Spent,
    #[error("the commands must include the application's Entry Point")]
    EntryPointOmitted,
    #[error("Discord refused the request: {0}")]
    Lasting(String),
}

impl DiscordError {
    /// Whether the message should be kept for later. The host can mend a token, and then it goes out.
    pub fn is_passing(&self) -> bool {
        matches!(self, DiscordError::Passing(_) | DiscordError::RateLimited | DiscordError::BadToken)
    }

    /// Whether the same message might go through without its file.
    pub fn may_be_the_file(&self) -> bool {
        matches!(self, DiscordError::Obstacle(Obstacle::CannotSend) | DiscordError::Lasting(_))
    }
}

impl From<serenity::Error> for DiscordError {
    fn from(error: serenity::Error) -> DiscordError {
        let response = match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => response,
            serenity::Error::Http(HttpError::Request(error)) if !error.is_builder() => {
                return DiscordError::Passing(format!("{:#}", anyhow::Error::from(error.without_url())));
            }
            serenity::Error::Json(_) => {
                return DiscordError::Passing("the answer was not what Discord sends".into());
            }
            other => return DiscordError::Lasting(other.to_string()),
        };
        match (response.status_code.as_u16(), response.error.code) {
            (_, 10_008) => DiscordError::MessageGone,
            (_, 50_083) => DiscordError::Archived,
            (_, TOO_MANY_EDITS) => DiscordError::TooManyEdits,
            (_, 160_004) => DiscordError::ThreadExists,
            (_, 50_240) => DiscordError::EntryPointOmitted,
            // The last is a forum, where an older release moved the match of a deleted post.
            (_, 10_003 | 10_004 | 50_008) => DiscordError::Obstacle(Obstacle::Deleted),
            (_, 160_005) => DiscordError::Obstacle(Obstacle::Locked),
            (_, 50_001) => DiscordError::Obstacle(Obstacle::CannotView),
            (_, 50_013) => DiscordError::Obstacle(Obstacle::CannotSend),
            (_, 50_007 | 50_278) => DiscordError::DmsClosed,
            (_, 40_060) => DiscordError::Acknowledged,
            (_, 10_015 | 10_062 | 50_027) => DiscordError::Spent,
            (401, _) => DiscordError::BadToken,
            // Without Discord's JSON, the answer came from something on the way, such as a proxy.
            (status @ (408 | 429 | 500..), _) | (status, 40_003) | (status @ (403 | 404), NOT_JSON) => {
                DiscordError::Passing(format!("status {status}"))
            }
            (status, code) => DiscordError::Lasting(format!(
                "status {status}, code {code}: {}",
                HttpError::UnsuccessfulRequest(response)
            )),
        }
    }
}
