//! A set file's map and deck. What can be read goes on to the rules' own checks, so that all is told at once.

use std::collections::HashMap;

use super::reader::{Fields, Reader, Value, Words, peek, spelt};
use crate::games::capella::{
    CardEntry, Cell, CellEntry, Deck, DeckFile, Flaw, Kind, LONGEST_CARD_NAME, Map, MapFile, Mistake, Part,
    Piece, Territory,
};
use crate::games::{BySide, Side};

pub const KEYS: Words = &["name", "round_limit", "cells", "lines", "bases", "starts", "cards"];
pub const MAP_KEYS: Words = &["round_limit", "cells", "lines", "bases", "starts"];
const CELL_KEYS: Words = &["name", "x", "y", "territory"];
const CARD_KEYS: Words = &["id", "name", "kind", "value", "trigger", "lower", "weight"];
const SIDES: Words = &["red", "blue"];
const PIECES: Words = &["red1", "red2", "blue1", "blue2"];
const TERRITORIES: Words = &["red", "blue", "neutral"];
const KINDS: Words = &["attack", "defence", "maneuver"];
/// Legal for every number, so that one that cannot be read causes no second mistake.
const STAND_IN: i64 = 1;

/// The line of each part that the rules may find fault with.
type Lines = HashMap<Part, Option<usize>>;

impl Reader {
    pub fn map(&mut self, file: &Fields<'_>) -> Option<Map> {
        if let Some(limit) =
            file.get("round_limit").filter(|_| MAP_KEYS.iter().filter(|key| file.has(key)).count() == 1)
        {
            return self.or_note(None, limit, Part::Key("round_limit"), Flaw::LimitWithoutMap);
        }
        let mut places: Lines = MAP_KEYS
            .iter()
            .map(|&key| (Part::Key(key), file.get(key).and_then(|it| self.line_of(it))))
            .collect();
        let round_limit = self.number(file, "round_limit").unwrap_or(STAND_IN);
        let [listed_cells, listed_lines] = ["cells", "lines"].map(|key| self.list(file, key));
        let (mut cells, mut lines) = (Vec::new(), Vec::new());
        for (index, value) in listed_cells.unwrap_or_default().iter().enumerate() {
            if let Some(entry) = self.cell_entry(index, value) {
                places.insert(Part::Cell(cells.len(), Some(entry.name)), self.line_of(value));
                cells.push(entry);
            }
        }
        for (index, value) in listed_lines.unwrap_or_default().iter().enumerate() {
            if let Some(ends) = self.line(index, value) {
                places.insert(Part::Line(lines.len(), Some(ends)), self.line_of(value));
                lines.push(ends);
            }
        }
        let bases = self.cells_by_key(file, "bases", SIDES, Side::BOTH.map(Part::Base), &mut places);
        let starts = self.cells_by_key(file, "starts", PIECES, Piece::ALL.map(Part::Start), &mut places);
        let is_whole = listed_cells.is_some_and(|listed| listed.len() == cells.len())
            && listed_lines.is_some_and(|listed| listed.len() == lines.len())
            && bases.iter().chain(&starts).all(Option::is_some);

        let [red, blue] = bases.map(|base| base.or_else(|| spelt("a1")));
        let starts =
            Piece::ALL.into_iter().zip(starts).filter_map(|(piece, cell)| Some((piece, cell?))).collect();
        let map =
            Map::new(MapFile { round_limit, cells, lines, bases: BySide { red: red?, blue: blue? }, starts });
        // With parts missing, most complaints about the whole would be false.
        let is_sure = |mistake: &Mistake| {
            is_whole
                || matches!(
                    mistake.flaw,
                    Flaw::OutOfRange { .. } | Flaw::Twice | Flaw::Loop | Flaw::RedToBlue
                )
        };
        map.map_err(|mistakes| self.note_all(mistakes.into_iter().filter(is_sure), &places)).ok()
    }

