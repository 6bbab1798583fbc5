//! Answering one interaction. Discord takes one acknowledgement, and what may follow depends on which.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use backon::{ConstantBuilder, Retryable};
use serde_json::{Value, json};
use serenity::all::{CreateAttachment, InteractionId};
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Mutex;

use super::client::Discord;
use super::descriptions::Identified;
use super::error::DiscordError;
use super::message::Message;
use super::rest::{MessageId, request};

const EPHEMERAL: u64 = 1 << 6;
/// A callback that takes longer has missed Discord's three seconds, or lost its reply.
const CALLBACK_TIMEOUT: Duration = Duration::from_secs(4);
/// A minute short of Discord's fifteen.
const TOKEN_LIFETIME: Duration = Duration::from_secs(14 * 60);
/// Two more attempts fit into those three seconds.
const QUICK_RETRIES: ConstantBuilder =
    ConstantBuilder::new().with_delay(Duration::from_millis(200)).with_max_times(2);

#[derive(Clone, Copy)]
enum Callback {
    Reply = 4,
    DeferReply = 5,
    DeferUpdate = 6,
    Update = 7,
}

/// The token lives here, in memory, and nowhere else.
pub struct Responder {
    discord: Discord,
    id: InteractionId,
    token: String,
    /// It came from a control on a message, which it can therefore update.
    has_source: bool,
    began: Instant,
    state: Mutex<ReplyState>,
    /// The message that Discord calls `@original`, where its id is known.
    original: OnceLock<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ReplyState {
    Unanswered,
    /// A private "thinking…" waits to be replaced.
    Thinking,
    /// The interaction's original message is the one that was clicked.
    Updated,
    Replied,
    /// The acknowledgement is late or in doubt, so nothing more can be said this way.
    Lost,
}

impl Responder {
    pub fn new(discord: Discord, id: InteractionId, token: String, clicked: Option<MessageId>) -> Responder {
        Responder {
            discord,
            id,
            token,
            has_source: clicked.is_some(),
            began: Instant::now(),
            state: Mutex::new(ReplyState::Unanswered),
            original: clicked.map_or_else(OnceLock::new, OnceLock::from),
        }
    }

    pub fn has_expired(&self) -> bool {
        self.began.elapsed() > TOKEN_LIFETIME
    }

    /// Acknowledges without showing anything yet, unless that is done.
    pub async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state == ReplyState::Unanswered {
            // A failure is in `state`, where whatever comes next will find it.
            let _ = self.defer_now(&mut state).await;
        }
    }

    /// Whether the user of a command is still waiting to see anything.
    pub async fn owes_a_reply(&self) -> bool {
        !self.has_source && matches!(*self.state.lock().await, ReplyState::Unanswered | ReplyState::Thinking)
    }

    pub async fn reply_privately(&self, message: &Message) -> Result<(), DiscordError> {
        let mut state = self.state.lock().await;
        let (mut body, uploads) = message.body();
        if *state == ReplyState::Thinking {
            *state = ReplyState::Replied;
            return self.edit_original(body, uploads).await;
        }
        body["flags"] = EPHEMERAL.into();
        match *state {
            ReplyState::Unanswered => {
                self.acknowledge(&mut state, Callback::Reply, Some(body), uploads).await
            }
            ReplyState::Lost => Err(DiscordError::Spent),
            _ => self.follow_up(body, uploads).await.map(drop),
        }
    }

    /// Edits the message that was clicked.
    pub async fn update(&self, message: &Message) -> Result<(), DiscordError> {
        let mut state = self.state.lock().await;
        let (body, uploads) = message.body();
        match *state {
            ReplyState::Unanswered if self.has_source => {
                self.acknowledge(&mut state, Callback::Update, Some(body), uploads).await
            }
            ReplyState::Updated => self.edit_original(body, uploads).await,
            _ => Err(DiscordError::Spent),
        }
    }

    /// Edits the reply that acknowledged the interaction.
    pub async fn revise(&self, message: &Message) -> Result<(), DiscordError> {
        let (body, uploads) = message.body();
        match *self.state.lock().await {
            ReplyState::Replied => self.edit_original(body, uploads).await,
            _ => Err(DiscordError::Spent),
        }
    }

