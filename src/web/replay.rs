//! A closed match as a spectator saw it: its steps, and the chart of chances.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::ai::Strategy;
use crate::games::{Game, parse_actions, public_events, with_game};
use crate::locale::history::percent;
use crate::locale::{Lang, t};
use crate::play::Problem;
use crate::referee::{Referee, Workers};
use crate::table::{Passage, Table, actions_of};

const CHART_POINTS: usize = 120;

pub struct Replay {
    /// The start, and every action.
    whole: Passage,
    steps: Vec<Step>,
    /// The steps at which a goal fell or cards were shown.
    highlights: Vec<usize>,
    /// Some of the steps, each with Red's chances in percent.
    chances: Vec<(usize, i64)>,
}

/// The start, or an action that spectators saw. Both numbers count actions.
#[derive(Clone, Copy)]
struct Step {
    stage_start: usize,
    end: usize,
}

impl Replay {
    pub async fn load(referee: &Referee, workers: &Workers, table: &Table) -> Result<Arc<Replay>, Problem> {
        let id = table.id;
        let actions = actions_of(&referee.read(move |db| db.log(id)).await?);
        let whole = Passage { start: table.game.restarted(), actions };
        let make = move || with_game!(whole.start.clone(), start => Replay::of(start, whole));
        workers.run(make).await.map(Arc::new).ok_or(Problem::Bug)
    }

    fn of<G: Strategy>(mut game: G, whole: Passage) -> Replay {
        let actions = parse_actions(&game, &whole.actions);
        let stride = actions.len().div_ceil(CHART_POINTS).max(1);
        let chance = |game: &G| percent(G::red_chances(&game.view(None))).into();
        let mut steps = vec![Step { stage_start: 0, end: 0 }];
        let mut highlights = Vec::new();
        let mut chances = vec![(0, chance(&game))];
        let mut stage_start = 0;
        for (end, &action) in (1..).zip(&actions) {
            let stage = game.stage();
            let events = public_events(&mut game, &[action]);
            if !events.is_empty() {
                let step = steps.len();
                steps.push(Step { stage_start, end });
                highlights.extend(events.iter().any(|event| G::traits(event).highlight).then_some(step));
                chances.extend(
                    (step.is_multiple_of(stride) || end == actions.len()).then(|| (step, chance(&game))),
                );
            }
            if game.stage() != stage {
                stage_start = end;
            }
        }
        Replay { whole, steps, highlights, chances }
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// The position after a step, the events of its stage so far, and how many of those are its own.
    pub fn at<G: Game>(&self, step: usize) -> Option<(G, Vec<G::Event>, usize)> {
        let Step { stage_start, end } = *self.steps.get(step)?;
        let mut game: G = self.whole.start.downcast()?;
        let actions = parse_actions(&game, &self.whole.actions[..end]);
        let last = end.saturating_sub(1);
        actions[..stage_start].iter().try_for_each(|&action| game.apply(action, &mut |_| {})).ok()?;
        let earlier = public_events(&mut game, &actions[stage_start..last]);
        let own = public_events(&mut game, &actions[last..]);
        Some((game, [&earlier[..], &own].concat(), own.len()))
    }

    pub fn outline(&self, lang: Lang) -> Value {
        let red = || self.chances.iter().map(|&(_, chance)| chance);
        let [first, last, least, most] =
            [red().next(), red().next_back(), red().min(), red().max()].map(|it| it.unwrap_or(50));
        json!({
            "is": "replay",
            "last": self.last_step(),
            "highlights": self.highlights,
            "chances": self.chances,
            "words": t!(lang, "review-chart-alt", first, last, least, most),
        })
    }
}
