//! A page's WebSocket, which is never waited for.

use axum::extract::ws::{Message, WebSocket};
use serde_json::Value;
use tokio::time::timeout;

use super::limits::SENDING_TIME;

pub struct Socket(pub WebSocket);

/// The connection is lost, or is to be dropped.
pub struct Gone;

impl Socket {
    pub async fn say(&mut self, message: Value) -> Result<(), Gone> {
        self.send(Message::text(message.to_string())).await
    }

    pub async fn send(&mut self, message: Message) -> Result<(), Gone> {
        timeout(SENDING_TIME, self.0.send(message)).await.or(Err(Gone))?.or(Err(Gone))
    }

    /// `None` for a ping or a pong.
    pub async fn hear(&mut self) -> Result<Option<String>, Gone> {
        match self.0.recv().await {
            Some(Ok(Message::Text(text))) => Ok(Some(text.as_str().to_owned())),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
            _ => Err(Gone),
        }
    }
}
