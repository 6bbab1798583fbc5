//! Storing matches and finding them.

use rusqlite::params;
use serde::Serialize;

use super::columns::Json;
use super::{Db, Result, StoreError};
use crate::table::{ChannelId, GuildId, MatchId, Presence, Table, UserId};

/// A line of `faceoff matches`.
#[derive(Debug, Serialize)]
pub struct Listed {
    pub id: MatchId,
    pub game: String,
    pub status: String,
}

impl Db {
    /// Gives a new table its id. [`Db::save`] must follow in the same transaction.
    pub fn insert(&self, table: &mut Table) -> Result<()> {
        let sql =
            "INSERT INTO matches (guild, channel, game, status, open, state) VALUES (?, ?, ?, '', 1, '')";
        self.run(sql, params![table.venue.guild, table.venue.channel, table.game.name()])?;
        table.id = MatchId(self.connection.last_insert_rowid().cast_unsigned());
        Ok(())
    }

    /// Stores a table, rewriting only the look-up rows that differ from `before`'s.
    pub fn save(&self, table: &Table, before: Option<&Table>) -> Result<()> {
        self.run("UPDATE matches SET state = ? WHERE id = ?", params![Json(table), table.id])?;
        let listing = |table: &Table| (table.status, table.venue.channel, table.venue.thread);
        if before.map(listing) != Some(listing(table)) {
            let sql = "UPDATE matches SET channel = ?, thread = ?, status = ?, open = ?, tournament = ?, set_aside = NULL
                       WHERE id = ?";
            self.run(
                sql,
                params![
                    table.venue.channel,
                    table.venue.thread,
                    table.status.name(),
                    table.status.is_open(),
                    table.tournament,
                    table.id
                ],
            )?;
            self.list_for_its_clubs(table)?;
        }
        let was = before.map(participants).unwrap_or_default();
        let is = participants(table);
        for (user, _) in was.iter().filter(|row| !is.contains(row)) {
            self.run("DELETE FROM participants WHERE user = ? AND match_id = ?", params![user, table.id])?;
        }
        for (user, playing) in is.iter().filter(|row| !was.contains(row)) {
            let sql = "INSERT OR REPLACE INTO participants VALUES (?, ?, ?, ?)";
            self.run(sql, params![user, table.id, table.venue.guild, playing])?;
        }
        self.set_deadlines(table.id, &before.map(Table::deadlines).unwrap_or_default(), &table.deadlines())
    }

    /// A match that is set aside counts as unreadable even if it parses, since it has no deadlines.
    pub fn table(&self, id: MatchId) -> Result<Option<Table>> {
        let sql = "SELECT set_aside FROM matches WHERE id = ? AND set_aside IS NOT NULL";
        match self.one(sql, [id], |row| row.get(0))? {
            Some(cause) => Err(StoreError::Unreadable { id, cause }),
            None => self.table_even_if_set_aside(id),
        }
    }

