//! People's names, as far as the font can draw them.

use super::paint::is_legible;
use crate::locale::{self, Lang};
use crate::table::Who;

/// The player's name, or their username if the name would lose letters.
pub fn legible_name(lang: Lang, who: &Who) -> String {
    match who.person() {
        Some(person) if !is_legible(&person.name) && !person.username.is_empty() => person.username.clone(),
        _ => locale::table::name(lang, who),
    }
}
