//! Discord's markup: making users' text inert, and writing mentions, links and times.

use crate::locale::{self, Lang};
use crate::table::{ChannelId, GuildId, UserId, Who};

const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// At most `limit` characters as Discord counts them at its strictest, in UTF-16 units.
pub fn clip(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut room = limit.saturating_sub(1);
    let fits = |c: &char| room.checked_sub(c.len_utf16()).map(|left| room = left).is_some();
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// A user's text on one line, where it cannot reorder its neighbours. For labels, which have no markup.
pub fn plain(text: &str) -> String {
    let steers = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line: String =
        text.chars().filter(|c| !steers(c)).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    if line.contains(right_to_left) {
        format!("\u{2068}{}\u{2069}", line.trim())
    } else {
        line.trim().to_owned()
    }
}

/// A user's text for a message: it shows as typed, and formats, links and mentions nothing.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in plain(text).chars() {
        if "\\*_~`|<>#-[]".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        if c == '@' || c == '/' {
            escaped.push(ZERO_WIDTH_SPACE);
        }
    }
    escaped
}

/// A player's name for a message.
pub fn name(lang: Lang, who: &Who) -> String {
    escape(&locale::table::name(lang, who))
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn channel_mention(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

pub fn channel_url(guild: GuildId, channel: ChannelId) -> String {
    format!("https://discord.com/channels/{guild}/{channel}")
}

/// "in 2 minutes", in the reader's language, and ticking.
pub fn relative_time(unix_seconds: i64) -> String {
    format!("<t:{unix_seconds}:R>")
}

/// Small grey text.
pub fn subtext(line: &str) -> String {
    format!("-# {line}")
}

/// The last of `lines` that fit in `room` characters together.
pub fn last_lines(lines: &[String], mut room: usize) -> &[String] {
    let fits = |line: &&String| room.checked_sub(length(line) + 1).map(|left| room = left).is_some();
    &lines[lines.len() - lines.iter().rev().take_while(fits).count()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_mention_format_or_link() {
        assert_eq!(escape("@everyone"), "@\u{200b}everyone");
        assert_eq!(escape("**<@1>**\n# [a](b)"), "\\*\\*\\<@\u{200b}1\\>\\*\\* \\# \\[a\\](b)");
        assert!(!escape("https://example.com").contains("://"));
    }

    #[test]
    fn a_right_to_left_name_is_isolated_and_cannot_override() {
        assert_eq!(plain("\u{202e}שלום"), "\u{2068}שלום\u{2069}");
    }

    #[test]
    fn clipping_never_splits_a_character() {
        assert_eq!(clip("😀😀😀", 4), "😀…");
        assert_eq!(clip("абв", 3), "абв");
    }
}
