//! The stand-in, tested against serenity's own client and models.

mod gateway;
mod guard;
mod interactions;
mod messages;
mod trouble;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Message as Frame;
use serde_json::{Value, json};
use serenity::all::{Event, GatewayEvent, Http, HttpBuilder, HttpError, Interaction};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use super::*;

/// A stand-in with a bot whose every step the test takes itself.
struct Bench {
    discord: StandIn,
    http: Arc<Http>,
    line: Line,
    ann: UserId,
    ben: UserId,
    general: ChannelId,
}

/// A gateway connection without the network.
struct Line(UnboundedReceiver<Frame>);

impl Line {
    /// The error is the close code.
    fn open(discord: &StandIn, op: u8, data: Value) -> Result<Self, u16> {
        let (socket, frames) = unbounded_channel();
        match discord.change(|state| state.hear(&json!({ "op": op, "d": data }).to_string(), &socket)) {
            Err(Frame::Close(Some(frame))) => Err(frame.code),
            _ => Ok(Self(frames)),
        }
    }

    fn identify(discord: &StandIn, shard: [u16; 2]) -> Result<Self, u16> {
        Self::open(discord, 2, json!({ "token": discord.token(), "intents": 1, "shard": shard }))
    }

    async fn next(&mut self) -> GatewayEvent {
        serde_json::from_str(self.0.recv().await.unwrap().to_text().unwrap()).unwrap()
    }

    async fn event(&mut self) -> Event {
        match self.next().await {
            GatewayEvent::Dispatch(_, Event::Unknown(dropped)) => panic!("serenity would drop {dropped:?}"),
            GatewayEvent::Dispatch(_, event) => event,
            other => panic!("not an event: {other:?}"),
        }
    }

    async fn interaction(&mut self) -> Interaction {
        loop {
            if let Event::InteractionCreate(event) = self.event().await {
                return event.interaction;
            }
        }
    }
}

impl Bench {
    async fn start() -> Self {
        Self::with(Options { ack_deadline: Duration::from_secs(60), ..Options::default() }).await
    }

    async fn with(options: Options) -> Self {
        let discord = StandIn::start(options).await.unwrap();
        let http = Arc::new(http(&discord, &discord.token()));
        http.create_global_commands(&commands()).await.unwrap();
        let line = Line::identify(&discord, [0, 1]).unwrap();
        let Defaults { players: [ann, ben, ..], general, .. } = *discord.defaults();
        Self { discord, http, line, ann, ben, general }
    }

    async fn post(&self, channel: ChannelId, body: Value) -> serenity::Result<serenity::all::Message> {
        self.http.send_message(channel, Vec::new(), &body).await
    }

    fn last(&self, channel: ChannelId) -> Message {
        self.discord.messages(channel, self.ann).pop().unwrap()
    }
}

fn http(discord: &StandIn, token: &str) -> Http {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let http = HttpBuilder::new(token).client(client).proxy(discord.api_url()).ratelimiter_disabled(true);
    http.application_id(discord.bot_id().get().into()).build()
}

fn commands() -> Value {
    let option = |kind: u8, name: &str| json!({ "type": kind, "name": name, "description": "An option" });
    let options = [
        option(6, "opponent"),
        option(8, "role"),
        option(7, "where"),
        option(5, "rated"),
        json!({ "type": 3, "name": "orders", "description": "Orders", "autocomplete": true }),
        json!({ "type": 4, "name": "level", "description": "Level", "choices": [{ "name": "Easy", "value": 7 }] }),
    ];
    json!([{
        "name": "game", "description": "A game", "name_localizations": { "uk": "гра" },
        "options": [{ "type": 1, "name": "new", "description": "A new one", "options": options }],
    }])
}

fn buttons(ids: &[&str]) -> Value {
    let buttons = ids.iter().map(|id| json!({ "type": 2, "style": 1, "label": id, "custom_id": id }));
    json!({ "type": 1, "components": Value::from_iter(buttons) })
}

/// Discord's code for a refused request, or the status if it gave none.
#[track_caller]
fn code<T: std::fmt::Debug>(result: serenity::Result<T>) -> isize {
    match result {
        Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(reply))) if reply.error.code > 0 => {
            reply.error.code
        }
        Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(reply))) => {
            reply.status_code.as_u16() as isize
        }
        other => panic!("not refused: {other:?}"),
    }
}
