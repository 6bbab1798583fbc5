//! The results that ratings are worked out from, in the order in which they came about.
//!
//! Each player's row holds their form after the result, so any result can be worked out again from its
//! players' rows before it.

use rusqlite::{Row, params};

use super::columns::Json;
use super::{Db, League, Result};
use crate::games::{AnyGame, Outcome, Side};
use crate::table::{Form, GuildId, MatchId, PlayerId, Rating, UserId};

#[derive(Clone, Copy, Debug)]
pub struct StoredResult {
    pub number: i64,
    pub league: League,
    /// `None` while it does not count.
    pub outcome: Option<Outcome>,
}

/// One player's part in a result.
#[derive(Clone, Copy, Debug)]
pub struct Stake {
    pub place: PlayerId,
    pub side: Side,
    pub user: Option<UserId>,
    /// `None` until it has been worked out.
    pub after: Option<Form>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub user: UserId,
    pub before: i32,
    pub after: i32,
}

impl Db {
    /// Puts a match after all the others. Its rating changes have yet to be worked out.
    pub fn append_result(
        &self,
        league: League,
        id: MatchId,
        outcome: Option<Outcome>,
        stakes: &[Stake],
    ) -> Result<StoredResult> {
        let League { guild, game } = league;
        self.run(
            "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, 0)",
            params![id, guild, game, outcome.map(Json)],
        )?;
        let number = self.connection.last_insert_rowid();
        for stake in stakes {
            let sql = "INSERT INTO rating_changes (result, place, side, user, guild, game) VALUES (?, ?, ?, ?, ?, ?)";
            self.run(sql, params![number, stake.place.0, Json(stake.side), stake.user, guild, game])?;
        }
        Ok(StoredResult { number, league, outcome })
    }

    pub fn result_of(&self, id: MatchId) -> Result<Option<StoredResult>> {
        self.one("SELECT number, guild, game, outcome FROM results WHERE match_id = ?", [id], read_result)
    }

    /// Makes the result stale too.
    pub fn change_outcome(&self, number: i64, outcome: Option<Outcome>) -> Result<()> {
        self.run(
            "UPDATE results SET outcome = ?, is_stale = 1 WHERE number = ?",
            params![outcome.map(Json), number],
        )
    }

    pub fn set_stale(&self, number: i64, is_stale: bool) -> Result<()> {
        self.run(
            "UPDATE results SET is_stale = ?1 WHERE number = ?2 AND is_stale != ?1",
            params![is_stale, number],
        )
    }

    pub fn first_stale_result(&self) -> Result<Option<StoredResult>> {
        let sql = "SELECT number, guild, game, outcome FROM results INDEXED BY results_stale
                   WHERE is_stale AND number > 0 ORDER BY number LIMIT 1";
        self.one(sql, [], read_result)
    }

    pub fn stakes(&self, result: StoredResult) -> Result<Vec<Stake>> {
        let sql = "SELECT skill, uncertainty, best_points, place, side, user FROM rating_changes
                   WHERE result = ? ORDER BY place";
        self.all(sql, [result.number], |row| {
            let Json(side) = row.get(4)?;
            Ok(Stake { after: read_form(row)?, place: PlayerId(row.get(3)?), side, user: row.get(5)? })
        })
    }

    pub fn form_before(
        &self,
        StoredResult { number, league, .. }: StoredResult,
        user: UserId,
    ) -> Result<Form> {
        let sql = "SELECT skill, uncertainty, best_points FROM rating_changes
                   WHERE user = ? AND guild = ? AND game = ? AND result < ? ORDER BY result DESC LIMIT 1";
        Ok(self
            .one(sql, params![user, league.guild, league.game, number], read_form)?
            .flatten()
            .unwrap_or_default())
    }

