//! The table of a round robin or a Swiss.

use std::cmp::Reverse;

use super::{EntrantId, Exit, Format, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: EntrantId,
    /// Counts a Swiss bye too.
    pub won: u32,
    pub drawn: u32,
    /// Counts matches without a result too, since they score the same.
    pub lost: u32,
    pub goals_for: u32,
    pub goals_against: u32,
}

impl Standing {
    pub fn half_points(self) -> u32 {
        2 * self.won + self.drawn
    }
}

/// What an entrant's results are worth by whom they were against, in half points.
#[derive(Clone, Copy, Default)]
struct TieBreaks {
    among_equals: u32,
    /// The points of all opponents.
    buchholz: u32,
    /// The same, each weighed by the result against them.
    sonneborn_berger: u32,
}

impl Tournament {
    /// Best first. Those who are out come after all the others, and the removed last of all.
    pub fn standings(&self) -> Vec<Standing> {
        let totals = self.totals();
        let tie_breaks = self.tie_breaks(&totals);
        let mut table: Vec<Standing> = self.seeds.iter().map(|entrant| totals[entrant.0]).collect();
        table.sort_by_key(|row| {
            let TieBreaks { among_equals, buchholz, sonneborn_berger } = tie_breaks[row.entrant.0];
            // In a Swiss, those who are level have seldom all met.
            let first = if self.format == Format::Swiss { buchholz } else { among_equals };
            let goal_difference = i64::from(row.goals_for) - i64::from(row.goals_against);
            let merit = (row.half_points(), first, goal_difference, row.goals_for, sonneborn_berger);
            let exit = self[row.entrant].exit;
            (exit.is_some(), exit == Some(Exit::Removed), Reverse(merit))
        });
        table
    }

    /// By entrant.
    fn totals(&self) -> Vec<Standing> {
        let blank = |id| Standing {
            entrant: EntrantId(id),
            won: 0,
            drawn: 0,
            lost: 0,
            goals_for: 0,
            goals_against: 0,
        };
        let mut totals: Vec<Standing> = (0..self.entrants.len()).map(blank).collect();
        for pairing in self.pairings() {
            for entrant in pairing.entrants.into_iter().flatten() {
                let row = &mut totals[entrant.0];
                match pairing.half_points(entrant) {
                    Some(2) => row.won += 1,
                    Some(1) => row.drawn += 1,
                    Some(_) => row.lost += 1,
                    None => {}
                }
                if let Some((goals, side)) = pairing.goals().zip(pairing.side_of(entrant)) {
                    row.goals_for += goals[side];
                    row.goals_against += goals[side.opponent()];
                }
            }
        }
        totals
    }

    fn tie_breaks(&self, totals: &[Standing]) -> Vec<TieBreaks> {
        let mut all = vec![TieBreaks::default(); totals.len()];
        for pairing in self.pairings() {
            let [Some(first), Some(second)] = pairing.entrants else { continue };
            for (entrant, opponent) in [(first, second), (second, first)] {
                let Some(scored) = pairing.half_points(entrant) else { continue };
                let theirs = totals[opponent.0].half_points();
                let own = &mut all[entrant.0];
                own.among_equals += if theirs == totals[entrant.0].half_points() { scored } else { 0 };
                own.buchholz += theirs;
                own.sonneborn_berger += scored * theirs;
            }
        }
        all
    }
}
