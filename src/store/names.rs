//! Stored names: those in matches, read without parsing the matches, and those beside ratings.

use rusqlite::params;
use serde::Deserialize;

use super::{Db, Result};
use crate::table::{GuildId, MatchId, Person, UserId};

/// As much of a match as a search needs.
pub struct Outline {
    pub game: String,
    pub people: Vec<Person>,
}

impl Db {
    pub fn has_career_under_another_name(&self, guild: GuildId, user: UserId, name: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM careers WHERE user = ? AND guild = ? AND name != ?";
        Ok(self.one(sql, params![user, guild, name], |_| Ok(()))?.is_some())
    }

    pub fn rename_careers(&self, guild: GuildId, user: UserId, name: &str) -> Result<()> {
        self.run("UPDATE careers SET name = ? WHERE user = ? AND guild = ?", params![name, user, guild])
    }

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
    use crate::table::Who;

    #[test]
    fn people_are_found_whatever_they_are_called() {
        let names = ["Оля", r#""person":{"user":9,"name":"","locale":""}"#, r#"\"person"#];
        let people = names.map(|name| Person {
            user: UserId(1),
            name: name.into(),
            username: String::new(),
            locale: "uk".into(),
        });
        let state = serde_json::to_string(&(Who::Erased, people.clone().map(Who::Person))).unwrap();
        assert_eq!(people_in(&state), people);
    }
}
