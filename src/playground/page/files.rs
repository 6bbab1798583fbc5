//! The page's embedded files, and the files that the bot has attached.

use axum::extract::{Path, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;
use serenity::all::{AttachmentId, ChannelId, MessageId};

use crate::playground::StandIn;

macro_rules! embed {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../../assets/playground/", $name)))),*] };
}

const ASSETS: &[(&str, &str)] = embed![
    "composer.js",
    "controls.js",
    "element.js",
    "icon.svg",
    "index.html",
    "layout.css",
    "main.js",
    "markdown.js",
    "messages.css",
    "messages.js",
    "navigation.js",
    "session.js",
    "suggestions.js",
    "time.js",
    "trouble.js"
];

/// The page runs only its own scripts, talks only to its own origin, and cannot be framed.
const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn asset(uri: Uri) -> Result<impl IntoResponse, StatusCode> {
    let wanted = if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') };
    let (name, text) = ASSETS.iter().find(|(name, _)| *name == wanted).ok_or(StatusCode::NOT_FOUND)?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    Ok((headers, *text))
}

pub async fn attachment(
    State(stand_in): State<StandIn>,
    Path((channel, message, id)): Path<(String, String, String)>,
) -> Result<impl IntoResponse, StatusCode> {
    let find = || {
        let message =
            stand_in.message(channel.parse::<ChannelId>().ok()?, message.parse::<MessageId>().ok()?)?;
        let id = id.parse::<AttachmentId>().ok()?;
        message.attachments.into_iter().find(|file| file.id == id)
    };
    let file = find().ok_or(StatusCode::NOT_FOUND)?;
    // Anything but a picture is a download, so that no attachment can run as part of the page.
    let kind = match file.filename.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "application/octet-stream",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "private, max-age=86400, immutable"),
    ];
    Ok((headers, file.bytes))
}
