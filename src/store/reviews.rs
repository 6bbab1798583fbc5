//! Reviews, kept so that the coach thinks about each match only once.

use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::columns::Json;
use super::{Db, Result};
use crate::ai::review::{Review, TurningPoint};
use crate::games::{Game, Seat};
use crate::table::MatchId;

/// A [`Review`] of whichever game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    /// Red's, evenly spaced through the match.
    pub chances: Vec<f32>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    /// Of the played action, from 0.
    pub index: usize,
    /// Of the last of the chances before it.
    pub mark: usize,
    pub seat: Seat,
    /// Spelt as in a record.
    pub better: String,
    pub swing: f32,
}

impl<G: Game> From<Review<G>> for Findings {
    fn from(Review { chances, turning_points }: Review<G>) -> Findings {
        let mistake = |&TurningPoint { index, seat, better, swing, .. }: &TurningPoint<G>| {
            let mark = chances.iter().rposition(|point| point.index <= index).unwrap_or(0);
            Mistake { index, mark, seat, better: better.to_string(), swing }
        };
        Findings {
            mistakes: turning_points.iter().map(mistake).collect(),
            chances: chances.iter().map(|point| point.red).collect(),
        }
    }
}

impl Db {
    /// `None` also for findings that this release cannot read.
    pub fn findings(&self, id: MatchId) -> Result<Option<Findings>> {
        let json: Option<String> =
            self.one("SELECT findings FROM reviews WHERE match_id = ?", [id], |row| row.get(0))?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }

    pub fn keep_findings(&self, id: MatchId, findings: &Findings) -> Result<()> {
        self.run("INSERT OR REPLACE INTO reviews VALUES (?, ?)", params![id, Json(findings)])
    }
}
