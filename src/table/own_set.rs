//! What a match knows of the set that it is played on. The map and the deck themselves are in its game.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

/// For 32 characters of any script.
const NAME_BYTES: usize = 128;

/// As the set was when the match was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnSet {
    pub name: ArrayString<NAME_BYTES>,
    pub is_rated: bool,
}

impl OwnSet {
    pub fn new(name: &str, is_rated: bool) -> OwnSet {
        OwnSet { name: ArrayString::from(name).unwrap_or_default(), is_rated }
    }
}
