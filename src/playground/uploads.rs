//! Files that users attach to commands. A typed line names one as `file:set.toml`.

use axum::body::Bytes;
use axum::extract::{Path, State as Shared};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde_json::{Value, json};
use serenity::all::AttachmentId;

use super::message::Attachment;
use super::stand_in::StandIn;
use super::state::State;

const KEPT: usize = 20;

impl StandIn {
    /// Makes a file ready for a command to name.
    pub fn upload(&self, filename: &str, bytes: impl Into<Bytes>) {
        let (mut state, bytes) = (self.state(), bytes.into());
        let id = AttachmentId::new(state.next_snowflake());
        state.uploads.push_front(Attachment {
            id,
            filename: filename.to_owned(),
            alt_text: None,
            size: bytes.len(),
            bytes,
        });
        state.uploads.truncate(KEPT);
    }

    /// Commands still announce the newest upload as it was, but its address gives these bytes.
    pub fn swap_upload(&self, bytes: impl Into<Bytes>) {
        if let Some(file) = self.state().uploads.front_mut() {
            file.bytes = bytes.into();
        }
    }
}

/// The option's value, for the newest file of that name.
pub fn resolve(state: &State, filename: &str, resolved: &mut Value) -> Option<Value> {
    let file = state.uploads.iter().find(|file| file.filename == filename)?;
    let url = format!("http://{}/uploads/{}", state.address, file.id);
    resolved["attachments"][file.id.to_string()] = json!({ "id": file.id, "filename": file.filename, "size": file.size, "url": url, "proxy_url": url, "ephemeral": true });
    Some(json!(file.id))
}

pub async fn take(Shared(stand_in): Shared<StandIn>, Path(filename): Path<String>, bytes: Bytes) {
    stand_in.upload(&filename, bytes);
}

pub async fn serve(
    Shared(stand_in): Shared<StandIn>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, StatusCode> {
    let file = stand_in.state().uploads.iter().find(|file| file.id.to_string() == id).cloned();
    let headers =
        [(header::CONTENT_TYPE, "application/octet-stream"), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
    Ok((headers, file.ok_or(StatusCode::NOT_FOUND)?.bytes))
}
