//! The ways to play the puck in the rest of a turn. Figures that have no part in a line hold, for now.

use arrayvec::ArrayVec;

use super::after;
use super::finishing::scores;
use super::skill::Skill;
use crate::games::hockey::{Action, Figure, Hockey, OnIce, Phase, Point};
use crate::games::{Game, Side};

/// Longer lines than this are cut short, and their turn is finished with default actions.
const LONGEST_LINE: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct PlannedAction {
    pub figure: Figure,
    pub action: Action,
    /// The figure has no part in the play of the puck, and may go wherever he is of most use.
    pub free: bool,
}

/// One way to play the rest of a turn.
pub(super) type Line = ArrayVec<PlannedAction, LONGEST_LINE>;

/// Visits lines with the positions they lead to. One that leaves only the goalie to move ends before him.
pub(super) fn each_line(game: &Hockey, side: Side, skill: Skill, visit: &mut dyn FnMut(&Line, &Hockey)) {
    let mut walk = Walk { side, skill, stage: game.stage(), line: Line::new(), visit };
    walk.explore(game, 0, skill.line_limit);
}

/// Whether the active figure would poke the puck or pick it up with this action.
pub(super) fn goes_for_puck(game: &Hockey, from: Point, action: Action) -> bool {
    match (action, game.loose_puck()) {
        (Action::Poke | Action::SkateAndPoke(..), _) => true,
        (Action::Skate(dir, distance) | Action::Check(dir, distance), Some(puck)) => {
            from.steps_to(puck.at) <= distance + 1
                && from.ray(dir).take(distance.into()).any(|point| point.steps_to(puck.at) <= 1)
        }
        _ => false,
    }
}

fn sends_puck(action: Action) -> bool {
    matches!(action, Action::Pass(_) | Action::Shoot(_) | Action::Poke | Action::SkateAndPoke(..))
}

struct Walk<'a> {
    side: Side,
    skill: Skill,
    stage: u64,
    line: Line,
    visit: &'a mut dyn FnMut(&Line, &Hockey),
}

impl Walk<'_> {
    /// Returns the lines visited. Once `allowance` is used up, the puck is sent no further.
    fn explore(&mut self, game: &Hockey, sends: u8, allowance: u32) -> u32 {
        let ongoing = game.stage() == self.stage && !self.line.is_full();
        let Some(OnIce { figure, at }) = game.actor().filter(|_| ongoing) else {
            return self.finish(game);
        };
        let step = |action| PlannedAction { figure, action, free: false };
        if figure.side() != self.side {
            return match game.phase() {
                Phase::Touch { .. } => self.follow(game, step(Action::Take), sends, allowance),
                _ => self.finish(game),
            };
        }
        let has_no_puck = game.phase() == Phase::Play && game.carrier() != Some(figure);
        let mut visited = match has_no_puck {
            true if figure.is_goalie() => self.finish(game),
            true => {
                self.follow(game, PlannedAction { free: true, ..step(Action::Hold) }, sends, allowance / 2)
            }
            false => 0,
        };
        if has_no_puck && game.carrier().is_some_and(|carrier| carrier.side() == self.side) {
            return visited;
        }
        let may_send = sends < self.skill.sends && allowance > 0;
        let mut actions = self.skill.actions(game, self.side);
        actions.retain(|&mut action| match action {
            Action::Foul(..) => has_no_puck && sends == 0,
            // An own goal is worse than the surest goal against, which the opponents may yet miss.
            _ if sends_puck(action) => may_send && !scores(game, self.side.opponent(), action),
            _ => !has_no_puck || goes_for_puck(game, at, action),
        });
        // Passes and shots are listed after the skates, and so share most of the allowance.
        for (index, &action) in actions.iter().enumerate() {
            let share = allowance.saturating_sub(visited) / (actions.len() - index) as u32;
            visited += self.follow(game, step(action), sends + u8::from(sends_puck(action)), share);
        }
        visited
    }

    fn follow(&mut self, game: &Hockey, step: PlannedAction, sends: u8, allowance: u32) -> u32 {
        let Some(next) = after(game, step.action) else { return 0 };
        self.line.push(step);
        let visited = self.explore(&next, sends, allowance);
        self.line.pop();
        visited
    }

    fn finish(&mut self, game: &Hockey) -> u32 {
        (self.visit)(&self.line, game);
        1
    }
}
