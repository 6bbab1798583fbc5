//! Logs, on standard error.

use std::io::IsTerminal;

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::config::{Config, LogFormat};

pub(super) fn start(config: &Config) {
    // Below warnings, serenity formats whole requests: pictures, hands and interaction tokens. Its
    // HTTP warnings quote paths, and so those tokens too; the bot reports failed requests itself.
    let libraries = config.log_level.min(LevelFilter::WARN);
    let filter = Targets::new()
        .with_target("faceoff", config.log_level)
        .with_target("serenity::gateway", libraries)
        .with_target("serenity::gateway::ws", LevelFilter::OFF);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal());
    let logs = tracing_subscriber::registry().with(filter);
    match config.log_format {
        LogFormat::Text => logs.with(lines).init(),
        LogFormat::Json => logs.with(lines.json().flatten_event(true)).init(),
    }
}
