//! People's and clubs' names, as far as the font can draw them.

use super::club::Banner;
use super::paint::is_legible;
use crate::locale::{self, Lang, t};
use crate::table::{Club, Who};

/// The player's name, or their username if the name would lose letters.
pub fn legible_name(lang: Lang, who: &Who) -> String {
    match who.person() {
        Some(person) if !is_legible(&person.name) && !person.username.is_empty() => person.username.clone(),
        _ => locale::table::name(lang, who),
    }
}

/// A club goes by its number if its name would lose letters.
pub fn banner(lang: Lang, club: &Club) -> Banner {
    let name =
        if is_legible(&club.name) { club.name.clone() } else { t!(lang, "picture-club", id = club.id.0) };
    Banner { name, crest: club.crest }
}
