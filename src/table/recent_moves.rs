//! The last few turns of a match, kept with its state so that no board, commentary or undo reads the log.

use serde::{Deserialize, Serialize};

use super::{How, PlayerId, Table};
use crate::games::{AnyGame, Game, Side, parse_actions, public_events};

/// Earlier stages kept. Four reach back past a computer's battle, push and move.
const STAGES_KEPT: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct RecentMoves {
    base: AnyGame,
    steps: Vec<RecentMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct RecentMove {
    pub action: String,
    pub by: Option<PlayerId>,
    pub how: How,
    /// The stage in which it was played.
    pub stage: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub aside: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub irreversible: bool,
    /// The table's count before it, for an undo to restore.
    #[serde(rename = "goalless")]
    pub quiet_turns: u16,
}

/// A stretch of play: a position and the actions that followed. It may hold secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub start: AnyGame,
    pub actions: Vec<String>,
}

impl Passage {
    /// Its public events, if it is a passage of the same game as `like`.
    pub fn events<G: Game>(&self, like: &G) -> Vec<G::Event> {
        let start = self.start.downcast::<G>();
        start.map_or_else(Vec::new, |mut game| public_events(&mut game, &parse_actions(like, &self.actions)))
    }
}

impl RecentMoves {
    pub fn new(base: AnyGame) -> RecentMoves {
        RecentMoves { base, steps: Vec::new() }
    }

    pub fn push(&mut self, step: RecentMove) {
        self.steps.push(step);
        let starts = self.stage_starts();
        if let Some(surplus) = starts.len().checked_sub(STAGES_KEPT).filter(|&surplus| surplus > 0) {
            self.base = self.before(starts[surplus]);
            self.steps.drain(..starts[surplus]);
        }
    }

    /// Forgets the steps from `index` on, and returns the game as it was before them, and those steps.
    pub fn rewind(&mut self, index: usize) -> (AnyGame, Vec<RecentMove>) {
        (self.before(index), self.steps.split_off(index))
    }

    /// The last `stages` stages in which something was played.
    pub fn last_stages(&self, stages: usize) -> Passage {
        let starts = self.stage_starts();
        self.from(starts.get(starts.len().saturating_sub(stages)).copied().unwrap_or(0))
    }

    fn from(&self, index: usize) -> Passage {
        let actions = self.steps[index..].iter().map(|step| step.action.clone()).collect();
        Passage { start: self.before(index), actions }
    }

    fn before(&self, index: usize) -> AnyGame {
        let mut game = self.base;
        for step in &self.steps[..index] {
            // These were legal when played. Should a corrected rule refuse one, only a picture suffers.
            let _ = game.play(&step.action);
        }
        game
    }

    fn stage_starts(&self) -> Vec<usize> {
        (0..self.steps.len())
            .filter(|&at| at == 0 || self.steps[at].stage != self.steps[at - 1].stage)
            .collect()
    }
}

impl Table {
    /// What a board should tell: this stage, the one before, and any before that which no person saw.
    pub fn recent_play(&self) -> Passage {
        let steps = &self.recent_moves.steps;
        let mut starts = self.recent_moves.stage_starts();
        starts.retain(|&start| steps[start].stage != self.game.stage());
        let by_a_person = |step: &RecentMove| step.by.is_some_and(|by| self.roster[by].level().is_none());
        let mut from = starts.pop().unwrap_or(0);
        let seen = |from: usize| {
            steps[from..].iter().take_while(|step| step.stage == steps[from].stage).any(by_a_person)
        };
        while !steps.is_empty() && !seen(from) {
            match starts.pop() {
                Some(earlier) if !seen(earlier) => from = earlier,
                _ => break,
            }
        }
        self.recent_moves.from(from)
    }

    /// Where the player's last step of this turn begins, if nothing since stands in its way.
    pub(super) fn take_back_point(&self, player: PlayerId) -> Option<usize> {
        // Each hand-over renews the grace, so taking the move back from a teammate could go on for ever.
        if self.clocks.overtime && !self.awaited_people().contains(&player) {
            return None;
        }
        let steps = &self.recent_moves.steps;
        let index = steps.iter().rposition(|step| step.how != How::Standing)?;
        let own = |step: &RecentMove| {
            step.by == Some(player) && step.stage == self.game.stage() && !step.irreversible
        };
        (steps[index].how != How::Default && steps[index..].iter().all(own)).then_some(index)
    }

    /// Whoever may take a step back now.
    pub fn may_take_back(&self) -> Option<PlayerId> {
        let player = self.recent_moves.steps.last()?.by?;
        let seated = self.roster.people().any(|(id, _)| id == player);
        (seated && self.is_live() && self.take_back_point(player).is_some()).then_some(player)
    }

    /// Where a side's last turn begins, if nothing irreversible happened since.
    pub(super) fn undo_point(&self, side: Side) -> Option<usize> {
        let steps = &self.recent_moves.steps;
        let moved = |step: &RecentMove| !step.aside && step.by.is_some_and(|by| self.roster[by].side == side);
        let last = steps.iter().rposition(moved)?;
        let first =
            steps[..last].iter().rposition(|step| step.stage != steps[last].stage).map_or(0, |at| at + 1);
        steps[first..].iter().all(|step| !step.irreversible).then_some(first)
    }
}
