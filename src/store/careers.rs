//! Each person's totals in a league: results, rating, feats and rivals.

use rusqlite::{Row, params};

use super::{Db, Result};
use crate::games::{AnyGame, Outcome, Side};
use crate::table::{Form, GuildId, Person, Rating, Table, UserId};

/// One game in one server. No number is ever compared across leagues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct League {
    pub guild: GuildId,
    pub game: &'static str,
}

impl League {
    pub fn of(table: &Table) -> League {
        League { guild: table.venue.guild, game: table.game.name() }
    }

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

    fn times(self, times: i64) -> [i64; 3] {
        [self.wins, self.draws, self.losses].map(|count| i64::from(count) * times)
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

const RIVALS: &str = "SELECT careers.name, own.wins, own.draws, own.losses
    FROM rivalries AS own INDEXED BY rivalries_by_matches
    CROSS JOIN careers ON (careers.user, careers.guild, careers.game) = (own.opponent, ?2, ?3)
    WHERE own.user = ?1 AND own.guild = ?2 AND own.game = ?3
    ORDER BY own.wins + own.draws + own.losses DESC LIMIT ?4";

impl Db {
    /// This and the next two add so many `times`: once, or −1 to take a result back.
    pub fn add_result(
        &self,
        League { guild, game }: League,
        person: &Person,
        result: Results,
        is_rated: bool,
        times: i64,
    ) -> Result<()> {
        let sql = "INSERT INTO careers (user, guild, game, name, wins, draws, losses,
                                        unrated_wins, unrated_draws, unrated_losses)
                   VALUES (?, ?, ?, ?, max(?5, 0), max(?6, 0), max(?7, 0), max(?8, 0), max(?9, 0), max(?10, 0))
                   ON CONFLICT DO UPDATE SET wins = max(wins + ?5, 0), draws = max(draws + ?6, 0),
                       losses = max(losses + ?7, 0), unrated_wins = max(unrated_wins + ?8, 0),
                       unrated_draws = max(unrated_draws + ?9, 0), unrated_losses = max(unrated_losses + ?10, 0)";
        let rated = result.times(if is_rated { times } else { 0 });
        let unrated = result.times(if is_rated { 0 } else { times });
        let row = params![
            person.user,
            guild,
            game,
            person.name,
            rated[0],
            rated[1],
            rated[2],
            unrated[0],
            unrated[1],
            unrated[2]
        ];
        self.run(sql, row)
    }

    pub fn add_feat(&self, league: League, user: UserId, feat: &str, count: u32, times: i64) -> Result<()> {
        let sql = "INSERT INTO feats VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = count + ?5";
        self.run(sql, params![user, league.guild, league.game, feat, i64::from(count) * times])?;
        self.run("DELETE FROM feats WHERE user = ? AND count <= 0", [user])
    }

    /// Counts a result for `user` alone. The opponent's row takes a call of its own.
    pub fn add_meeting(
        &self,
        League { guild, game }: League,
        user: UserId,
        opponent: UserId,
        result: Results,
        times: i64,
    ) -> Result<()> {
        let sql = "INSERT INTO rivalries VALUES (?, ?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET wins = wins + ?5, draws = draws + ?6, losses = losses + ?7";
        let [wins, draws, losses] = result.times(times);
        self.run(sql, params![user, guild, game, opponent, wins, draws, losses])?;
        let sql = "DELETE FROM rivalries WHERE user = ? AND guild = ? AND game = ? AND opponent = ?
                   AND wins + draws + losses <= 0";
        self.run(sql, params![user, guild, game, opponent])
    }

    /// Someone none of whose results counts has no rating.
    pub fn set_form(&self, League { guild, game }: League, user: UserId, form: Form) -> Result<()> {
        let sql = "UPDATE careers SET skill = ?4, uncertainty = ?5, points = ?6, best_points = ?7
                   WHERE user = ?1 AND guild = ?2 AND game = ?3";
        let rating = form.best_points.map(|_| form.rating);
        let [skill, uncertainty] = [rating.map(|it| it.skill), rating.map(|it| it.uncertainty)];
        self.run(
            sql,
            params![user, guild, game, skill, uncertainty, rating.map(Rating::points), form.best_points],
        )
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
