//! Counting what the bot does, and the optional endpoint that tells it: `/health` and `/metrics`.

use std::time::Duration;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use super::app::App;

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub struct Metrics {
    interactions: Family<Labels<1>, Histogram>,
    requests: Family<Labels<2>, Counter>,
}

impl Default for Metrics {
    fn default() -> Metrics {
        let seconds = || Histogram::new(exponential_buckets(0.005, 2.0, 10));
        Metrics { interactions: Family::new_with_constructor(seconds), requests: Family::default() }
    }
}

impl Metrics {
    pub fn count_interaction(&self, kind: &'static str, took: Duration) {
        self.interactions.get_or_create(&[("kind", kind)]).observe(took.as_secs_f64());
    }

    pub fn count_request(&self, kind: &'static str, succeeded: bool) {
        self.requests
            .get_or_create(&[("kind", kind), ("result", if succeeded { "ok" } else { "failed" })])
            .inc();
    }
}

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
    let gauge = |value: i64| {
        let gauge = Gauge::<i64>::default();
        gauge.set(value);
        gauge
    };
    let mut registry = Registry::with_prefix("faceoff");
    registry.register(
        "interaction_seconds",
        "From an interaction to its last message",
        app.metrics.interactions.clone(),
    );
    registry.register("discord_requests", "Requests to Discord", app.metrics.requests.clone());
    registry.register("log_entries", "Actions and table events committed", app.referee.entries.clone());
    registry.register("busy_lanes", "Destinations with messages waiting", gauge(app.lanes.running() as i64));
    registry.register(
        "gateway_up",
        "Whether every shard is connected",
        gauge(app.referee.clock.is_running().into()),
    );
    let mut text = String::new();
    // Writing to a `String` cannot fail.
    let _ = prometheus_client::encoding::text::encode(&mut text, &registry);
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
