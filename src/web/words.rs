//! The words that the page has of its own, and refusals as they read there.

use serde_json::Value;

use crate::locale::text::plain;
use crate::locale::{Lang, t};
use crate::play::Problem;
use crate::referee::Error;
use crate::table::Refusal;

/// The scripts know each by its key.
pub const OF_THE_PAGE: [&str; 29] = [
    "button-cancel",
    "button-how-to-play",
    "button-text-view",
    "hockey-place-confirm",
    "live-back",
    "live-board",
    "live-chances",
    "live-connecting",
    "live-denied",
    "live-figures",
    "live-lost-tap",
    "live-no-room",
    "live-offline",
    "live-period",
    "live-place-here",
    "live-planning",
    "live-reconnect",
    "live-replaced",
    "live-replay",
    "live-stale",
    "live-takes-face-off",
    "live-time",
    "live-too-fast",
    "live-unsure-tap",
    "live-watching",
    "live-your-move",
    "replay-button-back",
    "replay-button-next",
    "replay-step",
];

pub fn of_the_page(lang: Lang) -> Value {
    // The page fills these two in.
    let words = OF_THE_PAGE.map(|key| (key, t!(lang, key, step = "{step}", steps = "{steps}")));
    words.into_iter().chain([("language", lang.code().to_owned())]).collect()
}

/// Some of Discord's refusals speak of its buttons and commands, or add a line of advice about them.
pub fn refusal(lang: Lang, problem: &Problem) -> String {
    match problem {
        Problem::Lapsed | Problem::Referee(Error::Refused(Refusal::Stale)) => t!(lang, "live-stale"),
        Problem::Referee(Error::Refused(Refusal::Paused)) => t!(lang, "live-paused"),
        Problem::Referee(Error::Refused(Refusal::NotPlaying)) => t!(lang, "live-only-watches"),
        _ => problem.words(lang, plain).lines().next().unwrap_or_default().to_owned(),
    }
}
