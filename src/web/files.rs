//! The page's embedded files, and the headers that fence it in.

use axum::http::{HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::words;
use crate::locale::Lang;

macro_rules! embed {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../assets/live/", $name)))),*] };
}

pub const INDEX: &str = include_str!("../../assets/live/index.html");

/// Tells the page from any other, whichever release serves it.
pub const MARK: &str = r#"content="Faceoff live board""#;

pub const FILES: &[(&str, &str)] = embed![
    "around.js",
    "battle.js",
    "board.css",
    "connection.js",
    "element.js",
    "ice.js",
    "icon.svg",
    "line-up.js",
    "main.js",
    "motion.js",
    "page.css",
    "replay.js",
    "rink.js",
    "star-map.js",
    "targets.js"
];

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 6] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-cache"),
    (HeaderName::from_static("x-robots-tag"), "noindex"),
    // A connection without a key has only seconds, so none is left for another request to be cut off in.
    (header::CONNECTION, "close"),
];

/// `name` is the path from the page's own folder.
pub fn serve(name: &str) -> Response {
    let (kind, body) = match FILES.iter().find(|(known, _)| *known == name) {
        Some(&(_, text)) if name.ends_with(".css") => ("text/css; charset=utf-8", text.into_response()),
        Some(&(_, text)) if name.ends_with(".svg") => ("image/svg+xml", text.into_response()),
        Some(&(_, text)) => ("text/javascript; charset=utf-8", text.into_response()),
        None if name.is_empty() => ("text/html; charset=utf-8", INDEX.into_response()),
        None => match name.strip_prefix("words/") {
            Some(locale) => (
                "application/json",
                words::of_the_page(Lang::choose(None, locale)).to_string().into_response(),
            ),
            None => return refuse(StatusCode::NOT_FOUND),
        },
    };
    (HEADERS, [(header::CONTENT_TYPE, kind)], body).into_response()
}

pub fn refuse(status: StatusCode) -> Response {
    (status, HEADERS).into_response()
}
