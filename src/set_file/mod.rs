//! A Capella set as its designer writes it (C26): reading one, naming its mistakes, and a file to start from.

mod entries;
mod reader;
mod template;
#[cfg(test)]
mod tests;

use toml::de::DeTable;

use self::reader::Reader;
pub use self::template::template;
use crate::games::capella::{BuiltInMap, Capella, Deck, Flaw, Mistake, Part, Shared};
use crate::locale::{self, Lang, t};

/// Several times the largest legal set, with comments.
pub const MOST_BYTES: u64 = 64 << 10;
pub const LONGEST_NAME: usize = 32;
/// After a slip of syntax, the parser's further complaints soon stop making sense.
const MOST_SYNTAX_ERRORS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    pub name: String,
    pub start: Capella,
}

/// In the order of the file, each with its line if it has one.
#[derive(Debug)]
pub struct Mistakes(Vec<(Option<usize>, Mistake)>);

pub fn read(text: &str) -> Result<Set, Mistakes> {
    let text = untypeset(text);
    let mut reader = Reader::new(&text);
    let (root, errors) = DeTable::parse_recoverable(&text);
    if !errors.is_empty() {
        for error in errors {
            let line = error.span().map(|span| reader.line_at(span.start));
            reader.note(line, Part::File, Flaw::Syntax(error.message().to_owned()));
        }
        let mut found = reader.mistakes();
        found.dedup_by_key(|(line, _)| *line);
        found.truncate(MOST_SYNTAX_ERRORS);
        return Err(Mistakes(found));
    }
    let fields = reader.fields_of(root.get_ref(), None, Part::File, entries::KEYS);
    let name = reader.name(&fields, LONGEST_NAME);
    let has_map = entries::MAP_KEYS.iter().any(|key| fields.has(key));
    let map =
        if has_map { reader.map(&fields).map(Shared::own) } else { Some(BuiltInMap::default().shared()) };
    let deck = if fields.has("cards") { reader.deck(&fields).map(Shared::own) } else { Some(Deck::usual()) };
    if !has_map && !fields.has("cards") {
        reader.note(None, Part::File, Flaw::Empty);
    }
    match (name, map, deck, reader.mistakes()) {
        (Some(name), Some(map), Some(deck), found) if found.is_empty() => {
            Ok(Set { name, start: Capella::new(map, deck) })
        }
        (.., found) => Err(Mistakes(found)),
    }
}

/// Phones and word processors curl quotes. Inside straight ones, curly ones are part of a name.
fn untypeset(text: &str) -> String {
    let straighten = |line: &str| {
        let stretches = line.split('"').enumerate();
        let outside = |(nth, stretch): (usize, &str)| match nth % 2 {
            0 => stretch.replace(['“', '”', '„'], "\""),
            _ => stretch.to_owned(),
        };
        stretches.map(outside).collect::<Vec<_>>().join("\"")
    };
    text.replace('\u{a0}', " ").split_inclusive('\n').map(straighten).collect()
}

impl Mistakes {
    /// A line for each of the first `most`, and one for the rest.
    pub fn words(&self, lang: Lang, most: usize) -> Vec<String> {
        let tell =
            |(line, mistake): &(Option<usize>, Mistake)| locale::workshop::mistake(lang, *line, mistake);
        let rest = self.0.len().saturating_sub(most);
        let more = (rest > 0).then(|| t!(lang, "workshop-more-mistakes", count = rest));
        self.0.iter().take(most).map(tell).chain(more).collect()
    }
}
