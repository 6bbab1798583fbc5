//! A battle card and its score (C13), and the id by which hands and actions name it.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use crate::games::UnknownAction;

pub const LONGEST_CARD_NAME: usize = 24;
const LONGEST_ID: usize = 16;

/// Latin lower-case letters, padded with zeros, and so ordered as the texts are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct CardId([u8; LONGEST_ID]);

/// Displays as a deck and Fluent selectors spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Attack,
    Defence,
    Maneuver,
}

/// It holds all that there is to say of it, so that a reveal can be told without its deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    pub id: CardId,
    /// As its set has it. The usual cards have names in each language instead, and art.
    pub own_name: Option<ArrayString<{ 4 * LONGEST_CARD_NAME }>>,
    pub kind: Kind,
    /// The score unless the trigger fires.
    pub value: i8,
    /// The opposing kind that changes this card's score, and the score against it.
    pub trigger: Option<(Kind, i8)>,
    pub weight: u8,
}

impl Card {
    pub fn is_triggered_by(&self, opposing: &Card) -> bool {
        self.trigger.is_some_and(|(kind, _)| kind == opposing.kind)
    }

    pub fn score_against(&self, opposing: &Card) -> i8 {
        match self.trigger {
            Some((kind, lower)) if kind == opposing.kind => lower,
            _ => self.value,
        }
    }

    /// `Greater` if it wins.
    pub fn against(&self, opposing: &Card) -> Ordering {
        self.score_against(opposing).cmp(&opposing.score_against(self))
    }
}

impl CardId {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl FromStr for CardId {
    type Err = UnknownAction;

    fn from_str(id: &str) -> Result<CardId, UnknownAction> {
        let mut letters = [0; LONGEST_ID];
        letters.get_mut(..id.len()).ok_or(UnknownAction)?.copy_from_slice(id.as_bytes());
        let is_a_word = !id.is_empty() && id.bytes().all(|letter| letter.is_ascii_lowercase());
        is_a_word.then_some(CardId(letters)).ok_or(UnknownAction)
    }
}

impl From<CardId> for String {
    fn from(id: CardId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for CardId {
    type Error = String;

    fn try_from(id: String) -> Result<CardId, String> {
        id.parse()
            .map_err(|_| format!("unknown card {id:?}: an id is 1 to {LONGEST_ID} Latin lower-case letters"))
    }
}
