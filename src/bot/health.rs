//! The optional endpoint that tells how the bot is doing: `/health` and `/metrics`.

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use super::interaction::App;

pub async fn serve(app: App, listener: TcpListener) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!(%address, "serving /health and /metrics");
    }
    let routes =
        axum::Router::new().route("/health", get(health)).route("/metrics", get(metrics)).with_state(app);
    if let Err(error) = axum::serve(listener, routes).await {
        tracing::error!(%error, "the health endpoint stopped");
    }
}

async fn health(State(app): State<App>) -> (StatusCode, &'static str) {
    if !app.referee.clock.is_running() {
        (StatusCode::SERVICE_UNAVAILABLE, "the gateway is down\n")
    } else if app.referee.beat().await.is_err() {
        (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be written\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let busy_lanes = ConstGauge::new(app.delivery.busy_lanes() as i64);
    let gateway_up = ConstGauge::new(i64::from(app.referee.clock.is_running()));
    let mut registry = Registry::with_prefix("faceoff");
    registry.register("interaction_seconds", "From an interaction to its last message", app.timings.clone());
    registry.register("discord_requests", "Requests to Discord", app.discord.requests.clone());
    registry.register("log_entries", "Actions and table events committed", app.referee.entries.clone());
    registry.register("busy_lanes", "Destinations with messages waiting", busy_lanes);
    registry.register("gateway_up", "Whether every shard is connected", gateway_up);
    let mut text = String::new();
    // Writing to a `String` cannot fail.
    let _ = prometheus_client::encoding::text::encode(&mut text, &registry);
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