    pub fn table_even_if_set_aside(&self, id: MatchId) -> Result<Option<Table>> {
        let read = |row: &rusqlite::Row<'_>| {
            Ok(serde_json::from_slice(row.get_ref(0)?.as_bytes().unwrap_or_default()))
        };
        let parsed = self.one("SELECT state FROM matches WHERE id = ?", [id], read)?;
        let mut table: Option<Table> =
            parsed.transpose().map_err(|error| StoreError::Unreadable { id, cause: error.to_string() })?;
        if let Some(clubs) = table.as_mut().and_then(|table| table.clubs.as_mut()) {
            self.fill_in([&mut clubs.red, &mut clubs.blue])?;
        }
        Ok(table)
    }

    /// The tables among `ids` that can be read.
    pub fn tables(&self, ids: impl IntoIterator<Item = MatchId>) -> Result<Vec<Table>> {
        let readable = |table: &Result<_, _>| !matches!(table, Err(StoreError::Unreadable { .. }));
        ids.into_iter().map(|id| self.table(id)).filter(readable).filter_map(Result::transpose).collect()
    }

    pub fn list(&self) -> Result<Vec<Listed>> {
        self.all("SELECT id, game, status FROM matches ORDER BY id", [], |row| {
            Ok(Listed { id: row.get(0)?, game: row.get(1)?, status: row.get(2)? })
        })
    }

    /// A server's open matches, or its closed ones, newest first.
    pub fn matches_in(&self, guild: GuildId, open: bool, most: u32) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches WHERE guild = ? AND open = ? ORDER BY id DESC LIMIT ?";
        self.all(sql, params![guild, open, most], |row| row.get(0))
    }

    pub fn is_closed_match_in(&self, guild: GuildId, id: MatchId) -> Result<bool> {
        let sql = "SELECT 1 FROM matches WHERE id = ? AND guild = ? AND open = 0";
        Ok(self.one(sql, params![id, guild], |_| Ok(()))?.is_some())
    }

    /// The open matches that name a person or are their club's: in one server, or in all.
    pub fn matches_concerning(&self, user: UserId, guild: Option<GuildId>) -> Result<Vec<MatchId>> {
        let mut ids = self.matches_played_by(user, guild)?;
        // Few lobbies are open, whereas a person may have been in thousands of matches.
        let invitations =
            "SELECT id FROM matches INDEXED BY matches_waiting WHERE status = 'lobby' AND open = 1
                           AND (?2 IS NULL OR guild = ?2)
                           AND EXISTS (SELECT 1 FROM participants WHERE user = ?1 AND match_id = id)";
        let of_their_clubs = "SELECT match_id FROM club_members CROSS JOIN club_matches USING (club)
                              WHERE user = ?1 AND (?2 IS NULL OR guild = ?2)";
        for sql in [invitations, of_their_clubs] {
            ids.extend(self.all::<MatchId>(sql, params![user, guild], |row| row.get(0))?);
        }
        ids.sort_unstable();
        ids.dedup();
        Ok(ids)
    }

    /// A server's open matches that would go with this channel or thread.
    pub fn matches_under(&self, guild: GuildId, room: ChannelId) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches WHERE guild = ?1 AND open = 1 AND ?2 IN (channel, thread)";
        self.all(sql, params![guild, room], |row| row.get(0))
    }

    /// The latest match played in a thread.
    pub fn match_in_thread(&self, thread: ChannelId) -> Result<Option<MatchId>> {
        let sql = "SELECT id FROM matches WHERE thread = ? ORDER BY id DESC LIMIT 1";
        self.one(sql, [thread], |row| row.get(0))
    }

    /// The open matches in which a user is seated, newest first: in one server, or in all.
    pub fn matches_played_by(&self, user: UserId, guild: Option<GuildId>) -> Result<Vec<MatchId>> {
        let sql = "SELECT match_id FROM participants INDEXED BY participants_playing
                   WHERE user = ?1 AND playing AND (?2 IS NULL OR guild = ?2) ORDER BY match_id DESC";
        self.all(sql, params![user, guild], |row| row.get(0))
    }

    /// Takes an unreadable match out of play. Its state and its log stay as they are.
    /// Returns whether it was in play until now.
    pub fn set_aside(&self, id: MatchId, cause: &str) -> Result<bool> {
        let sql = "UPDATE matches SET open = 0, set_aside = ? WHERE id = ? AND set_aside IS NULL RETURNING 1";
        if self.one(sql, params![cause, id], |_| Ok(()))?.is_none() {
            return Ok(false);
        }
        self.run("UPDATE participants SET playing = 0 WHERE playing AND match_id = ?", [id])?;
        self.run("DELETE FROM deadlines WHERE match_id = ?", [id])?;
        self.run("DELETE FROM outbox WHERE subject = ?", [id])?;
        Ok(true)
    }

    pub fn matches_set_aside(&self) -> Result<Vec<(MatchId, String)>> {
        self.all("SELECT id, set_aside FROM matches WHERE set_aside IS NOT NULL", [], |row| row.try_into())
    }
}

fn participants(table: &Table) -> Vec<(UserId, bool)> {
    let playing = |presence| presence == Presence::Seated && table.status.is_open();
    table.roster.all().filter_map(|(_, player)| Some((player.user()?, playing(player.presence)))).collect()
}
