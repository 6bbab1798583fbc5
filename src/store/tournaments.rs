//! Storing tournaments and finding them.

use rusqlite::params;

use super::columns::Json;
use super::{Db, HistoryOf, Result};
use crate::table::tournament::{Edition, Tournament};
use crate::table::{GuildId, MatchId, Time, TournamentId, UserId, WallTime};

impl Db {
    /// Gives a new tournament its id. [`Db::save_tournament`] must follow in the same transaction.
    pub fn insert_tournament(&self, tournament: &mut Tournament) -> Result<()> {
        self.run("INSERT INTO tournaments (guild, open, state) VALUES (?, 1, '')", [tournament.venue.guild])?;
        tournament.id = TournamentId(self.connection.last_insert_rowid().cast_unsigned());
        Ok(())
    }

    pub fn save_tournament(&self, tournament: &Tournament) -> Result<()> {
        let id = tournament.id;
        let deadline = tournament.deadline().map(|at| at.0);
        let sql = "UPDATE tournaments SET open = ?, deadline = ?, next_date = ?, state = ? WHERE id = ?";
        self.run(
            sql,
            params![
                tournament.status.is_open(),
                deadline,
                tournament.next_date().map(|(_, date)| date.0),
                Json(tournament),
                id
            ],
        )?;
        self.run("DELETE FROM entrants WHERE tournament = ?", [id])?;
        for user in tournament.users() {
            self.run("INSERT OR IGNORE INTO entrants VALUES (?, ?)", params![id, user])?;
        }
        Ok(())
    }

    /// One that cannot be read is reported and treated as missing, so that its matches can still end.
    pub fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let state =
            self.one("SELECT state FROM tournaments WHERE id = ?", [id], |row| row.get::<_, String>(0))?;
        let report = |error: &serde_json::Error| tracing::error!(%id, %error, "a tournament cannot be read");
        let mut tournament: Option<Tournament> =
            state.and_then(|state| serde_json::from_str(&state).inspect_err(report).ok());
        self.fill_in(tournament.iter_mut().flat_map(Tournament::clubs_mut))?;
        Ok(tournament)
    }

    /// The same with the match behind each result, which takes a search in one that schema 1 stored.
    pub fn recalled_tournament(&self, id: Option<TournamentId>) -> Result<Option<Tournament>> {
        let Some(mut tournament) = self.tournaments(id)?.pop() else { return Ok(None) };
        if tournament.edition() == Edition::First {
            let of = HistoryOf { player: None, tournament: id };
            tournament.recall(&self.tables(self.closed_matches(
                tournament.venue.guild,
                of,
                MatchId::END,
                u32::MAX,
            )?)?);
        }
        Ok(Some(tournament))
    }

    pub fn tournaments(&self, ids: impl IntoIterator<Item = TournamentId>) -> Result<Vec<Tournament>> {
        ids.into_iter().filter_map(|id| self.tournament(id).transpose()).collect()
    }

    /// A server's open tournaments, or its closed ones, newest first.
    pub fn tournaments_in(&self, guild: GuildId, open: bool, most: u32) -> Result<Vec<Tournament>> {
        let sql = "SELECT id FROM tournaments WHERE guild = ? AND open = ? ORDER BY id DESC LIMIT ?";
        self.tournaments(self.all(sql, params![guild, open, most], |row| row.get(0))?)
    }

    pub fn tournaments_naming(&self, user: UserId) -> Result<Vec<Tournament>> {
        let sql = "SELECT tournament FROM entrants WHERE user = ?";
        self.tournaments(self.all(sql, [user], |row| row.get(0))?)
    }

    pub fn open_tournaments_naming(&self, user: UserId, guild: GuildId) -> Result<Vec<Tournament>> {
        let sql = "SELECT id FROM tournaments CROSS JOIN entrants ON tournament = id
                   WHERE guild = ? AND open = 1 AND user = ?";
        self.tournaments(self.all(sql, params![guild, user], |row| row.get(0))?)
    }

    pub fn has_tournaments_due(&self, now: Time, wall_time: WallTime) -> Result<bool> {
        let sql = "SELECT 1 FROM tournaments WHERE deadline <= ? OR next_date <= ?";
        Ok(self.one(sql, [now.0, wall_time.0], |_| Ok(()))?.is_some())
    }

    /// Clears the deadlines that it returns, so that an unreadable tournament's rings only once.
    pub fn take_tournaments_due(&self, now: Time, wall_time: WallTime) -> Result<Vec<Tournament>> {
        let sql = "UPDATE tournaments SET deadline = NULL, next_date = NULL
                   WHERE deadline <= ? OR next_date <= ? RETURNING id";
        self.tournaments(self.all(sql, [now.0, wall_time.0], |row| row.get(0))?)
    }
}
