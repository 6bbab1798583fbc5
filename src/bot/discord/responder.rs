//! Answering one interaction. Discord takes one acknowledgement, and what may follow depends on which.

use std::time::{Duration, Instant};

use backon::{ConstantBuilder, Retryable};
use serde_json::{Value, json};
use serenity::all::{CreateAttachment, InteractionId};
use tokio::sync::Mutex;

use super::{Discord, Fault, MessageId};
use crate::bot::message::Message;

const EPHEMERAL: u64 = 1 << 6;
/// A callback that takes longer has missed Discord's three seconds, or lost its reply.
const CALLBACK_TIMEOUT: Duration = Duration::from_secs(4);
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
    stage: Mutex<Stage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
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
    pub fn new(discord: Discord, id: InteractionId, token: String, has_source: bool) -> Responder {
        Responder { discord, id, token, has_source, stage: Mutex::new(Stage::Unanswered) }
    }

    /// Acknowledges without showing anything yet, unless that is done.
    pub async fn defer(&self) {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Unanswered {
            // A failure is in `stage`, where whatever comes next will find it.
            let _ = self.defer_now(&mut stage).await;
        }
    }

    /// Whether the user of a command is still waiting to see anything.
    pub async fn owes_a_reply(&self) -> bool {
        !self.has_source && matches!(*self.stage.lock().await, Stage::Unanswered | Stage::Thinking)
    }

    pub async fn reply_privately(&self, message: &Message) -> Result<(), Fault> {
        let mut stage = self.stage.lock().await;
        let (mut body, uploads) = message.body();
        if *stage == Stage::Thinking {
            *stage = Stage::Replied;
            return self.edit_original(body, uploads).await;
        }
        body["flags"] = EPHEMERAL.into();
        match *stage {
            Stage::Unanswered => self.acknowledge(&mut stage, Callback::Reply, Some(body), uploads).await,
            Stage::Lost => Err(Fault::Spent),
            _ => self.follow_up(body, uploads).await.map(drop),
        }
    }

    /// Edits the message that was clicked.
    pub async fn update(&self, message: &Message) -> Result<(), Fault> {
        let mut stage = self.stage.lock().await;
        let (body, uploads) = message.body();
        match *stage {
            Stage::Unanswered if self.has_source => {
                self.acknowledge(&mut stage, Callback::Update, Some(body), uploads).await
            }
            Stage::Updated => self.edit_original(body, uploads).await,
            _ => Err(Fault::Spent),
        }
    }

    /// Edits the reply that acknowledged the interaction.
    pub async fn revise(&self, message: &Message) -> Result<(), Fault> {
        let (body, uploads) = message.body();
        match *self.stage.lock().await {
            Stage::Replied => self.edit_original(body, uploads).await,
            _ => Err(Fault::Spent),
        }
    }

    /// Posts a message for everyone in the interaction's channel.
    pub async fn post(&self, message: &Message) -> Result<MessageId, Fault> {
        let mut stage = self.stage.lock().await;
        let (body, uploads) = message.body();
        match *stage {
            Stage::Unanswered if !self.has_source => {
                self.acknowledge(&mut stage, Callback::Reply, Some(body), uploads).await?;
                return self.original().await;
            }
            Stage::Unanswered => self.defer_now(&mut stage).await?,
            // The first follow-up would replace the private "thinking…", and stay private.
            Stage::Thinking | Stage::Lost => return Err(Fault::Spent),
            Stage::Updated | Stage::Replied => {}
        }
        self.follow_up(body, uploads).await
    }

    async fn defer_now(&self, stage: &mut Stage) -> Result<(), Fault> {
        if self.has_source {
            self.acknowledge(stage, Callback::DeferUpdate, None, Vec::new()).await
        } else {
            self.acknowledge(stage, Callback::DeferReply, Some(json!({ "flags": EPHEMERAL })), Vec::new())
                .await
        }
    }

    async fn acknowledge(
        &self,
        stage: &mut Stage,
        callback: Callback,
        data: Option<Value>,
        uploads: Vec<CreateAttachment>,
    ) -> Result<(), Fault> {
        let mut body = json!({ "type": callback as u8 });
        if let Some(data) = data {
            body["data"] = data;
        }
        let attempt = || async {
            let http = &self.discord.interactions;
            let sent = http.create_interaction_response(self.id, &self.token, &body, uploads.clone()).await;
            self.discord.tally("callback", sent)
        };
        let sent = tokio::time::timeout(CALLBACK_TIMEOUT, insist(attempt)).await;
        match sent.unwrap_or_else(|_| Err(Fault::Passing("timed out".into()))) {
            // Only an earlier attempt, whose reply was lost, can have acknowledged it.
            Ok(()) | Err(Fault::Acknowledged) => {}
            Err(fault) => {
                // A refusal of this answer, as in an archived thread, leaves room for another.
                if fault.is_passing() || fault == Fault::Spent {
                    *stage = Stage::Lost;
                }
                return Err(fault);
            }
        }
        *stage = match callback {
            Callback::Reply => Stage::Replied,
            Callback::DeferReply => Stage::Thinking,
            Callback::DeferUpdate | Callback::Update => Stage::Updated,
        };
        Ok(())
    }

    async fn original(&self) -> Result<MessageId, Fault> {
        let attempt = || async {
            let original = self.discord.interactions.get_original_interaction_response(&self.token).await;
            self.discord.tally("original", original)
        };
        insist(attempt).await.map(MessageId::from)
    }

    async fn edit_original(&self, body: Value, uploads: Vec<CreateAttachment>) -> Result<(), Fault> {
        let attempt = || async {
            let http = &self.discord.interactions;
            let edited = http.edit_original_interaction_response(&self.token, &body, uploads.clone()).await;
            self.discord.tally("original", edited)
        };
        insist(attempt).await.map(drop)
    }

    async fn follow_up(&self, body: Value, uploads: Vec<CreateAttachment>) -> Result<MessageId, Fault> {
        let posted = self.discord.interactions.create_followup_message(&self.token, &body, uploads).await;
        self.discord.tally("follow_up", posted).map(MessageId::from)
    }
}

/// Repeats a request that failed quickly, and that does no harm if it takes effect twice.
async fn insist<T, F: Future<Output = Result<T, Fault>>>(attempt: impl FnMut() -> F) -> Result<T, Fault> {
    let began = Instant::now();
    attempt.retry(QUICK_RETRIES).when(|fault| fault.is_passing() && began.elapsed() < CALLBACK_TIMEOUT).await
}
