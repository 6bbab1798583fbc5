//! Why the coach recommends an action: the most telling thing that it does.

use super::finishing::{leads_to_goal, scores};
use super::lines::goes_for_puck;
use super::shots::Shots;
use super::skill::Sight;
use super::threats::Threats;
use super::{Danger, after};
use crate::games::Side;
use crate::games::hockey::{Action, Figure, Formation, Hockey, OnIce, Point, Zone, formations, is_on_goal};

/// Displays as the end of its message key, `hockey-hint-…`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Formation(Formation),
    Scores,
    /// The goal follows in this turn, whatever the opponents answer.
    ForcesGoal,
    /// Without it, the opponents could score by force.
    StopsGoal,
    /// The move that was played instead let the opponents score by force.
    AvoidsGoal,
    /// It let them get at the puck.
    AvoidsTheft,
    Fouls,
    Pokes,
    Checks,
    FetchesPuck,
    Passes {
        to: Figure,
    },
    ShootsOnGoal,
    /// A shot from one's own zone.
    Clears,
    /// A shot that is not meant to score.
    SendsIntoSpace,
    /// The carrier goes where nobody can poke him.
    ShieldsPuck,
    CarriesIntoRange,
    Carries,
    LeavesCrease,
    OffersPass,
    TakesShootingPoint,
    ClosesIn,
    KeepsShape,
    GuardsGoal,
    Receives,
    Intercepts,
    LetsThrough,
    Keeps,
    Freezes,
    Serves,
}

impl Reason {
    pub fn of(game: &Hockey, side: Side, action: Action) -> Reason {
        let Some(OnIce { figure, at: from }) = game.actor() else {
            let formation = formations(game).into_iter().find(|&(_, placement)| placement == action);
            return Reason::Formation(formation.map_or(Formation::Balanced, |(formation, _)| formation));
        };
        let own_turn = game.turn().is_some_and(|turn| turn.side == side);
        match action {
            _ if scores(game, side, action) => Reason::Scores,
            _ if own_turn && leads_to_goal(game, action) => Reason::ForcesGoal,
            Action::Foul(..) => Reason::Fouls,
            _ if own_turn && averts_goal(game, action) => Reason::StopsGoal,
            Action::Poke | Action::SkateAndPoke(..) => Reason::Pokes,
            _ if goes_for_puck(game, from, action) => Reason::FetchesPuck,
            Action::Check(..) => Reason::Checks,
            Action::Pass(dir) => {
                game.receiver(figure, dir).map_or(Reason::SendsIntoSpace, |to| Reason::Passes { to })
            }
            Action::Shoot(dir) if is_on_goal(side, from, dir) => Reason::ShootsOnGoal,
            Action::Shoot(_) if from.zone() == Zone::Of(side) => Reason::Clears,
            Action::Shoot(_) => Reason::SendsIntoSpace,
            Action::Take if game.loose_puck().is_some_and(|puck| puck.by.side() == side) => Reason::Receives,
            Action::Take => Reason::Intercepts,
            Action::Let => Reason::LetsThrough,
            Action::Keep => Reason::Keeps,
            Action::Freeze => Reason::Freezes,
            Action::Serve(_) => Reason::Serves,
            _ if figure.is_goalie() => Reason::GuardsGoal,
            _ => Reason::of_skating(game, figure, from, action),
        }
    }

    fn of_skating(game: &Hockey, figure: Figure, from: Point, action: Action) -> Reason {
        let side = figure.side();
        let next = after(game, action).unwrap_or(*game);
        let to = next.point_of(figure).unwrap_or(from);
        let puck = game.puck_point().unwrap_or(from);
        let in_range = Shots::in_range(side, to);
        let in_crease = |point: Point| point.crease() == Some(side.opponent());
        let pokable = |game, at| !Threats::new(game, side.opponent(), Sight::Shots).pokes(at).is_empty();
        let we_carry = game.carrier().is_some_and(|carrier| carrier.side() == side);
        match game.carrier() == Some(figure) {
            _ if in_crease(from) && !in_crease(to) => Reason::LeavesCrease,
            true if in_range => Reason::CarriesIntoRange,
            true if pokable(game, from) && !pokable(&next, to) => Reason::ShieldsPuck,
            true => Reason::Carries,
            false if we_carry && Threats::new(&next, side, Sight::Passes).lane_is_open(puck, to) => {
                Reason::OffersPass
            }
            false if we_carry && in_range => Reason::TakesShootingPoint,
            false if !we_carry && to.steps_to(puck) < from.steps_to(puck) => Reason::ClosesIn,
            false => Reason::KeepsShape,
        }
    }
}

/// Whether the opponents could score if the figure held, and cannot after `action`.
fn averts_goal(game: &Hockey, action: Action) -> bool {
    Danger::follows(game, Action::Hold) && !Danger::follows(game, action)
}
