//! A file to start from: `skirmish` and the usual deck, with comments in the designer's language.

use crate::games::Side;
use crate::games::capella::{BuiltInMap, Card, CellEntry, Deck, Piece};
use crate::locale::{Lang, capella, t};

pub fn template(lang: Lang) -> String {
    let map = BuiltInMap::Skirmish.map();
    let cell = |CellEntry { name, x, y, territory }: &CellEntry| {
        format!(r#"{{ name = "{name}", x = {x}, y = {y}, territory = "{territory}" }}"#)
    };
    let lines = map.lines().chunk_by(|one, other| one[0] == other[0]).map(|from_one_cell| {
        from_one_cell
            .iter()
            .map(|[one, other]| format!(r#"["{one}", "{other}"]"#))
            .collect::<Vec<_>>()
            .join(", ")
    });
    let card = |card: Card| {
        let Card { id, kind, value, weight, .. } = card;
        let name = capella::card_name(lang, card);
        let trigger = card.trigger.map(|(kind, lower)| format!(r#"trigger = "{kind}", lower = {lower}, "#));
        let trigger = trigger.unwrap_or_default();
        format!(
            r#"{{ id = "{id}", name = "{name}", kind = "{kind}", value = {value}, {trigger}weight = {weight} }}"#
        )
    };
    let bases = Side::BOTH.map(|side| format!(r#"{side} = "{}""#, map.base(side))).join(", ");
    let starts = Piece::ALL.map(|piece| format!(r#"{piece} = "{}""#, map.start(piece))).join(", ");
    let sections = [
        ("template-intro", format!(r#"name = "{}""#, t!(lang, "template-name"))),
        ("template-rounds", format!("round_limit = {}", map.file().round_limit)),
        ("template-cells", list("cells", map.file().cells.iter().map(cell))),
        ("template-lines", list("lines", lines)),
        ("template-bases", format!("bases = {{ {bases} }}\nstarts = {{ {starts} }}")),
        ("template-cards", list("cards", Deck::usual().by_kind().into_iter().map(card))),
    ];
    sections
        .map(|(comment, keys)| format!("# {}\n{keys}\n", t!(lang, comment).replace('\n', "\n# ")))
        .join("\n")
}

fn list(key: &str, entries: impl Iterator<Item = String>) -> String {
    format!("{key} = [\n  {},\n]", entries.collect::<Vec<_>>().join(",\n  "))
}
