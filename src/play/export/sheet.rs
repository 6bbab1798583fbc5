//! CSV that a spreadsheet opens as it is meant.

use csv::{Terminator, WriterBuilder};

use crate::locale::text::plain;

/// Without it, Excel reads Cyrillic in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn csv<const N: usize>(headings: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> Vec<u8> {
    let mut writer =
        WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut lines = std::iter::once(headings.map(str::to_owned)).chain(rows);
    lines.try_for_each(|line| writer.write_record(line)).expect("memory takes every write");
    writer.into_inner().expect("memory takes every write")
}

/// A cell that stays text. An apostrophe goes before what would be read as a formula, a number or a date.
pub fn text(words: &str) -> String {
    let guarded = |part: &str| {
        let shown = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = shown.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let is_number = part.contains(|c: char| c.is_ascii_digit()) && !part.contains(char::is_alphabetic);
        if is_formula || is_number { format!("'{part}") } else { part.to_owned() }
    };
    // Where the comma is the decimal sign, a spreadsheet starts a new cell at each semicolon.
    plain(words).split(';').map(guarded).collect::<Vec<_>>().join(";")
}

/// Empty for `None`.
pub fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_becomes_a_formula_or_a_number() {
        for (name, cell) in [
            ("Оля", "Оля"),
            ("42nd Street", "42nd Street"),
            ("=HYPERLINK(\"x\")", "'=HYPERLINK(\"x\")"),
            ("\t@SUM(A1)", "'@SUM(A1)"),
            ("-2+3", "'-2+3"),
            ("＋cmd", "'＋cmd"),
            ("a; =cmd", "a;' =cmd"),
            ("007", "'007"),
            ("1/2", "'1/2"),
            ("a\r\n=b", "a  =b"),
        ] {
            assert_eq!(text(name), cell);
        }
    }

    #[test]
    fn a_file_has_a_byte_order_mark_quotes_and_crlf() {
        let bytes = csv(["name", "id"], [["Ґава, \"the\"".to_owned(), "1".to_owned()]]);
        assert_eq!(String::from_utf8(bytes).unwrap(), "\u{feff}name,id\r\n\"Ґава, \"\"the\"\"\",1\r\n");
    }
}
