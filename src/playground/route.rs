//! The REST routes that the stand-in serves.

use serenity::all::{ChannelId, MessageId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Route {
    Gateway,
    GatewayBot,
    Servers,
    GetCommands,
    PutCommands,
    OpenDm,
    CreateMessage,
    EditMessage,
    DeleteMessage,
    StartThread,
    GetChannel,
    EditThread,
    Callback,
    FollowUp,
    EditFollowUp,
    /// This and the next are about an interaction's `@original` message.
    GetReply,
    EditReply,
    Unknown,
}

const ROUTES: &[(Route, &str, &str)] = &[
    (Route::Callback, "POST", "/interactions/{id}/{token}/callback"),
    (Route::FollowUp, "POST", "/webhooks/{id}/{token}"),
    (Route::GetReply, "GET", "/webhooks/{id}/{token}/messages/@original"),
    (Route::EditReply, "PATCH", "/webhooks/{id}/{token}/messages/@original"),
    (Route::EditFollowUp, "PATCH", "/webhooks/{id}/{token}/messages/{message}"),
    (Route::CreateMessage, "POST", "/channels/{channel}/messages"),
    (Route::EditMessage, "PATCH", "/channels/{channel}/messages/{message}"),
    (Route::DeleteMessage, "DELETE", "/channels/{channel}/messages/{message}"),
    (Route::StartThread, "POST", "/channels/{channel}/messages/{message}/threads"),
    (Route::GetChannel, "GET", "/channels/{channel}"),
    (Route::EditThread, "PATCH", "/channels/{channel}"),
    (Route::OpenDm, "POST", "/users/@me/channels"),
    (Route::Servers, "GET", "/users/@me/guilds"),
    (Route::GetCommands, "GET", "/applications/{id}/commands"),
    (Route::PutCommands, "PUT", "/applications/{id}/commands"),
    (Route::Gateway, "GET", "/gateway"),
    (Route::GatewayBot, "GET", "/gateway/bot"),
];

/// What a path names.
#[derive(Default)]
pub struct Target<'a> {
    /// The interaction's id in a callback, else the application's.
    pub id: Option<u64>,
    pub token: Option<&'a str>,
    pub channel: Option<ChannelId>,
    pub message: Option<MessageId>,
}

impl Route {
    pub(super) fn find<'a>(method: &str, path: &'a str) -> (Self, Target<'a>) {
        let path = path.strip_prefix("/api/v10").unwrap_or_default();
        let mut candidates = ROUTES.iter().filter(|(_, wanted, _)| *wanted == method);
        let found = candidates.find_map(|(route, _, template)| Some((*route, Target::read(template, path)?)));
        found.unwrap_or((Self::Unknown, Target::default()))
    }

    /// Such routes are authorised by the interaction's token instead of the bot's.
    pub(super) fn belongs_to_interaction(self) -> bool {
        matches!(
            self,
            Self::Callback | Self::FollowUp | Self::EditFollowUp | Self::GetReply | Self::EditReply
        )
    }

    /// Whether it uses up one of the bot's 50 requests a second.
    pub fn counts_globally(self) -> bool {
        !self.belongs_to_interaction()
    }

    pub(super) fn is_start_up(self) -> bool {
        matches!(
            self,
            Self::Gateway | Self::GatewayBot | Self::Servers | Self::GetCommands | Self::PutCommands
        )
    }
}

impl<'a> Target<'a> {
    fn read(template: &str, path: &'a str) -> Option<Self> {
        let (mut target, mut segments) = (Self::default(), path.split('/'));
        for wanted in template.split('/') {
            match (wanted, segments.next()?) {
                ("{id}", id) => target.id = Some(id.parse().ok()?),
                ("{token}", token) => target.token = Some(token),
                ("{channel}", id) => target.channel = Some(id.parse().ok()?),
                ("@original", "%40original") => {}
                ("{message}", id) => target.message = Some(id.parse().ok()?),
                (literal, segment) if literal == segment => {}
                _ => return None,
            }
        }
        segments.next().is_none().then_some(target)
    }
}
