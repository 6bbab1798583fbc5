//! Matches as the database holds them, read without the bot's own code.

use faceoff::playground::{ChannelId, Message, UserId};
use rusqlite::Connection;
use serde_json::Value;
use serenity::futures::FutureExt;

use crate::duel::prompt_of;
use crate::harness::World;

/// Only this player erases themselves, so that an erased place is known to be theirs.
pub const FORGETFUL: &str = "Eve";

/// A person, as far as the database can still tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Alias {
    User(UserId),
    Forgetful,
}

impl Alias {
    pub fn of(world: &World, user: UserId) -> Alias {
        if world.person(user).name == FORGETFUL { Alias::Forgetful } else { Alias::User(user) }
    }
}

#[derive(Clone)]
pub struct Stored {
    pub id: u64,
    pub state: Value,
    /// Each entry with its Unix time in milliseconds. Only [`Stored::all`] and [`Stored::one`] read it.
    pub log: Vec<(i64, Value)>,
}

impl Stored {
    pub fn open(world: &World) -> Vec<Stored> {
        Stored::select(&world.database(), "open = 1")
    }

    pub fn all(world: &World) -> Vec<Stored> {
        Stored::with_logs(world, "true")
    }

    pub fn one(world: &World, id: u64) -> Stored {
        Stored::with_logs(world, &format!("id = {id}")).remove(0)
    }

    fn select(database: &Connection, condition: &str) -> Vec<Stored> {
        let rows = numbered_json(database, &format!("SELECT id, state FROM matches WHERE {condition}"));
        rows.into_iter().map(|(id, state)| Stored { id: id as u64, state, log: Vec::new() }).collect()
    }

    fn with_logs(world: &World, condition: &str) -> Vec<Stored> {
        let database = world.database();
        database.execute_batch("BEGIN").unwrap();
        let mut matches = Stored::select(&database, condition);
        for stored in &mut matches {
            let sql = format!("SELECT at, entry FROM log WHERE match_id = {} ORDER BY number", stored.id);
            stored.log = numbered_json(&database, &sql);
        }
        matches
    }

    pub fn game(&self) -> &str {
        self.state["game"]["game"].as_str().unwrap()
    }

    pub fn is_running(&self) -> bool {
        self.state["status"] == "running"
    }

    pub fn channel(&self) -> ChannelId {
        self.state["venue"]["channel"].as_u64().unwrap().into()
    }

    pub fn thread(&self) -> Option<ChannelId> {
        self.state["venue"]["thread"].as_u64().map(ChannelId::new)
    }

    pub fn room(&self) -> ChannelId {
        self.thread().unwrap_or(self.channel())
    }

    fn players(&self) -> &[Value] {
        self.state["roster"]["players"].as_array().unwrap()
    }

    pub fn seated(&self) -> Vec<UserId> {
        self.players().iter().filter(|player| player["presence"] == "seated").filter_map(user_of).collect()
    }

    /// The sides on which a person has played.
    pub fn sides_of(&self, alias: Alias) -> impl Iterator<Item = &str> {
        let places = self.players().iter().filter(move |player| alias_of(player) == Some(alias));
        places.filter_map(|player| player["side"].as_str())
    }

    /// The logged actions that a person played in this way, such as `chosen`.
    pub fn actions(&self, how: &str) -> impl Iterator<Item = (Alias, &str)> {
        self.log.iter().filter(move |(_, entry)| entry["how"] == how).filter_map(|(_, entry)| {
            Some((alias_of(&self.players()[entry["by"].as_u64()? as usize])?, entry["action"].as_str()?))
        })
    }

    /// The newest board in its room that still has controls.
    pub fn board(&self, world: &World) -> Option<Message> {
        let own = |message: &Message| prompt_of(message).is_some_and(|(id, _)| id == self.id);
        world.discord.wait_for_message(self.room(), world.discord.bot_id(), own).now_or_never()?
    }

    /// The log has no gap, and replaying it gives the stored position.
    pub async fn check_replay(&self, world: &World) {
        assert_eq!(self.state["log_length"], self.log.len(), "match {}", self.id);
        let record = world.cli_json(&["export", &self.id.to_string()]).await;
        std::fs::write(world.path("record.json"), record.to_string()).unwrap();
        let replayed = world.cli_json(&["replay", "record.json", "--json"]).await;
        assert_eq!(replayed["position"], self.state["game"]["position"], "match {}", self.id);
    }
}

pub fn open_tournaments(world: &World) -> Vec<(i64, Value)> {
    numbered_json(&world.database(), "SELECT id, state FROM tournaments WHERE open = 1")
}

fn user_of(player: &Value) -> Option<UserId> {
    player["who"]["person"]["user"].as_u64().map(UserId::new)
}

fn alias_of(player: &Value) -> Option<Alias> {
    if player["who"] == "erased" || player["who"]["person"]["name"] == FORGETFUL {
        return Some(Alias::Forgetful);
    }
    user_of(player).map(Alias::User)
}

fn numbered_json(database: &Connection, sql: &str) -> Vec<(i64, Value)> {
    let mut query = database.prepare(sql).unwrap();
    let read = |row: &rusqlite::Row<'_>| Ok((row.get(0)?, row.get::<_, String>(1)?.parse().unwrap()));
    query.query_map([], read).unwrap().map(Result::unwrap).collect()
}
