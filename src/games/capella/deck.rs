//! A deck as it is written, what can be wrong with it (C27), and drawing from it (C12).

use std::ops::{Index, RangeInclusive};
use std::sync::LazyLock;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use super::card::LONGEST_CARD_NAME;
use super::mistake::{Flaw, Mistake, Part, out_of_range};
use super::{Card, CardId, Kind, Shared};

pub const CARDS: RangeInclusive<usize> = 1..=24;
const SCORES: RangeInclusive<i64> = -20..=20;
const WEIGHTS: RangeInclusive<i64> = 1..=100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeckFile {
    pub cards: Vec<CardEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardEntry {
    pub id: CardId,
    pub name: String,
    pub kind: Kind,
    pub value: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trigger: Option<Kind>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lower: Option<i64>,
    pub weight: i64,
}

/// Sorted by id.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Deck(Vec<Card>);

impl CardEntry {
    fn flaws(&self) -> impl Iterator<Item = Flaw> {
        let is_named = (1..=LONGEST_CARD_NAME).contains(&self.name.chars().count());
        let is_odd = self.kind == Kind::Maneuver && (self.value != 1 || self.trigger.is_some());
        let flaws = [
            (!is_named).then_some(Flaw::NameLength { most: LONGEST_CARD_NAME }),
            out_of_range("value", self.value, SCORES),
            self.lower.and_then(|lower| out_of_range("lower", lower, SCORES)),
            out_of_range("weight", self.weight, WEIGHTS),
            (self.trigger.is_some() != self.lower.is_some()).then_some(Flaw::HalfATrigger),
            is_odd.then_some(Flaw::OddManeuver),
        ];
        flaws.into_iter().flatten()
    }
}

impl Deck {
    pub fn new(DeckFile { cards }: DeckFile) -> Result<Deck, Vec<Mistake>> {
        let count = (!CARDS.contains(&cards.len())).then_some(Flaw::CardCount(cards.len()));
        let mut mistakes = Vec::from_iter(count.map(|flaw| Mistake { part: Part::Key("cards"), flaw }));
        for (index, entry) in cards.iter().enumerate() {
            let twice = cards[..index].iter().any(|earlier| earlier.id == entry.id).then_some(Flaw::Twice);
            let part = Part::Card(index, Some(entry.id));
            mistakes.extend(twice.into_iter().chain(entry.flaws()).map(|flaw| Mistake { part, flaw }));
        }
        if !mistakes.is_empty() {
            return Err(mistakes);
        }
        let card = |entry: CardEntry| Card {
            id: entry.id,
            own_name: ArrayString::from(&entry.name).ok(),
            kind: entry.kind,
            value: entry.value as i8,
            trigger: entry.trigger.zip(entry.lower.map(|lower| lower as i8)),
            weight: entry.weight as u8,
        };
        let mut cards: Vec<Card> = cards.into_iter().map(card).collect();
        cards.sort_by_key(|card| card.id);
        Ok(Deck(cards))
    }

    pub fn usual() -> Shared<Deck> {
        static USUAL: LazyLock<Deck> = LazyLock::new(|| {
            let file = toml::from_str(include_str!("../../../assets/capella/deck.toml")).ok();
            let Deck(cards) =
                file.and_then(|file| Deck::new(file).ok()).expect("tests read the embedded deck");
            Deck(cards.into_iter().map(|card| Card { own_name: None, ..card }).collect())
        });
        Shared::BuiltIn(&USUAL)
    }

    /// Of someone's own deck.
    pub fn file(&self) -> DeckFile {
        let entry = |card: &Card| CardEntry {
            id: card.id,
            name: card.own_name.unwrap_or_default().to_string(),
            kind: card.kind,
            value: card.value.into(),
            trigger: card.trigger.map(|(kind, _)| kind),
            lower: card.trigger.map(|(_, lower)| lower.into()),
            weight: card.weight.into(),
        };
        DeckFile { cards: self.0.iter().map(entry).collect() }
    }

    /// In the order of their ids.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// As they are shown to people.
    pub fn by_kind(&self) -> Vec<Card> {
        let mut cards = self.0.clone();
        cards.sort_by_key(|card| card.kind as u8);
        cards
    }

    /// A card's place among [`Deck::cards`], if the deck has it.
    pub fn number(&self, id: CardId) -> Option<usize> {
        self.0.iter().position(|card| card.id == id)
    }

    /// One draw by weight, given fair dice: `roll(n)` is below `n`.
    pub fn draw(&self, roll: &mut impl FnMut(u32) -> u32) -> CardId {
        let ticket = roll(self.tickets());
        let mut tickets = 0;
        let passed = self.0.iter().take_while(|card| {
            tickets += u32::from(card.weight);
            tickets <= ticket
        });
        self.0[passed.count()].id
    }

    /// The chance that a draw gives this card, rounded.
    pub fn percent(&self, card: &Card) -> u32 {
        (100 * u32::from(card.weight) + self.tickets() / 2) / self.tickets()
    }

    /// All weights together.
    pub fn tickets(&self) -> u32 {
        self.0.iter().map(|card| u32::from(card.weight)).sum()
    }
}

/// For a card of a hand, which is always the deck's.
impl Index<CardId> for Deck {
    type Output = Card;

    fn index(&self, id: CardId) -> &Card {
        &self.0[self.number(id).expect("only the deck's cards are dealt")]
    }
}
