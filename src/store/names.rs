//! The names in stored matches, read without parsing the matches.

use serde::Deserialize;

use super::{Db, Result};
use crate::table::{MatchId, Person};

/// As much of a match as a search needs.
pub struct Outline {
    pub game: String,
    pub people: Vec<Person>,
}

impl Db {
    pub fn outline(&self, id: MatchId) -> Result<Option<Outline>> {
        self.one("SELECT game, state FROM matches WHERE id = ?", [id], |row| {
            Ok(Outline { game: row.get(0)?, people: people_in(row.get_ref(1)?.as_str().unwrap_or_default()) })
        })
    }
}

/// Everyone in a stored state. No name can pass for the key, since JSON escapes the quotes in a string.
fn people_in(state: &str) -> Vec<Person> {
    let read = |rest| Person::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok();
    state.split(r#""person":"#).skip(1).filter_map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{UserId, Who};

    #[test]
    fn people_are_found_whatever_they_are_called() {
        let names = ["Оля", r#""person":{"user":9,"name":"","locale":""}"#, r#"\"person"#];
        let people = names.map(|name| Person { user: UserId(1), name: name.into(), locale: "uk".into() });
        let state = serde_json::to_string(&(Who::Erased, people.clone().map(Who::Person))).unwrap();
        assert_eq!(people_in(&state), people);
    }
}
