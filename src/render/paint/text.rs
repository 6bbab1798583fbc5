//! Words in pictures: measured, shrunk to fit, and set in the embedded font.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, PxScale};
use unicode_normalization::UnicodeNormalization;

use super::palette::FULL_COVER;
use super::sheet::Stencil;
use super::{Area, Frame, Ink, Shape, Xy, xy};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../assets/fonts/DejaVuSans-Bold.ttf"))
        .expect("the embedded font is a font")
});

const UNITS_PER_EM: f32 = 2048.0;
/// A capital's height as a share of the size.
const CAPITAL: f32 = 0.73;
/// Stands for a stretch of letters that the font lacks.
const UNKNOWN: char = '□';
/// More than any line has room for.
const MOST_LETTERS: usize = 200;

/// One line of text. It is placed by the middle of its capitals' height.
#[derive(Clone, Debug)]
pub struct Text {
    letters: Vec<char>,
    size: i32,
    ink: Ink,
}

impl Text {
    pub fn new(words: impl AsRef<str>, size: i32, ink: Ink) -> Text {
        let mut letters: Vec<char> =
            words.as_ref().chars().filter_map(printable).take(MOST_LETTERS).collect();
        letters.dedup_by(|next, last| next == last && matches!(*last, UNKNOWN | ' '));
        Text { letters, size, ink }
    }

    /// Shrinks the text by up to a third, and then shortens it, until it is at most `width` wide.
    pub fn within(mut self, width: i32) -> Text {
        if self.width() > width {
            self.size = (self.size * width / self.width().max(1)).max(self.size * 2 / 3);
        }
        while self.width() > width + 1 && self.letters.len() > 1 {
            self.letters.truncate(self.letters.len() - 2);
            self.letters.push('…');
        }
        self
    }

    /// Shrinks the text as far as it takes, for a number, of which no part may be lost.
    pub fn whole_within(mut self, width: i32) -> Text {
        self.size = self.size.min(self.size * width / self.width().max(1));
        self
    }

    pub fn width(&self) -> i32 {
        self.layout().last().map_or(0, |(_, _, end)| end.round() as i32)
    }

    pub fn starting_at(&self, frame: &mut Frame, at: Xy) {
        let baseline = at.y + (self.size as f32 * CAPITAL / 2.0).round() as i32;
        for (letter, start, _) in self.layout() {
            let shape = Shape::Letter { letter, size: self.size };
            frame.stamp(shape, xy(at.x + start.round() as i32, baseline), self.ink);
        }
    }

    pub fn centred_on(&self, frame: &mut Frame, at: Xy) {
        self.starting_at(frame, at - xy(self.width() / 2, 0));
    }

    pub fn ending_at(&self, frame: &mut Frame, at: Xy) {
        self.starting_at(frame, at - xy(self.width(), 0));
    }

    /// Centres the text on a pill of its own size.
    pub fn on_pill(&self, frame: &mut Frame, at: Xy, ground: Ink) {
        let height = self.size * 13 / 10;
        frame.panel(Area::around(at, (self.width() + height / 2).max(height), height), height / 2, ground);
        self.centred_on(frame, at);
    }

    /// Centres the text in `area`, broken into lines at the largest size, up to its own, that fits.
    pub fn wrapped_in(mut self, frame: &mut Frame, area: Area) {
        let leading = |size: i32| size * 6 / 5;
        let fits = |line: &Text| line.width() <= area.width();
        let smallest = self.size * 2 / 3;
        let mut lines = self.lines(area.width());
        while self.size > smallest
            && (lines.len() as i32 * leading(self.size) > area.height() || !lines.iter().all(fits))
        {
            self.size -= 2;
            lines = self.lines(area.width());
        }
        let first = area.centre() - xy(0, (lines.len() as i32 - 1) * leading(self.size) / 2);
        for (line, row) in lines.into_iter().zip(0..) {
            line.within(area.width()).centred_on(frame, first + xy(0, row * leading(self.size)));
        }
    }

    fn lines(&self, width: i32) -> Vec<Text> {
        let mut lines: Vec<Text> = Vec::new();
        for word in self.letters.split(|&letter| letter == ' ') {
            if let Some(line) = lines.last_mut() {
                let longer = Text { letters: [&line.letters[..], &[' '], word].concat(), ..*self };
                if longer.width() <= width {
                    *line = longer;
                    continue;
                }
            }
            lines.push(Text { letters: word.to_vec(), ..*self });
        }
        lines
    }

