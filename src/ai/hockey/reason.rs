//! Why the coach recommends an action: the most telling thing that it does.

use super::finishing::{forced_goal, leads_to_goal, scores};
use super::lines::goes_for_puck;
use super::shots::Shots;
use super::skill::Sight;
use super::threats::Threats;
use super::{after, legal_actions};
use crate::games::hockey::{Action, Figure, Formation, Hockey, OnIce, Point, Zone, formations, is_on_goal};
use crate::games::{Game, Side};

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
    pub(super) fn of(game: &Hockey, side: Side, action: Action) -> Reason {
        let Some(OnIce { figure, at: from }) = game.actor() else {
            let formation = formations(game).into_iter().find(|&(_, placement)| placement == action);
            return Reason::Formation(formation.map_or(Formation::Balanced, |(formation, _)| formation));
        };
        let own_turn = game.turn().is_some_and(|turn| turn.side == side);
        match action {
            _ if scores(game, side, action) => Reason::Scores,
            _ if own_turn && leads_to_goal(game, action) => Reason::ForcesGoal,
            Action::Foul(..) => Reason::Fouls,
            _ if own_turn && averts_goal(game, figure, action) => Reason::StopsGoal,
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

/// Whether the opponents would have a forced goal if `figure` held, and have none after `action`.
fn averts_goal(game: &Hockey, figure: Figure, action: Action) -> bool {
    let concedes =
        |action| after(game, action).is_some_and(|next| concedes_if_idle(next, game, figure.side()));
    legal_actions(game).contains(&Action::Hold) && concedes(Action::Hold) && !concedes(action)
}

/// Whether the opponents of `side` score by their next turn if it does nothing more in the turn of `start`.
fn concedes_if_idle(mut game: Hockey, start: &Hockey, side: Side) -> bool {
    while game.stage() == start.stage() {
        let idle = game.decider().and_then(|figure| game.default_action(figure.seat()));
        let Some(next) = idle.and_then(|action| after(&game, action)) else { break };
        game = next;
    }
    game.score()[side.opponent()] > start.score()[side.opponent()] || forced_goal(&game).is_some()
}
