//! A league's rated players in order. Equal points share a rank.

use rusqlite::params;

use super::{Db, League, Result, Results};
use crate::table::UserId;

#[derive(Clone, Debug)]
pub struct Ranked {
    pub user: UserId,
    pub name: String,
    /// From 1.
    pub rank: u32,
    pub points: i32,
    pub best_points: i32,
    pub results: Results,
}

pub(super) const PAGE: &str = "SELECT user, name, points, best_points, wins, draws, losses FROM careers
    WHERE guild = ? AND game = ? AND points IS NOT NULL ORDER BY points DESC, user LIMIT ? OFFSET ?";

impl Db {
    pub fn rated_players(&self, league: League) -> Result<u32> {
        self.players_above(league, i32::MIN)
    }

    /// At most `most` players, after the best `skipped`.
    pub fn leaders(&self, league: League, skipped: u32, most: u32) -> Result<Vec<Ranked>> {
        let mut leaders = self.all(PAGE, params![league.guild, league.game, most, skipped], unranked)?;
        let mut above: Option<(i32, u32)> = None;
        for (place, leader) in (skipped + 1..).zip(&mut leaders) {
            leader.rank = match above {
                None => self.players_above(league, leader.points)? + 1,
                Some((points, rank)) if points == leader.points => rank,
                Some(_) => place,
            };
            above = Some((leader.points, leader.rank));
        }
        Ok(leaders)
    }

    pub fn ranked(&self, league: League, user: UserId) -> Result<Option<Ranked>> {
        let sql = "SELECT user, name, points, best_points, wins, draws, losses FROM careers
                   WHERE user = ? AND guild = ? AND game = ? AND points IS NOT NULL";
        let found = self.one(sql, params![user, league.guild, league.game], unranked)?;
        found.map(|own| Ok(Ranked { rank: self.players_above(league, own.points)? + 1, ..own })).transpose()
    }

    fn players_above(&self, league: League, points: i32) -> Result<u32> {
        let sql = "SELECT count(*) FROM careers INDEXED BY careers_by_points
                   WHERE guild = ? AND game = ? AND points > ?";
        Ok(self.one(sql, params![league.guild, league.game, points], |row| row.get(0))?.unwrap_or(0))
    }
}

fn unranked(row: &rusqlite::Row<'_>) -> rusqlite::Result<Ranked> {
    Ok(Ranked {
        user: row.get(0)?,
        name: row.get(1)?,
        rank: 0,
        points: row.get(2)?,
        best_points: row.get(3)?,
        results: Results::read(row, 4)?,
    })
}