    /// Each letter, with where it starts and ends.
    fn layout(&self) -> impl Iterator<Item = (char, f32, f32)> {
        let scale = self.size as f32 / UNITS_PER_EM;
        self.letters.iter().scan((0.0, None), move |(pen, previous), &letter| {
            let glyph = FONT.glyph_id(letter);
            let start = *pen + previous.map_or(0.0, |previous| FONT.kern_unscaled(previous, glyph)) * scale;
            *pen = start + FONT.h_advance_unscaled(glyph) * scale;
            *previous = Some(glyph);
            Some((letter, start, *pen))
        })
    }
}

/// Whether a name can be read once it is drawn. Text is set left to right, with no letters joined.
pub fn is_legible(name: &str) -> bool {
    let right_to_left =
        |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    let is_lost = |letter: char| {
        letter.is_alphabetic() && (printable(letter) == Some(UNKNOWN) || right_to_left(letter))
    };
    !name.chars().any(is_lost)
        && name.chars().filter_map(printable).any(|shown| !matches!(shown, UNKNOWN | ' '))
}

/// What to print for a character of someone's name, if anything.
fn printable(letter: char) -> Option<char> {
    let is_in_font = |letter: &char| FONT.glyph_id(*letter).0 != 0;
    let folded = || letter.nfkd().next().filter(is_in_font).or(Some(UNKNOWN));
    match u32::from(letter) {
        _ if letter.is_whitespace() => Some(' '),
        _ if letter.is_control() => None,
        // Soft hyphens, combining marks, joiners, direction marks and variation selectors take no room.
        0xad | 0x300..=0x36f | 0x483..=0x489 | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f => None,
        0xfe00..=0xfe0f | 0xfeff => None,
        // Names are often spelt in mathematical or full-width letters, for show.
        0x1d400..=0x1d6a3 | 0xff01..=0xff5e => folded(),
        _ => Some(letter).filter(is_in_font).or_else(folded),
    }
}

pub(super) fn stencil(letter: char, size: i32) -> Stencil {
    let scale = PxScale::from(size as f32 * FONT.height_unscaled() / UNITS_PER_EM);
    let mut stencil = Stencil::default();
    if let Some(outline) = FONT.outline_glyph(FONT.glyph_id(letter).with_scale(scale)) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            let at = xy(corner.x as i32 + x as i32, corner.y as i32 + y as i32);
            stencil.push(at, (cover.min(1.0) * f32::from(FULL_COVER)).round() as u8);
        });
    }
    stencil
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printed(words: &str) -> String {
        Text::new(words, 30, Ink::White).letters.into_iter().collect()
    }

    #[test]
    fn the_font_has_the_alphabets_and_the_signs_that_pictures_use() {
        let words = "Zoë Łukasz Νίκος Ґіїє’ Ёъ № ½ − ✓ …";
        assert_eq!(printed(words), words);
    }

    #[test]
    fn odd_letters_are_made_plain_or_replaced() {
        assert_eq!(printed("𝓙𝓸𝓱𝓷\n\tＤｏｅ"), "John Doe");
        assert_eq!(printed("\u{202e}a\u{301}\u{200d}b\0"), "ab");
        assert_eq!(printed("山田太郎 7"), "□ 7");
        assert_eq!(printed("Ⓐⓝⓝ"), "Ann");
    }

    #[test]
    fn a_name_is_legible_if_it_loses_no_letter() {
        for name in ["Ann", "Оля", "𝓙𝓸𝓱𝓷", "Ann 🦊", "42"] {
            assert!(is_legible(name), "{name}");
        }
        for name in ["山田", "김하늘", "สมชาย", "अनु", "山田 7", "שלום", "علي", "🦊🦊", "\u{2066}"]
        {
            assert!(!is_legible(name), "{name}");
        }
    }

    #[test]
    fn long_text_shrinks_before_it_is_cut() {
        let text = Text::new("Олександра Ковальчук", 30, Ink::White);
        let shrunk = text.clone().within(300);
        let cut = text.clone().within(150);
        assert!(shrunk.size < text.size && shrunk.letters == text.letters && shrunk.width() <= 301);
        let number = Text::new("−20", 68, Ink::White).whole_within(64);
        assert!(number.letters.len() == 3 && number.width() <= 65);
        assert!(cut.letters.ends_with(&['…']) && cut.width() <= 151);
    }
}
