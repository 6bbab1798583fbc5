//! Each person's totals in a league: results, rating, feats and rivals.

use rusqlite::{Row, params};

use super::{Db, Result};
use crate::games::{AnyGame, Outcome, Side};
use crate::table::{GuildId, MatchId, Person, Rating, UserId};

/// One game in one server. No number is ever compared across leagues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct League {
    pub guild: GuildId,
    pub game: &'static str,
}

impl League {
    pub fn all(guild: GuildId) -> impl Iterator<Item = League> {
        AnyGame::all().map(move |game| League { guild, game: game.name() })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Results {
    /// One match, as `side` had it.
    pub fn of(outcome: Outcome, side: Side) -> Results {
        let one_if = |this: Outcome| u32::from(outcome == this);
        Results {
            wins: one_if(Outcome::Won(side)),
            draws: one_if(Outcome::Draw),
            losses: one_if(Outcome::Won(side.opponent())),
        }
    }

    pub fn matches(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// From three columns in a row.
    pub(super) fn read(row: &Row<'_>, first: usize) -> rusqlite::Result<Results> {
        Ok(Results { wins: row.get(first)?, draws: row.get(first + 1)?, losses: row.get(first + 2)? })
    }
}

#[derive(Clone, Debug)]
pub struct Career {
    /// As of when the bot last met them.
    pub name: String,
    pub rated: Results,
    pub unrated: Results,
}

#[derive(Clone, Debug)]
pub struct Rivalry {
    pub opponent: String,
    pub results: Results,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub user: UserId,
    pub before: i32,
    pub after: i32,
}

const RIVALS: &str = "SELECT careers.name, own.wins, own.draws, own.losses
    FROM rivalries AS own INDEXED BY rivalries_by_matches
    CROSS JOIN careers ON (careers.user, careers.guild, careers.game) = (own.opponent, ?2, ?3)
    WHERE own.user = ?1 AND own.guild = ?2 AND own.game = ?3
    ORDER BY own.wins + own.draws + own.losses DESC LIMIT ?4";

impl Db {
    pub fn add_result(&self, league: League, person: &Person, result: Results, is_rated: bool) -> Result<()> {
        let League { guild, game } = league;
        let sql = "INSERT INTO careers (user, guild, game, name, wins, draws, losses,
                                        unrated_wins, unrated_draws, unrated_losses)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET name = ?4, wins = wins + ?5, draws = draws + ?6,
                       losses = losses + ?7, unrated_wins = unrated_wins + ?8,
                       unrated_draws = unrated_draws + ?9, unrated_losses = unrated_losses + ?10";
        let none = Results::default();
        let rated = if is_rated { result } else { none };
        let unrated = if is_rated { none } else { result };
        let row = params![
            person.user,
            guild,
            game,
            person.name,
            rated.wins,
            rated.draws,
            rated.losses,
            unrated.wins,
            unrated.draws,
            unrated.losses
        ];
        self.run(sql, row)
    }

    /// Follows the [`Db::add_result`] of the same match.
    pub fn change_rating(
        &self,
        League { guild, game }: League,
        user: UserId,
        id: MatchId,
        before: Rating,
        after: Rating,
    ) -> Result<()> {
        self.run(
            "UPDATE careers SET skill = ?4, uncertainty = ?5, points = ?6,
                 best_points = max(?6, coalesce(best_points, ?6))
             WHERE user = ?1 AND guild = ?2 AND game = ?3",
            params![user, guild, game, after.skill, after.uncertainty, after.points()],
        )?;
        self.run(
            "INSERT INTO rating_changes SELECT user, guild, game, wins + draws + losses, ?, ?, ?
             FROM careers WHERE user = ? AND guild = ? AND game = ?",
            params![id, before.points(), after.points(), user, guild, game],
        )
    }

    pub fn add_feat(&self, league: League, user: UserId, feat: &str, count: u32) -> Result<()> {
        let sql = "INSERT INTO feats VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = count + ?5";
        self.run(sql, params![user, league.guild, league.game, feat, count])
    }

    /// Counts a result for `user` alone. The opponent's row takes a call of its own.
    pub fn add_meeting(
        &self,
        League { guild, game }: League,
        user: UserId,
        opponent: UserId,
        Results { wins, draws, losses }: Results,
    ) -> Result<()> {
        let sql = "INSERT INTO rivalries VALUES (?, ?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET wins = wins + ?5, draws = draws + ?6, losses = losses + ?7";
        self.run(sql, params![user, guild, game, opponent, wins, draws, losses])
    }

    pub fn career(&self, league: League, user: UserId) -> Result<Option<Career>> {
        let sql = "SELECT name, wins, draws, losses, unrated_wins, unrated_draws, unrated_losses
                   FROM careers WHERE user = ? AND guild = ? AND game = ?";
        self.one(sql, params![user, league.guild, league.game], |row| {
            Ok(Career { name: row.get(0)?, rated: Results::read(row, 1)?, unrated: Results::read(row, 4)? })
        })
    }

    pub fn rating(&self, league: League, user: UserId) -> Result<Option<Rating>> {
        let sql = "SELECT skill, uncertainty FROM careers
                   WHERE user = ? AND guild = ? AND game = ? AND skill IS NOT NULL";
        self.one(sql, params![user, league.guild, league.game], |row| {
            Ok(Rating { skill: row.get(0)?, uncertainty: row.get(1)? })
        })
    }

    /// The points before and after each of the latest `most` rated matches, oldest first.
    pub fn rating_history(&self, league: League, user: UserId, most: u32) -> Result<Vec<i32>> {
        let sql = "SELECT points_before, points_after FROM rating_changes
                   WHERE user = ? AND guild = ? AND game = ? ORDER BY number DESC LIMIT ?";
        let newest_first: Vec<(i32, i32)> =
            self.all(sql, params![user, league.guild, league.game, most], |row| row.try_into())?;
        let start = newest_first.last().map(|&(before, _)| before);
        Ok(start.into_iter().chain(newest_first.iter().rev().map(|&(_, after)| after)).collect())
    }

    /// The matches that last moved a person's rating, newest first.
    pub fn latest_rated(&self, league: League, user: UserId, most: u32) -> Result<Vec<MatchId>> {
        let sql = "SELECT match_id FROM rating_changes
                   WHERE user = ? AND guild = ? AND game = ? ORDER BY number DESC LIMIT ?";
        self.all(sql, params![user, league.guild, league.game, most], |row| row.get(0))
    }

    pub fn rating_changes(&self, id: MatchId) -> Result<Vec<RatingChange>> {
        let sql = "SELECT user, points_before, points_after FROM rating_changes WHERE match_id = ?";
        self.all(sql, [id], |row| {
            Ok(RatingChange { user: row.get(0)?, before: row.get(1)?, after: row.get(2)? })
        })
    }

    pub fn feats(&self, league: League, user: UserId) -> Result<Vec<(String, u32)>> {
        let sql = "SELECT feat, count FROM feats WHERE user = ? AND guild = ? AND game = ?";
        self.all(sql, params![user, league.guild, league.game], |row| row.try_into())
    }

    /// The opponents met most often.
    pub fn rivals(&self, league: League, user: UserId, most: u32) -> Result<Vec<Rivalry>> {
        self.all(RIVALS, params![user, league.guild, league.game, most], |row| {
            Ok(Rivalry { opponent: row.get(0)?, results: Results::read(row, 1)? })
        })
    }

    pub fn head_to_head(&self, league: League, user: UserId, opponent: UserId) -> Result<Results> {
        let sql = "SELECT wins, draws, losses FROM rivalries
                   WHERE user = ? AND guild = ? AND game = ? AND opponent = ?";
        let met =
            self.one(sql, params![user, league.guild, league.game, opponent], |row| Results::read(row, 0));
        Ok(met?.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::super::ranking::PAGE;
    use super::*;

    #[test]
    fn rivals_and_leaderboards_come_sorted_from_an_index() {
        let directory = tempfile::tempdir().unwrap();
        let db = Db::open(&directory.path().join("test.db")).unwrap();
        for sql in [RIVALS, PAGE] {
            let plan: Vec<String> =
                db.all(&format!("EXPLAIN QUERY PLAN {sql}"), [1; 4], |row| row.get(3)).unwrap();
            assert!(plan.iter().all(|step| step.starts_with("SEARCH")), "{plan:?}");
        }
    }
}