    /// Posts a message for everyone in the interaction's channel.
    pub async fn post(&self, message: &Message) -> Result<MessageId, DiscordError> {
        let mut state = self.state.lock().await;
        let (body, uploads) = message.body();
        match *state {
            ReplyState::Unanswered if !self.has_source => {
                self.acknowledge(&mut state, Callback::Reply, Some(body), uploads).await?;
                return self.original().await;
            }
            ReplyState::Unanswered => self.defer_now(&mut state).await?,
            // The first follow-up would replace the private "thinking…", and stay private.
            ReplyState::Thinking | ReplyState::Lost => return Err(DiscordError::Spent),
            ReplyState::Updated | ReplyState::Replied => {}
        }
        self.follow_up(body, uploads).await
    }

    /// Edits a message that [`Responder::post`] posted or [`Responder::update`] edited.
    pub async fn edit_later(&self, id: MessageId, message: &Message) -> Result<(), DiscordError> {
        if self.has_expired() {
            return Err(DiscordError::Spent);
        }
        let route = if self.original.get() == Some(&id) {
            self.original_route()?
        } else {
            let application_id = self.discord.application()?;
            Route::WebhookFollowupMessage { application_id, token: &self.token, message_id: id.0.into() }
        };
        let (body, uploads) = message.body();
        self.send("token_edit", request(LightMethod::Patch, route, &body, uploads)).await.map(drop)
    }

    async fn defer_now(&self, state: &mut ReplyState) -> Result<(), DiscordError> {
        if self.has_source {
            self.acknowledge(state, Callback::DeferUpdate, None, Vec::new()).await
        } else {
            self.acknowledge(state, Callback::DeferReply, Some(json!({ "flags": EPHEMERAL })), Vec::new())
                .await
        }
    }

    async fn acknowledge(
        &self,
        state: &mut ReplyState,
        callback: Callback,
        data: Option<Value>,
        uploads: Vec<CreateAttachment>,
    ) -> Result<(), DiscordError> {
        let mut body = json!({ "type": callback as u8 });
        if let Some(data) = data {
            body["data"] = data;
        }
        let attempt = || async {
            let http = &self.discord.http;
            let sent = http.create_interaction_response(self.id, &self.token, &body, uploads.clone()).await;
            self.discord.tally("callback", sent)
        };
        let sent = tokio::time::timeout(CALLBACK_TIMEOUT, retry_quickly(attempt)).await;
        match sent.unwrap_or_else(|_| Err(DiscordError::Passing("timed out".into()))) {
            // Only an earlier attempt, whose reply was lost, can have acknowledged it.
            Ok(()) | Err(DiscordError::Acknowledged) => {}
            Err(error) => {
                // A refusal of this answer, as in an archived thread, leaves room for another.
                if error.is_passing() || error == DiscordError::Spent {
                    *state = ReplyState::Lost;
                }
                return Err(error);
            }
        }
        *state = match callback {
            Callback::Reply => ReplyState::Replied,
            Callback::DeferReply => ReplyState::Thinking,
            Callback::DeferUpdate | Callback::Update => ReplyState::Updated,
        };
        Ok(())
    }

    async fn original(&self) -> Result<MessageId, DiscordError> {
        let route = self.original_route()?;
        let id = retry_quickly(|| self.send("original", Request::new(route, LightMethod::Get))).await?;
        Ok(*self.original.get_or_init(|| id))
    }

    async fn edit_original(&self, body: Value, uploads: Vec<CreateAttachment>) -> Result<(), DiscordError> {
        let edit = request(LightMethod::Patch, self.original_route()?, &body, uploads);
        retry_quickly(|| self.send("original", edit.clone())).await.map(drop)
    }

    async fn follow_up(
        &self,
        body: Value,
        uploads: Vec<CreateAttachment>,
    ) -> Result<MessageId, DiscordError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.discord.application()?,
            token: &self.token,
        };
        self.send("follow_up", request(LightMethod::Post, route, &body, uploads)).await
    }

    fn original_route(&self) -> Result<Route<'_>, DiscordError> {
        let application_id = self.discord.application()?;
        Ok(Route::WebhookOriginalInteractionResponse { application_id, token: &self.token })
    }

    async fn send(&self, kind: &'static str, request: Request<'_>) -> Result<MessageId, DiscordError> {
        self.discord.tally(kind, self.discord.http.fire::<Identified>(request).await).map(MessageId::from)
    }
}

/// Repeats a request that failed quickly, and that does no harm if it takes effect twice.
async fn retry_quickly<T, F: Future<Output = Result<T, DiscordError>>>(
    attempt: impl FnMut() -> F,
) -> Result<T, DiscordError> {
    let began = Instant::now();
    attempt.retry(QUICK_RETRIES).when(|error| error.is_passing() && began.elapsed() < CALLBACK_TIMEOUT).await
}
