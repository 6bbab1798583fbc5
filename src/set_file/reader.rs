//! Single values of a set file. Each is read as people spell it, or else noted as a mistake with its line.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::games::capella::{Cell, Flaw, Mistake, Part};
use crate::locale::text::plain;
use crate::locale::typing::{latinise, tidy};

pub type Value<'a> = &'a Spanned<DeValue<'a>>;
pub type Words = &'static [&'static str];

const OTHER_SPELLINGS: [(&str, &str); 4] =
    [("defense", "defence"), ("manoeuvre", "maneuver"), ("manoeuver", "maneuver"), ("maneuvre", "maneuver")];

pub struct Reader {
    line_ends: Vec<usize>,
    found: Vec<(Option<usize>, Mistake)>,
}

/// The known keys of one table.
pub struct Fields<'a> {
    /// What its mistakes are said to be in.
    pub part: Part,
    pub line: Option<usize>,
    values: Vec<(&'static str, Value<'a>)>,
}

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        self.values.iter().find(|(known, _)| *known == key).map(|&(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }
}

impl Reader {
    pub fn new(text: &str) -> Reader {
        Reader { line_ends: text.match_indices('\n').map(|(at, _)| at).collect(), found: Vec::new() }
    }

    pub fn mistakes(mut self) -> Vec<(Option<usize>, Mistake)> {
        self.found.sort_by_key(|(line, _)| *line);
        self.found
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    pub fn line_of(&self, value: Value<'_>) -> Option<usize> {
        Some(self.line_at(value.span().start))
    }

    pub fn note(&mut self, line: Option<usize>, part: Part, flaw: Flaw) {
        self.found.push((line, Mistake { part, flaw }));
    }

    /// What was `read` from the value, or else a mistake there.
    pub fn or_note<T>(&mut self, read: Option<T>, value: Value<'_>, part: Part, flaw: Flaw) -> Option<T> {
        if read.is_none() {
            self.note(self.line_of(value), part, flaw);
        }
        read
    }

    pub fn fields<'a>(&mut self, value: Value<'a>, part: Part, known: Words) -> Option<Fields<'a>> {
        let table = self.or_note(value.get_ref().as_table(), value, part, Flaw::NotATable)?;
        Some(self.fields_of(table, self.line_of(value), part, known))
    }

    pub fn fields_of<'a>(
        &mut self,
        table: &'a DeTable<'a>,
        line: Option<usize>,
        part: Part,
        known: Words,
    ) -> Fields<'a> {
        let mut fields = Fields { part, line, values: Vec::new() };
        for (written, value) in table {
            let line = Some(self.line_at(written.span().start));
            match among(known, written.get_ref()) {
                Some(key) if fields.has(key) => self.note(line, part, Flaw::KeyTwice(key)),
                Some(key) => fields.values.push((key, value)),
                None => {
                    self.note(line, part, Flaw::UnknownKey { written: written.get_ref().to_string(), known })
                }
            }
        }
        fields
    }

    pub fn required<'a>(&mut self, fields: &Fields<'a>, key: &'static str) -> Option<Value<'a>> {
        if !fields.has(key) {
            self.note(fields.line, fields.part, Flaw::MissingKey(key));
        }
        fields.get(key)
    }

    pub fn list<'a>(&mut self, fields: &Fields<'a>, key: &'static str) -> Option<&'a [Spanned<DeValue<'a>>]> {
        let value = self.required(fields, key)?;
        self.or_note(value.get_ref().as_array().map(|list| &list[..]), value, Part::Key(key), Flaw::NotAList)
    }

    pub fn number(&mut self, fields: &Fields<'_>, key: &'static str) -> Option<i64> {
        let value = self.required(fields, key)?;
        let whole = |digits: &str| {
            digits.trim().parse::<f64>().ok().filter(|it| it.fract() == 0.0).map(|it| it as i64)
        };
        let number = match value.get_ref() {
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok(),
            DeValue::Float(number) => whole(number.as_str()),
            DeValue::String(digits) => whole(digits),
            _ => None,
        };
        self.or_note(number, value, fields.part, Flaw::NotANumber(key))
    }

    pub fn text<'a>(&mut self, fields: &Fields<'a>, key: &'static str) -> Option<(Value<'a>, &'a str)> {
        let value = self.required(fields, key)?;
        Some((value, self.or_note(value.get_ref().as_str(), value, fields.part, Flaw::NotText(key))?))
    }

    /// The key `name`, in any script.
    pub fn name(&mut self, fields: &Fields<'_>, most: usize) -> Option<String> {
        let (value, name) = self.text(fields, "name")?;
        let name = Some(name.trim()).filter(|name| !name.contains(char::REPLACEMENT_CHARACTER));
        let name = self.or_note(name, value, fields.part, Flaw::NotUtf8)?;
        let fits = name.chars().count() <= most && !tidy(&plain(name)).is_empty();
        self.or_note(fits.then(|| name.to_owned()), value, fields.part, Flaw::NameLength { most })
    }

    /// The one of `meanings` whose place the written word has among the `known`.
    pub fn word<T: Copy>(
        &mut self,
        fields: &Fields<'_>,
        key: &'static str,
        known: Words,
        meanings: &[T],
    ) -> Option<T> {
        let (value, written) = self.text(fields, key)?;
        let meaning =
            known.iter().position(|&word| Some(word) == among(known, written)).map(|place| meanings[place]);
        self.or_note(meaning, value, fields.part, Flaw::UnknownWord { written: written.to_owned(), known })
    }

    pub fn cell(&mut self, value: Value<'_>, part: Part) -> Option<Cell> {
        let written = value.get_ref().as_str();
        let flaw =
            Flaw::NotACell(written.map_or_else(|| value.get_ref().type_str().to_owned(), str::to_owned));
        self.or_note(written.and_then(spelt), value, part, flaw)
    }
}

/// A cell's name or a card's id.
pub fn spelt<T: std::str::FromStr>(written: &str) -> Option<T> {
    latinise(&tidy(written)).parse().ok()
}

/// An entry's name, for its mistakes to go by.
pub fn peek<T: std::str::FromStr>(entry: Value<'_>, key: Words) -> Option<T> {
    let (_, value) =
        entry.get_ref().as_table()?.iter().find(|(written, _)| among(key, written.get_ref()).is_some())?;
    spelt(value.get_ref().as_str()?)
}

fn among(known: Words, written: &str) -> Option<&'static str> {
    let written = latinise(&tidy(written)).replace([' ', '-', '_'], "");
    let word =
        OTHER_SPELLINGS.iter().find(|(other, _)| *other == written).map_or(&*written, |(_, usual)| usual);
    known.iter().copied().find(|known| known.replace('_', "") == word)
}
