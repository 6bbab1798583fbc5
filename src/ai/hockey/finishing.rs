//! The exhaustive search for a goal that can be forced within the turn, whatever the opponents answer.
//!
//! Five skaters have some 50⁵ ways to move, but a move away from the puck can only help by making room or by
//! making a pass legal. So a quick search first supposes that each such move does both. Only where that
//! finds a goal are the real moves tried, and it is asked again after each of them.

use super::lines::goes_for_puck;
use super::shots::{Shots, Spots};
use super::{after, legal_actions};
use crate::games::hockey::{Action, Direction, Event, Figure, Hockey, OnIce, Phase, Point, RUN_LENGTH, rink};
use crate::games::{Game, Side};

/// A guard against contrived positions, far above what play needs.
const NODE_LIMIT: u32 = 1_000_000;
/// For positions that are only imagined, of which one decision has dozens.
const FORESIGHT_LIMIT: u32 = 2_000;
/// For a board's warnings, which must not hold the board up.
const WARNING_LIMIT: u32 = 20_000;

/// The next action of a forced goal, for the side whose turn it is. `None` if an opponent decides next.
pub(super) fn forced_goal(game: &Hockey) -> Option<Action> {
    first_action(game, NODE_LIMIT)
}

/// As [`forced_goal`], but it gives up early.
pub(super) fn foresees_goal(game: &Hockey) -> bool {
    first_action(game, FORESIGHT_LIMIT).is_some()
}

/// As [`forced_goal`], within what a board can wait for.
pub(super) fn sure_goal(game: &Hockey) -> Option<Action> {
    first_action(game, WARNING_LIMIT)
}

fn first_action(game: &Hockey, node_limit: u32) -> Option<Action> {
    let mut search = GoalSearch::new(game, node_limit)?;
    game.decider().filter(|figure| figure.side() == search.side)?;
    search.winning_action(game)
}

/// Whether `action`, by anyone, scores for the side whose turn it is or leaves it a forced goal.
pub(super) fn leads_to_goal(game: &Hockey, action: Action) -> bool {
    GoalSearch::new(game, NODE_LIMIT).is_some_and(|mut search| search.wins_by(game, action))
}

/// Whether `action` scores for `side` before the turn ends. A slide after it belongs to the next turn.
pub(super) fn scores(game: &Hockey, side: Side, action: Action) -> bool {
    let mut scored = false;
    let mut ended = false;
    let played = { *game }.apply(action, &mut |event| match event {
        Event::Goal { side: scorers, .. } => scored |= scorers == side && !ended,
        Event::TurnEnded { .. } => ended = true,
        _ => {}
    });
    played.is_ok() && scored
}

/// The quick search keeps one of every point where the skaters that it took off the ice could be.
#[derive(Clone, Copy, Default)]
struct PointSet([u32; rink::ROWS as usize]);

impl PointSet {
    fn insert(&mut self, point: Point) {
        self.0[point.y() as usize] |= 1 << point.x();
    }

    fn allow_pass(&self, from: Point, dir: Direction) -> bool {
        from.ray(dir).take(RUN_LENGTH.into()).any(|point| self.0[point.y() as usize] & (1 << point.x()) != 0)
    }
}

struct GoalSearch {
    side: Side,
    stage: u64,
    nodes_left: u32,
}

impl GoalSearch {
    fn new(game: &Hockey, nodes_left: u32) -> Option<GoalSearch> {
        Some(GoalSearch { side: game.turn()?.side, stage: game.stage(), nodes_left })
    }

    fn winning_action(&mut self, game: &Hockey) -> Option<Action> {
        if !self.might_win(game, PointSet::default()) {
            return None;
        }
        let actions = legal_actions(game);
        let at_once = actions.iter().find(|&&action| self.scores_at_once(game, action));
        // Passes are listed before shots, and are the plainer way to a teammate.
        at_once.or_else(|| actions.iter().find(|&&action| self.wins_by(game, action))).copied()
    }

    fn wins_by(&mut self, game: &Hockey, action: Action) -> bool {
        if self.scores_at_once(game, action) {
            return true;
        }
        let Some(next) = after(game, action).filter(|next| self.may_score(next)) else { return false };
        if next.decider().is_some_and(|figure| figure.side() == self.side) {
            self.winning_action(&next).is_some()
        } else {
            legal_actions(&next).into_iter().all(|answer| self.wins_by(&next, answer))
        }
    }

    fn scores_at_once(&self, game: &Hockey, action: Action) -> bool {
        let may_score = match action {
            Action::Shoot(_) | Action::Poke | Action::SkateAndPoke(..) => true,
            Action::Pass(_) | Action::Let => game.rules().passes_score,
            _ => false,
        };
        may_score && scores(game, self.side, action)
    }

