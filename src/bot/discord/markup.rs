//! Discord's markup: making users' text inert, and writing mentions, links and times.

use crate::games::Side;
use crate::locale::text::plain;
use crate::locale::{self, Lang};
use crate::table::{ChannelId, UserId, Venue, WallTime, Who};

const ZERO_WIDTH_SPACE: char = '\u{200b}';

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

pub fn mentions(users: impl IntoIterator<Item = UserId>) -> String {
    users.into_iter().map(mention).collect::<Vec<_>>().join(", ")
}

pub fn channel_mention(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// A link to where a match's boards go.
pub fn room_url(venue: &Venue) -> String {
    let server = if venue.is_direct { "@me".to_owned() } else { venue.guild.to_string() };
    format!("https://discord.com/channels/{server}/{}", venue.room())
}

/// The shape differs as well as the colour, as in the pictures.
pub fn badge(side: Side) -> &'static str {
    match side {
        Side::Red => "🔴",
        Side::Blue => "🟦",
    }
}

/// "in 2 minutes", in the reader's language, and ticking.
pub fn relative_time(at: WallTime) -> String {
    format!("<t:{}:R>", at.0 / 1000)
}

/// "5 March 2027 19:00", in the reader's language and time zone.
pub fn date_and_time(at: WallTime) -> String {
    format!("<t:{}:f>", at.0 / 1000)
}

/// "05/03/2027", likewise.
pub fn date(at: WallTime) -> String {
    format!("<t:{}:d>", at.0 / 1000)
}

/// Small grey text.
pub fn subtext(line: &str) -> String {
    format!("-# {line}")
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
}
