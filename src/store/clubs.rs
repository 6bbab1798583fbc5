//! Storing clubs and their members, and finding them.

use rusqlite::params;

use super::columns::{Json, json};
use super::{Db, Result};
use crate::locale::typing::{latinise, tidy};
use crate::table::{Club, ClubId, GuildId, MatchId, Table, UserId};

/// Names that look alike are one name.
fn key(name: &str) -> String {
    latinise(&tidy(name))
}

impl Db {
    /// Gives a new club its id. [`Db::save_club`] must follow in the same transaction.
    pub fn insert_club(&self, guild: GuildId) -> Result<ClubId> {
        self.run("INSERT INTO clubs (guild, name, crest) VALUES (?, '', '')", [guild])?;
        Ok(ClubId(self.connection.last_insert_rowid().cast_unsigned()))
    }

    pub fn save_club(&self, club: &Club) -> Result<()> {
        let key = club.captain().map(|_| key(&club.name));
        let sql = "UPDATE clubs SET key = ?, name = ?, crest = ? WHERE id = ?";
        self.run(sql, params![key, club.name, Json(club.crest), club.id])?;
        self.run("DELETE FROM club_members WHERE club = ?", [club.id])?;
        for (member, place) in club.members.iter().zip(0..) {
            let row = params![member.user, club.guild, club.id, place, Json(member)];
            self.run("INSERT INTO club_members VALUES (?, ?, ?, ?, ?)", row)?;
        }
        Ok(())
    }

    /// Also one that was disbanded.
    pub fn club(&self, id: ClubId) -> Result<Option<Club>> {
        let members =
            self.all("SELECT person FROM club_members WHERE club = ? ORDER BY place", [id], json)?;
        self.one("SELECT guild, name, crest FROM clubs WHERE id = ?", [id], |row| {
            let (guild, name, Json(crest)) = row.try_into()?;
            Ok(Club { id, guild, name, crest, members })
        })
    }

    pub fn club_named(&self, guild: GuildId, name: &str) -> Result<Option<Club>> {
        let sql = "SELECT id FROM clubs WHERE guild = ? AND key = ?";
        Ok(self.clubs(self.one(sql, params![guild, key(name)], |row| row.get(0))?)?.pop())
    }

    pub fn club_of(&self, guild: GuildId, user: UserId) -> Result<Option<Club>> {
        let sql = "SELECT club FROM club_members WHERE user = ? AND guild = ?";
        Ok(self.clubs(self.one(sql, params![user, guild], |row| row.get(0))?)?.pop())
    }

    /// In all servers.
    pub fn clubs_of(&self, user: UserId) -> Result<Vec<Club>> {
        self.clubs(self.all("SELECT club FROM club_members WHERE user = ?", [user], |row| row.get(0))?)
    }

    /// In the order of their names.
    pub fn club_names(&self, guild: GuildId) -> Result<Vec<(ClubId, String)>> {
        let sql = "SELECT id, name FROM clubs WHERE guild = ? AND key IS NOT NULL ORDER BY key";
        self.all(sql, [guild], |row| row.try_into())
    }

    pub fn clubs(&self, ids: impl IntoIterator<Item = ClubId>) -> Result<Vec<Club>> {
        ids.into_iter().filter_map(|id| self.club(id).transpose()).collect()
    }

    pub fn open_matches_of_club(&self, club: ClubId) -> Result<Vec<MatchId>> {
        self.all("SELECT match_id FROM club_matches WHERE club = ?", [club], |row| row.get(0))
    }

    pub(super) fn list_for_its_clubs(&self, table: &Table) -> Result<()> {
        let Some(clubs) = &table.clubs else { return Ok(()) };
        if !table.status.is_open() {
            return self.run("DELETE FROM club_matches WHERE match_id = ?", [table.id]);
        }
        let list = |club: &Club| {
            self.run("INSERT OR IGNORE INTO club_matches VALUES (?, ?)", params![table.id, club.id])
        };
        list(&clubs.red).and(list(&clubs.blue))
    }

    /// A match or a tournament stores only its clubs' ids.
    pub(super) fn fill_in<'a>(&self, clubs: impl IntoIterator<Item = &'a mut Club>) -> Result<()> {
        for club in clubs {
            if let Some(whole) = self.club(club.id)? {
                *club = whole;
            }
        }
        Ok(())
    }
}