    /// False only if no goal can be forced any more.
    fn may_score(&mut self, game: &Hockey) -> bool {
        self.nodes_left = self.nodes_left.saturating_sub(1);
        let stuck_in_crease =
            game.crease_intruder(self.side).is_some_and(|figure| !game.has_yet_to_act(figure));
        if self.nodes_left == 0 || game.stage() != self.stage || stuck_in_crease {
            return false;
        }
        let goalie = Figure::goalie(self.side.opponent());
        let mut ready =
            game.on_ice(self.side).filter(|&(figure, _)| !figure.is_goalie() && game.has_yet_to_act(figure));
        match game.carrier() {
            // He can freeze it.
            Some(carrier) if carrier == goalie => return false,
            Some(carrier) if carrier.side() != self.side => return ready.next().is_some(),
            Some(carrier) if game.decider() != Some(carrier) => return false,
            _ => {}
        }
        if game.rules().passes_score && self.may_pass_in(game) {
            return true;
        }
        // The opponents need never take a pass, so there will be no poke. It takes a shot by a skater who
        // has not moved, past the goalie where he stands or where a check puts him.
        let spot = Spots::held(game, goalie.side());
        let mut in_range = false;
        let mut can_check = false;
        for (skater, at) in ready {
            let beaten = Shots::from(self.side, at).any;
            if beaten.covers(spot) {
                return true;
            }
            let line = game.point_of(goalie).and_then(|goalie| at.line_to(goalie));
            in_range |= beaten != Spots::NONE;
            can_check |= line.is_some_and(|(_, steps)| steps <= game.reach_of(skater));
        }
        in_range && can_check
    }

    /// Where passes score, a skater can also score after skating to a loose puck.
    fn may_pass_in(&self, game: &Hockey) -> bool {
        let is_near = |at: Point, skate: u8| at.depth(self.side.opponent()) <= (RUN_LENGTH + skate) as i8;
        let mut skaters = game.on_ice(self.side).filter(|&(figure, _)| !figure.is_goalie());
        (game.phase() != Phase::Play && game.puck_point().is_some_and(|at| is_near(at, 0)))
            || skaters.any(|(skater, at)| game.has_yet_to_act(skater) && is_near(at, game.reach_of(skater)))
    }

    /// The quick search. It errs only towards yes.
    fn might_win(&mut self, game: &Hockey, gone: PointSet) -> bool {
        let Some(OnIce { figure, at: from }) = game.actor().filter(|_| self.may_score(game)) else {
            return false;
        };
        let actions = legal_actions(game);
        if figure.side() != self.side {
            return actions.into_iter().all(|answer| self.might_win_by(game, answer, gone));
        }
        if game.carrier() == Some(figure) {
            let mut shots = actions.into_iter().filter(|action| matches!(action, Action::Shoot(_)));
            return shots.any(|shot| self.might_win_by(game, shot, gone))
                || self.might_win_by_pass(game, gone);
        }
        if game.phase() != Phase::Play {
            return actions.into_iter().any(|answer| self.might_win_by(game, answer, gone));
        }
        let mut also_gone = gone;
        also_gone.insert(from);
        for action in actions {
            let to =
                action.skating().and_then(|(dir, distance)| from.ray(dir).nth(usize::from(distance) - 1));
            let wins = match (action, to) {
                (Action::Hold | Action::Foul(..), _) => false,
                (Action::Skate(dir, distance) | Action::Check(dir, distance), _)
                    if goes_for_puck(game, from, action) =>
                {
                    let on_last_point = !goes_for_puck(game, from, Action::Skate(dir, distance - 1));
                    on_last_point
                        && after(game, action).is_some_and(|next| self.might_win_by_pass(&next, gone))
                }
                (Action::Skate(..), Some(to)) => {
                    also_gone.insert(to);
                    false
                }
                _ => self.might_win_by(game, action, gone),
            };
            if wins {
                return true;
            }
        }
        let mut next = *game;
        next.suppose_active_gone();
        self.might_win(&next, also_gone)
    }

    fn might_win_by(&mut self, game: &Hockey, action: Action, gone: PointSet) -> bool {
        self.scores_at_once(game, action)
            || after(game, action).is_some_and(|next| self.might_win(&next, gone))
    }

    fn might_win_by_pass(&mut self, game: &Hockey, gone: PointSet) -> bool {
        let Some((passer, from)) = game.carrier().zip(game.puck_point()) else { return false };
        let has_receiver =
            |&dir: &Direction| game.receiver(passer, dir).is_some() || gone.allow_pass(from, dir);
        Direction::ALL.into_iter().filter(has_receiver).any(|dir| {
            let mut next = *game;
            next.suppose_pass(dir);
            next.score()[self.side] > game.score()[self.side] || self.might_win(&next, gone)
        })
    }
}