    pub fn deck(&mut self, file: &Fields<'_>) -> Option<Deck> {
        let listed = self.list(file, "cards")?;
        let mut places =
            Lines::from([(Part::Key("cards"), file.get("cards").and_then(|it| self.line_of(it)))]);
        let mut cards = Vec::new();
        for (index, value) in listed.iter().enumerate() {
            if let Some(entry) = self.card_entry(index, value) {
                places.insert(Part::Card(cards.len(), Some(entry.id)), self.line_of(value));
                cards.push(entry);
            }
        }
        let is_whole = listed.len() == cards.len();
        let is_sure = |mistake: &Mistake| is_whole || !matches!(mistake.flaw, Flaw::CardCount(_));
        Deck::new(DeckFile { cards })
            .map_err(|mistakes| self.note_all(mistakes.into_iter().filter(is_sure), &places))
            .ok()
    }

    fn note_all(&mut self, mistakes: impl Iterator<Item = Mistake>, places: &Lines) {
        mistakes
            .for_each(|Mistake { part, flaw }| self.note(places.get(&part).copied().flatten(), part, flaw));
    }

    fn cell_entry(&mut self, index: usize, value: Value<'_>) -> Option<CellEntry> {
        let fields = self.fields(value, Part::Cell(index, peek(value, &["name"])), CELL_KEYS)?;
        let name = self.required(&fields, "name").and_then(|name| self.cell(name, fields.part));
        let [x, y] = ["x", "y"].map(|key| self.number(&fields, key).unwrap_or(STAND_IN));
        let territory = self.word(
            &fields,
            "territory",
            TERRITORIES,
            &[Territory::Red, Territory::Blue, Territory::Neutral],
        );
        Some(CellEntry { name: name?, x, y, territory: territory? })
    }

    fn line(&mut self, index: usize, value: Value<'_>) -> Option<[Cell; 2]> {
        let part = Part::Line(index, None);
        let pair = value.get_ref().as_array().filter(|ends| ends.len() == 2);
        let pair = self.or_note(pair, value, part, Flaw::NotAPair)?;
        let [one, other] = [&pair[0], &pair[1]].map(|end| self.cell(end, part));
        Some([one?, other?])
    }

    fn cells_by_key<const N: usize>(
        &mut self,
        file: &Fields<'_>,
        key: &'static str,
        known: Words,
        parts: [Part; N],
        places: &mut Lines,
    ) -> [Option<Cell>; N] {
        let fields = self.required(file, key).and_then(|value| self.fields(value, Part::Key(key), known));
        std::array::from_fn(|place| {
            let value = self.required(fields.as_ref()?, known[place])?;
            places.insert(parts[place], self.line_of(value));
            self.cell(value, parts[place])
        })
    }

    fn card_entry(&mut self, index: usize, value: Value<'_>) -> Option<CardEntry> {
        const MEANINGS: &[Kind] = &[Kind::Attack, Kind::Defence, Kind::Maneuver];
        let fields = self.fields(value, Part::Card(index, peek(value, &["id"])), CARD_KEYS)?;
        let id = self.text(&fields, "id");
        let id = id.and_then(|(value, id)| {
            self.or_note(spelt(id), value, fields.part, Flaw::NotAnId(id.to_owned()))
        });
        let name = self.name(&fields, LONGEST_CARD_NAME).unwrap_or_else(|| "?".to_owned());
        let kind = self.word(&fields, "kind", KINDS, MEANINGS).unwrap_or(Kind::Attack);
        let [value, weight] = ["value", "weight"].map(|key| self.number(&fields, key).unwrap_or(STAND_IN));
        let trigger = fields
            .has("trigger")
            .then(|| self.word(&fields, "trigger", KINDS, MEANINGS).unwrap_or(Kind::Attack));
        let lower = fields.has("lower").then(|| self.number(&fields, "lower").unwrap_or(STAND_IN));
        Some(CardEntry { id: id?, name, kind, value, trigger, lower, weight })
    }
}
