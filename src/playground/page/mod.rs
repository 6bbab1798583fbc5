//! Serves the web page: its files, what a user sees, and what they do.

mod acts;
mod files;
mod setting;
mod trouble;
mod view;

use axum::routing::{get, post};
use axum::{Extension, Router};

use super::stand_in::StandIn;
use super::uploads;

pub fn routes() -> Router<StandIn> {
    Router::new()
        .route("/", get(files::asset))
        .route("/{file}", get(files::asset))
        .route("/attachments/{channel}/{message}/{attachment}", get(files::attachment))
        .route("/uploads/{file}", get(uploads::serve).post(uploads::take))
        .route("/page/view", post(view::next))
        .route("/page/act", post(acts::perform))
        .layer(Extension(view::ReadMarks::default()))
}
