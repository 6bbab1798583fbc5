//! A match as a spectator saw it, one action at a time: what replays are made from.

use std::ops::Range;

use super::Game;

pub struct Timeline<G: Game> {
    /// The start, then one after each action, so that a moment's index counts the actions played.
    pub moments: Vec<Moment<G>>,
    events: Vec<G::Event>,
}

pub struct Moment<G: Game> {
    pub view: G::View,
    pub ends_stage: bool,
    /// It came about by a reveal or a goal.
    pub is_highlight: bool,
    events: Range<usize>,
    /// Where the events of its stage begin.
    stage_start: usize,
}

impl<G: Game> Timeline<G> {
    /// Plays `actions` up to the first that is refused.
    pub fn of(mut game: G, actions: &[G::Action]) -> Self {
        let view = game.view(None);
        let mut moments =
            vec![Moment { view, ends_stage: true, is_highlight: false, events: 0..0, stage_start: 0 }];
        let mut events = Vec::new();
        let mut stage_start = 0;
        for &action in actions {
            let stage = game.stage();
            let first = events.len();
            let mut tell = |event| events.extend(G::traits(&event).audience.is_none().then_some(event));
            if game.apply(action, &mut tell).is_err() {
                break;
            }
            let view = game.view(None);
            let ends_stage = game.stage() != stage;
            let is_highlight = events[first..].iter().any(|event| G::traits(event).highlight);
            moments.push(Moment { view, ends_stage, is_highlight, events: first..events.len(), stage_start });
            if ends_stage {
                stage_start = events.len();
            }
        }
        Timeline { moments, events }
    }

    /// What led to the moment from the one before.
    pub fn events(&self, moment: usize) -> &[G::Event] {
        &self.events[self.moments[moment].events.clone()]
    }

    /// What led to the moment from the start of its stage.
    pub fn stage_events(&self, moment: usize) -> &[G::Event] {
        let moment = &self.moments[moment];
        &self.events[moment.stage_start..moment.events.end]
    }
}
