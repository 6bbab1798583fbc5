//! Ratings: Weng-Lin, for sides that are equally strong on the board however many people share them.

use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_two_teams};

use crate::games::{BySide, Outcome, Side};

/// Puts a newcomer at 1000 points.
const POINTS_PER_SKILL: f64 = 40.0;
/// Doubt added before each match, so that a veteran's rating can still follow their play.
const DRIFT: f64 = 25.0 / 300.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub skill: f64,
    pub uncertainty: f64,
}

impl Default for Rating {
    fn default() -> Rating {
        let WengLinRating { rating, uncertainty } = WengLinRating::new();
        Rating { skill: rating, uncertainty }
    }
}

impl Rating {
    /// The number that players see, and are ranked by.
    pub fn points(self) -> i32 {
        (self.skill * POINTS_PER_SKILL).round() as i32
    }

    /// The nearest to this one that shows these points.
    pub fn rounding_to(self, points: i32) -> Rating {
        if self.points() == points {
            self
        } else {
            Rating { skill: f64::from(points) / POINTS_PER_SKILL, ..self }
        }
    }

    /// Everyone's rating after a match, in the same order.
    ///
    /// Weng-Lin adds a team's skills up, as if each player brought pieces of their own. Here they
    /// share one side's pieces, so each enters with their share and a team counts as its average.
    pub fn after(teams: &BySide<Vec<Rating>>, outcome: Outcome) -> BySide<Vec<Rating>> {
        let size = |side: Side| teams[side].len() as f64;
        let [red, blue] = Side::BOTH.map(|side| {
            let share = |whole: &Rating| WengLinRating {
                rating: whole.skill / size(side),
                uncertainty: whole.uncertainty.hypot(DRIFT) / size(side),
            };
            teams[side].iter().map(share).collect::<Vec<_>>()
        });
        let for_red = match outcome {
            Outcome::Won(Side::Red) => Outcomes::WIN,
            Outcome::Won(Side::Blue) => Outcomes::LOSS,
            Outcome::Draw => Outcomes::DRAW,
        };
        let (red, blue) = weng_lin_two_teams(&red, &blue, &for_red, &WengLinConfig::new());
        let shares = BySide { red, blue };
        BySide::from_fn(|side| {
            let whole = |share: &WengLinRating| Rating {
                skill: share.rating * size(side),
                uncertainty: share.uncertainty * size(side),
            };
            shares[side].iter().map(whole).collect()
        })
    }
}

/// All that a person's results so far hand on to their next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Form {
    pub rating: Rating,
    /// `None` until a result has counted.
    pub best_points: Option<i32>,
}

impl Form {
    /// Everyone's form after a result, in the same order. Without an outcome it does not count.
    pub fn after(players: &[(Side, Form)], outcome: Option<Outcome>) -> Vec<Form> {
        let Some(outcome) = outcome else { return players.iter().map(|&(_, form)| form).collect() };
        let team = |side| players.iter().filter(|it| it.0 == side).map(|(_, form)| form.rating).collect();
        let BySide { red, blue } = Rating::after(&BySide::from_fn(team), outcome);
        let mut after = BySide { red: red.into_iter(), blue: blue.into_iter() };
        players.iter().filter_map(|&(side, form)| Some(form.moved_to(after[side].next()?))).collect()
    }

    pub fn moved_to(self, rating: Rating) -> Form {
        Form { rating, best_points: self.best_points.max(Some(rating.points())) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn newcomers_after(red: usize, blue: usize, outcome: Outcome) -> (Vec<i32>, Vec<i32>) {
        let teams = BySide { red: vec![Rating::default(); red], blue: vec![Rating::default(); blue] };
        let after = Rating::after(&teams, outcome);
        let points = |side: Side| after[side].iter().map(|rating| rating.points()).collect();
        (points(Side::Red), points(Side::Blue))
    }

    #[test]
    fn a_first_duel_moves_both_players_equally() {
        assert_eq!(newcomers_after(1, 1, Outcome::Won(Side::Blue)), (vec![895], vec![1105]));
    }

    #[test]
    fn the_larger_team_is_not_the_favourite() {
        assert_eq!(newcomers_after(1, 6, Outcome::Draw), (vec![1000], vec![1000; 6]));
        let (alone_won, _) = newcomers_after(1, 6, Outcome::Won(Side::Red));
        let (alone_lost, _) = newcomers_after(1, 6, Outcome::Won(Side::Blue));
        assert_eq!(alone_won[0] - 1000, 1000 - alone_lost[0]);
    }

    #[test]
    fn a_rating_still_moves_after_thousands_of_matches() {
        let mut teams = BySide::from_fn(|_| vec![Rating::default()]);
        for side in Side::BOTH.into_iter().cycle().take(10_000) {
            teams = Rating::after(&teams, Outcome::Won(side));
        }
        let after = Rating::after(&teams, Outcome::Won(Side::Red));
        assert!(after.red[0].points() - teams.red[0].points() >= 5);
    }
}
