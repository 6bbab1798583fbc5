//! Fitting text, users' own above all, into a limited space.

/// At most `limit` characters as Discord counts them at its strictest, in UTF-16 units.
pub fn clip(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut room = limit.saturating_sub(1);
    let fits = |c: &char| room.checked_sub(c.len_utf16()).map(|left| room = left).is_some();
    text.chars().take_while(fits).chain(['…']).collect()
}

/// As [`clip`] counts.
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

/// As [`plain`], for text that is filled into sentences which go to messages, labels and pages alike, so that
/// nobody can escape it later. Signs of markup become their full-width twins, which pictures draw as typed.
pub fn inert(text: &str) -> String {
    const TO_FULL_WIDTH: u32 = 0xfee0;
    let twin =
        |c: char| char::from_u32(u32::from(c) + TO_FULL_WIDTH).filter(|_| "\\/*_~`|<>#@[]".contains(c));
    plain(text).chars().map(|c| twin(c).unwrap_or(c)).collect()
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
    fn a_right_to_left_name_is_isolated_and_cannot_override() {
        assert_eq!(plain("\u{202e}שלום"), "\u{2068}שלום\u{2069}");
    }

    #[test]
    fn clipping_never_splits_a_character() {
        assert_eq!(clip("😀😀😀", 4), "😀…");
        assert_eq!(clip("абв", 3), "абв");
    }
}
