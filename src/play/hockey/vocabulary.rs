//! The words of typed orders, from every language, and cutting a text into them.

use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

use super::errors::Misread;
use super::order::Verb;
use crate::games::Side;
use crate::games::hockey::{Direction, Figure, Formation, Point};
use crate::locale::typing::{latinise, tidy};
use crate::locale::{Lang, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Word {
    Verb(Verb),
    Way(Direction),
    Side(Side),
    Formation(Formation),
    Goalie,
    All,
    /// Makes the `e2` that follows a point.
    To,
    Place,
    Cancel,
    Filler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Word(Word),
    Number(u8),
    Point(Point),
    /// `e2`: east 2, or that point.
    Either(Direction, u8, Point),
}

/// Each word with its name, for which the message `hockey-word-<name>` lists the spellings.
fn words() -> impl Iterator<Item = (&'static str, Word)> {
    let verbs = Verb::VARIANTS.iter().map(|&verb| (verb.into(), Word::Verb(verb)));
    let ways = Direction::ALL.map(|dir| (dir.id(), Word::Way(dir)));
    let sides = Side::BOTH.map(|side| (side.id(), Word::Side(side)));
    let formations = Formation::ALL.map(|it| (it.id(), Word::Formation(it)));
    let others = [Word::Goalie, Word::All, Word::To, Word::Place, Word::Cancel, Word::Filler];
    verbs.chain(ways).chain(sides).chain(formations).chain(others.map(|word| (word.into(), word)))
}

/// Clockwise from north, like [`Direction::ALL`].
const ARROWS: [&str; 8] = ["↑⬆", "↗⬈", "→➡⮕", "↘⬊", "↓⬇", "↙⬋", "←⬅", "↖⬉"];

/// English first, so that its meaning wins where two languages share a spelling.
static SPELLINGS: LazyLock<Vec<(Lang, String, Word)>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for &lang in Lang::all() {
        for (name, word) in words() {
            let spellings = t!(lang, &format!("hockey-word-{name}"));
            all.extend(spellings.split(',').map(|spelling| (lang, tidy(spelling), word)));
        }
    }
    for (arrows, dir) in ARROWS.into_iter().zip(Direction::ALL) {
        all.extend(arrows.chars().map(|arrow| (Lang::default(), arrow.to_string(), Word::Way(dir))));
    }
    all
});

impl Word {
    fn read(typed: &str) -> Option<Word> {
        let find =
            |typed: &str| SPELLINGS.iter().find(|(_, spelling, _)| spelling == typed).map(|entry| entry.2);
        find(typed).or_else(|| find(&latinise(typed)))
    }

    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        SPELLINGS.iter().filter(move |entry| entry.2 == self).map(|entry| entry.1.as_str())
    }

    /// The spelling that autocomplete writes.
    pub fn spelling(self, lang: Lang) -> &'static str {
        SPELLINGS.iter().find(|entry| (entry.0, entry.2) == (lang, self)).map_or("", |entry| &entry.1)
    }
}

pub fn tokens(text: &str) -> Result<Vec<Token>, Misread> {
    let text = tidy(text).replace("->", "→").replace("<-", "←");
    let mut rest = text.as_str();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let (letters, tail) = rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
        let (digits, tail) = tail.split_at(tail.find(|c: char| !c.is_ascii_digit()).unwrap_or(tail.len()));
        if tail.len() < rest.len() {
            read(letters, digits, &mut tokens)?;
            rest = tail;
        } else {
            let (sign, tail) = rest.split_at(first.len_utf8());
            let stands_alone = text[..text.len() - rest.len()].chars().next_back().is_none_or(|c| c == ' ');
            if "()".contains(first) {
                return Err(Misread::LoneBracket);
            }
            if "-–—−".contains(first) && stands_alone && tail.starts_with(|c: char| c.is_ascii_digit())
            {
                return Err(Misread::Negative);
            }
            if !" ,;.:!-–—#№`'\"“”«»".contains(first) {
                read(sign, "", &mut tokens)?;
            }
            rest = tail;
        }
    }
    tokens.retain(|&token| token != Token::Word(Word::Filler));
    Ok(tokens)
}

/// Letters and the digits that cling to them: `pass`, `4`, `se2`, `g13`, `red5`.
fn read(letters: &str, digits: &str, tokens: &mut Vec<Token>) -> Result<(), Misread> {
    let whole = format!("{letters}{digits}");
    let number = (!digits.is_empty()).then(|| digits.parse().unwrap_or(u8::MAX));
    match (Word::read(letters), number, latinise(&whole).parse::<Point>().ok()) {
        (Some(Word::Way(dir)), Some(distance), Some(point)) => {
            tokens.push(Token::Either(dir, distance, point))
        }
        (.., Some(point)) => tokens.push(Token::Point(point)),
        (None | Some(Word::Goalie), Some(_), _) if letters.chars().count() == 1 => {
            return Err(Misread::NoSuchPoint(whole));
        }
        (None, ..) if !letters.is_empty() => {
            // Records spell a goalie as one word.
            let goalie: Figure = whole.parse().map_err(|_| Misread::UnknownWord(whole))?;
            tokens.extend([Word::Side(goalie.side()), Word::Goalie].map(Token::Word));
        }
        (word, ..) => tokens.extend(word.map(Token::Word).into_iter().chain(number.map(Token::Number))),
    }
    Ok(())
}
