//! A list that may be longer than a message: as many lines as fit, and buttons to the rest.

use crate::bot::discord::markup::subtext;
use crate::bot::discord::{CustomId, MAX_CONTENT, Message, button};
use crate::locale::text::length;
use crate::locale::{Lang, t};

const ROOM_FOR_THE_FOOTER: usize = 60;

pub struct Page {
    pub heading: Option<String>,
    /// One for each entry after the `skipped`. Those that do not fit go to the next page.
    pub lines: Vec<String>,
    pub skipped: usize,
    pub total: usize,
}

impl Page {
    /// More than this many lines are never needed.
    pub const MOST_LINES: usize = 20;

    /// `from` names the page that skips so many entries.
    pub fn message(self, lang: Lang, from: impl Fn(usize) -> CustomId) -> Message {
        let Page { heading, mut lines, skipped, total } = self;
        let mut used = ROOM_FOR_THE_FOOTER + heading.as_deref().map_or(0, length);
        let fits = |line: &&String| {
            used += length(line) + 1;
            used <= MAX_CONTENT
        };
        let fitting = lines.iter().take_while(fits).count();
        lines.truncate(fitting.max(1));
        let last = skipped + lines.len();
        let mut buttons = Vec::new();
        buttons.extend((skipped > 0).then(|| button(from(0), t!(lang, "page-button-first"))));
        buttons.extend((last < total).then(|| button(from(last), t!(lang, "page-button-next"))));
        if !buttons.is_empty() {
            lines.push(subtext(&t!(lang, "page-range", first = skipped + 1, last, total)));
        }
        Message::text(heading.into_iter().chain(lines).collect::<Vec<_>>().join("\n")).with_buttons(buttons)
    }
}
