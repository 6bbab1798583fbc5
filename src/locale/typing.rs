//! Reading what people type, on whichever keyboard they have.

use std::time::Duration;

use super::{Lang, t};

/// Lower case, without the invisible characters that come with pasting, and with single spaces.
pub fn tidy(typed: &str) -> String {
    let visible: String =
        typed.chars().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}')).collect();
    visible.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Turns lower-case Cyrillic letters into the Latin ones that they (or their capitals) look like.
pub fn latinise(typed: &str) -> String {
    const CYRILLIC: &str = "авсеёніјкморѕхутԁ";
    const LATIN: &str = "abceehijkmopsxytd";
    let latin = |letter| CYRILLIC.chars().zip(LATIN.chars()).find(|&(cyrillic, _)| cyrillic == letter);
    typed.chars().map(|letter| latin(letter).map_or(letter, |(_, latin)| latin)).collect()
}

/// Whether `word` is among the comma-separated words of the message `key`, in any language.
pub fn is_word(word: &str, key: &str) -> bool {
    Lang::all().iter().any(|lang| t!(lang, key).split(',').any(|known| known.trim() == word))
}

/// Whether it says "off", in any language.
pub fn is_off(typed: &str) -> bool {
    let word = tidy(typed);
    is_word(&word, "typed-off") || is_word(&latinise(&word), "typed-off")
}

/// A length of time such as `90s`, `2 min`, `1,5 h` or `1 day`. A bare number counts minutes.
pub fn duration(typed: &str) -> Option<Duration> {
    const UNITS: [(&str, f64); 4] =
        [("typed-seconds", 1.0), ("typed-minutes", 60.0), ("typed-hours", 3600.0), ("typed-days", 86_400.0)];
    let typed = tidy(typed).replace(',', ".");
    let is_digit = |c: char| c.is_ascii_digit() || c == '.';
    let mut rest = typed.as_str();
    let mut seconds = None;
    while !rest.is_empty() {
        let (number, tail) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
        let (unit, tail) = tail.split_at(tail.find(|c: char| c.is_ascii_digit()).unwrap_or(tail.len()));
        let scale = match unit.trim_matches([' ', '.']) {
            "" if seconds.is_none() => 60.0,
            unit => UNITS.iter().find(|(key, _)| is_word(unit, key) || is_word(&latinise(unit), key))?.1,
        };
        *seconds.get_or_insert(0.0) += number.parse::<f64>().ok()? * scale;
        rest = tail;
    }
    Duration::try_from_secs_f64(seconds?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_read_as_people_write_them() {
        for (typed, seconds) in [
            ("90s", 90),
            ("2m", 120),
            (" 1 Day ", 86_400),
            ("1h 30min", 5400),
            ("1,5 h", 5400),
            ("3", 180),
            ("\u{feff}2 MIN.", 120),
        ] {
            assert_eq!(duration(typed), Some(Duration::from_secs(seconds)), "{typed}");
        }
        for typed in ["", "soon", "-5m", "1..2s", "2 fortnights", "1m 30", &"9".repeat(400)] {
            assert_eq!(duration(typed), None, "{typed}");
        }
    }

    #[test]
    fn cyrillic_look_alikes_become_latin() {
        assert_eq!(latinise(&tidy(" С4  В2 е1")), "c4 b2 e1");
    }
}