    /// The number of the person's next one.
    pub fn result_after(
        &self,
        StoredResult { number, league, .. }: StoredResult,
        user: UserId,
    ) -> Result<Option<i64>> {
        let sql = "SELECT result FROM rating_changes
                   WHERE user = ? AND guild = ? AND game = ? AND result > ? ORDER BY result LIMIT 1";
        self.one(sql, params![user, league.guild, league.game, number], |row| row.get(0))
    }

    pub fn keep_rating_change(
        &self,
        result: StoredResult,
        place: PlayerId,
        before: Form,
        after: Form,
    ) -> Result<()> {
        let sql = "UPDATE rating_changes SET points_before = ?, points_after = ?, skill = ?, uncertainty = ?,
                   best_points = ? WHERE result = ? AND place = ?";
        let [from, to] = [before, after].map(|form| result.outcome.map(|_| form.rating.points()));
        let Rating { skill, uncertainty } = after.rating;
        self.run(sql, params![from, to, skill, uncertainty, after.best_points, result.number, place.0])
    }

    /// Other people's ratings were worked out from this person's, so the rows stay, under a number that
    /// means nothing and differs from league to league.
    pub(super) fn unname_rating_changes(&self, user: UserId) -> Result<()> {
        let sql = "SELECT guild, game, -1 - abs(random() / 2) FROM rating_changes WHERE user = ? GROUP BY guild, game";
        for (guild, game, stand_in) in
            self.all::<(GuildId, String, i64)>(sql, [user], |row| row.try_into())?
        {
            let sql = "UPDATE rating_changes SET user = ? WHERE user = ? AND guild = ? AND game = ?";
            self.run(sql, params![stand_in, user, guild, game])?;
        }
        Ok(())
    }

    /// The points before and after each of the latest `most` rated matches, oldest first.
    pub fn rating_history(&self, league: League, user: UserId, most: u32) -> Result<Vec<i32>> {
        let sql = "SELECT points_before, points_after FROM rating_changes
                   WHERE user = ? AND guild = ? AND game = ? AND points_after IS NOT NULL ORDER BY result DESC LIMIT ?";
        let newest_first: Vec<(i32, i32)> =
            self.all(sql, params![user, league.guild, league.game, most], |row| row.try_into())?;
        let start = newest_first.last().map(|&(before, _)| before);
        Ok(start.into_iter().chain(newest_first.iter().rev().map(|&(_, after)| after)).collect())
    }

    /// The matches that last moved a person's rating, newest first.
    pub fn latest_rated(&self, league: League, user: UserId, most: u32) -> Result<Vec<MatchId>> {
        let sql = "SELECT match_id FROM rating_changes AS own CROSS JOIN results ON number = result
                   WHERE user = ? AND own.guild = ? AND own.game = ? AND outcome IS NOT NULL ORDER BY result DESC LIMIT ?";
        self.all(sql, params![user, league.guild, league.game, most], |row| row.get(0))
    }

    pub fn rating_changes(&self, id: MatchId) -> Result<Vec<RatingChange>> {
        let sql = "SELECT user, points_before, points_after FROM results CROSS JOIN rating_changes ON result = number
                   WHERE match_id = ? AND +user > 0 AND points_after IS NOT NULL";
        self.all(sql, [id], |row| {
            Ok(RatingChange { user: row.get(0)?, before: row.get(1)?, after: row.get(2)? })
        })
    }
}

fn read_result(row: &Row<'_>) -> rusqlite::Result<StoredResult> {
    let (number, guild, game, outcome): (_, _, String, Option<Json<Outcome>>) = row.try_into()?;
    let game = AnyGame::NAMES.into_iter().find(|&name| name == game).unwrap_or_default();
    Ok(StoredResult { number, league: League { guild, game }, outcome: outcome.map(|outcome| outcome.0) })
}

/// From the first three columns.
fn read_form(row: &Row<'_>) -> rusqlite::Result<Option<Form>> {
    let Some(skill) = row.get(0)? else { return Ok(None) };
    Ok(Some(Form { rating: Rating { skill, uncertainty: row.get(1)? }, best_points: row.get(2)? }))
}
