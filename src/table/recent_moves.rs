//! The last few turns of a match, kept with its state so that no board, commentary or undo reads the log.

use serde::{Deserialize, Serialize};

use super::{Audience, Change, How, Intent, PlayerId, Refusal, Table};
use crate::games::{AnyGame, Game, Side, parse_actions, public_events};

/// Earlier stages kept. Four reach back past a computer's battle, push and move.
const STAGES_KEPT: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct RecentMoves {
    base: AnyGame,
    steps: Vec<RecentMove>,
    /// No board has been shown in the present stage.
    #[serde(default)]
    pub is_unseen: bool,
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
    /// No board had been shown in its stage, so none has told what came before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unseen: bool,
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
        RecentMoves { base, steps: Vec::new(), is_unseen: false }
    }

    /// The last `stages` stages in which something was played.
    pub fn last_stages(&self, stages: usize) -> Passage {
        let starts = self.stage_starts();
        self.from(starts.get(starts.len().saturating_sub(stages)).copied().unwrap_or(0))
    }

    /// Empty if the steps no longer replay.
    fn from(&self, index: usize) -> Passage {
        let Some(start) = self.before(index) else {
            return Passage { start: self.base.clone(), actions: Vec::new() };
        };
        Passage { start, actions: self.steps[index..].iter().map(|step| step.action.clone()).collect() }
    }

    /// `None` if a step is refused: it was legal when played, but a rule may have been corrected since.
    fn before(&self, index: usize) -> Option<AnyGame> {
        let mut game = self.base.clone();
        self.steps[..index].iter().all(|step| game.play(&step.action).is_ok()).then_some(game)
    }

    /// Where the last stage that had a board begins, among the first `count` steps.
    fn last_seen_stage(&self, count: usize) -> usize {
        let seen = self.steps[..count].iter().rposition(|step| !step.unseen).unwrap_or(0);
        self.stage_starts().into_iter().rfind(|&start| start <= seen).unwrap_or(0)
    }

    fn stage_starts(&self) -> Vec<usize> {
        (0..self.steps.len())
            .filter(|&at| at == 0 || self.steps[at].stage != self.steps[at - 1].stage)
            .collect()
    }
}

impl Change<'_> {
    /// Keeps a step that was played from `before`, and forgets the oldest stage if there are too many.
    pub(super) fn remember(&mut self, step: RecentMove, before: AnyGame) {
        let recent = &mut self.table.recent_moves;
        recent.steps.push(step);
        let starts = recent.stage_starts();
        if starts.len() <= STAGES_KEPT {
            return;
        }
        let newest = recent.steps.len() - 1;
        let mut oldest_kept = starts[starts.len() - STAGES_KEPT];
        let untold = recent.last_seen_stage(newest + 1);
        let mut recap = None;
        if untold < oldest_kept {
            // No board is left to tell of it, so a message of its own does.
            let mut passage = recent.from(untold);
            passage.actions.pop();
            recap = Some(Intent::Recap(Box::new(passage)));
            recent.steps[newest].unseen = false;
        }
        recent.base = recent.before(oldest_kept).unwrap_or_else(|| {
            tracing::error!(id = %self.table.id, "a match's recent moves no longer replay, and are forgotten");
            oldest_kept = newest;
            before
        });
        recent.steps.drain(..oldest_kept);
        if let Some(recap) = recap {
            self.send(Audience::Room, recap);
        }
    }

    /// Forgets the steps from `index` on, and returns the game as it was before them, and those steps.
    pub(super) fn forget_from(&mut self, index: usize) -> Result<(AnyGame, Vec<RecentMove>), Refusal> {
        let recent = &mut self.table.recent_moves;
        let leads_here = recent.before(recent.steps.len()).as_ref() == Some(&self.table.game);
        let Some(game) = recent.before(index).filter(|_| leads_here) else {
            tracing::error!(id = %self.table.id, "a match's recent moves no longer replay, so none is undone");
            return Err(Refusal::CannotRewind);
        };
        Ok((game, recent.steps.split_off(index)))
    }
}

impl Table {
    /// What a board's words must tell: everything since the last earlier stage that had a board began.
    pub fn untold_play(&self) -> Passage {
        let recent = &self.recent_moves;
        let earlier = recent.steps.iter().rposition(|step| step.stage != self.game.stage());
        recent.from(recent.last_seen_stage(earlier.map_or(0, |last| last + 1)))
    }

    /// As far back as the match remembers without its log.
    pub fn remembered_play(&self) -> Passage {
        self.recent_moves.from(0)
    }

    /// What a board's picture shows: this stage, the one before, and the computer's stages before that.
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
        // It would spend a teammate's grace, or the time that the other side has for its answer.
        let is_a_teammates = self.clocks.allowance.overtime && !self.awaited_people().contains(&player);
        if is_a_teammates || !self.awaits_only(self.roster[player].side) {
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

    /// Whose moves an undo of a side's last turn would take back, in the order of play.
    pub fn undo_would_cost(&self, side: Side) -> Vec<PlayerId> {
        let steps = &self.recent_moves.steps;
        let mut players = Vec::new();
        for player in steps[self.undo_point(side).unwrap_or(steps.len())..].iter().filter_map(|step| step.by)
        {
            if !players.contains(&player) {
                players.push(player);
            }
        }
        players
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
