//! The battle cards and their scores (C13), read from the embedded deck.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::games::UnknownAction;

/// Ordered as the ids are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Card(u8);

/// Displays as the deck and Fluent selectors spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Attack,
    Defence,
    Maneuver,
}

#[derive(Deserialize)]
struct DeckFile {
    cards: Vec<CardEntry>,
}

#[derive(Deserialize)]
struct CardEntry {
    id: String,
    kind: Kind,
    value: i8,
    trigger: Option<Kind>,
    lower: Option<i8>,
    weight: u32,
}

static DECK: LazyLock<Vec<CardEntry>> = LazyLock::new(|| {
    let DeckFile { mut cards } = toml::from_str(include_str!("../../../assets/capella/deck.toml"))
        .expect("tests read the embedded deck");
    cards.sort_by(|one, other| one.id.cmp(&other.id));
    cards
});

impl Card {
    /// In the order of their ids.
    pub fn all() -> impl ExactSizeIterator<Item = Card> + Clone {
        (0..DECK.len() as u8).map(Card)
    }

    /// One draw by weight (C12), given fair dice: `roll(n)` is below `n`.
    pub fn draw(roll: &mut impl FnMut(u32) -> u32) -> Card {
        let ticket = roll(Card::all().map(Card::weight).sum());
        let mut tickets = 0;
        let passed = Card::all().take_while(|card| {
            tickets += card.weight();
            tickets <= ticket
        });
        Card(passed.count() as u8)
    }

    /// The card's place among [`Card::all`].
    pub fn number(self) -> usize {
        usize::from(self.0)
    }

    /// The spelling in records.
    pub fn id(self) -> &'static str {
        &self.entry().id
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    /// The score unless the trigger fires.
    pub fn value(self) -> i8 {
        self.entry().value
    }

    /// The opposing kind that changes this card's score, and the score against it.
    pub fn trigger(self) -> Option<(Kind, i8)> {
        self.entry().trigger.zip(self.entry().lower)
    }

    pub fn weight(self) -> u32 {
        self.entry().weight
    }

    /// The chance that a draw gives this card, rounded.
    pub fn percent(self) -> u32 {
        let tickets: u32 = Card::all().map(Card::weight).sum();
        (100 * self.weight() + tickets / 2) / tickets
    }

    pub fn is_triggered_by(self, opposing: Card) -> bool {
        self.trigger().is_some_and(|(kind, _)| kind == opposing.kind())
    }

    pub fn score_against(self, opposing: Card) -> i8 {
        match self.trigger() {
            Some((kind, lower)) if kind == opposing.kind() => lower,
            _ => self.value(),
        }
    }

    fn entry(self) -> &'static CardEntry {
        &DECK[self.number()]
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Card {
    type Err = UnknownAction;

    fn from_str(id: &str) -> Result<Card, UnknownAction> {
        Card::all().find(|card| card.id() == id).ok_or(UnknownAction)
    }
}

impl From<Card> for &str {
    fn from(card: Card) -> &'static str {
        card.id()
    }
}

impl TryFrom<String> for Card {
    type Error = String;

    fn try_from(id: String) -> Result<Card, String> {
        id.parse().map_err(|_| format!("unknown card {id:?}"))
    }
}
