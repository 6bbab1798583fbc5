//! Each goal, shot, foul, penalty and flag event that stands in the log is told in the match's room.

use super::{Step, Tally};
use crate::games::capella::{self, Capella};
use crate::games::hockey::{self, Hockey};
use crate::games::{AnyGame, Game, public_events};
use crate::locale::{Lang, Wording, t};
use crate::table::{Entry, MatchId};

pub const CASES: &[&str] = &["shots", "fouls and penalties", "goals", "flag events", "recaps"];

#[derive(Default)]
pub struct Listener {
    /// The words that are still to be heard, each with the number of its action.
    expected: Vec<(usize, String)>,
    actions: usize,
}

impl Listener {
    pub fn observe(&mut self, step: &Step<'_>, tally: &mut Tally) {
        let mut game = step.before.game.clone();
        for entry in step.entries {
            match entry {
                Entry::Action { action, .. } => {
                    let news = match &mut game {
                        AnyGame::Capella(game) => capella_news(game, action),
                        AnyGame::Hockey(game) => hockey_news(game, action),
                    };
                    // A practice match begins with another's actions, which were told there.
                    let is_news = step.after.practises.is_none_or(|origin| self.actions >= origin.index);
                    for (kind, words) in news.into_iter().filter(|_| is_news) {
                        tally.count(kind);
                        self.expected.push((self.actions, words));
                    }
                    self.actions += 1;
                }
                // Queues go with an undo, so it is a change's only step.
                Entry::Undone { count, .. } => {
                    self.actions -= *count as usize;
                    self.expected.retain(|&(action, _)| action < self.actions);
                    game = step.after.game.clone();
                }
                _ => {}
            }
        }
    }

    pub fn hear(&mut self, message: &str) {
        self.expected.retain(|(_, words)| !message.contains(words));
    }

    /// Once a board is out, nothing may be left to tell.
    pub fn check(&self, id: MatchId) {
        assert!(self.expected.is_empty(), "match {id} never told {:?}", self.expected);
    }
}

fn capella_news(game: &mut Capella, action: &str) -> Vec<(&'static str, String)> {
    use capella::Event::{FlagCaptured, FlagDropped, FlagSentHome};
    let mut events = public_events(game, &[action.parse().unwrap()]);
    events.retain(|event| matches!(event, FlagCaptured { .. } | FlagDropped { .. } | FlagSentHome { .. }));
    events.into_iter().map(|event| ("flag events", sentence::<Capella>(event))).collect()
}

fn hockey_news(game: &mut Hockey, action: &str) -> Vec<(&'static str, String)> {
    use hockey::Event::{Benched, Fouled, Goal, Shot};
    let events = public_events(game, &[action.parse().unwrap()]);
    let has_scored = events.iter().any(|event| matches!(event, Goal { .. }));
    let news = |event| match event {
        Shot { figure, .. } if !figure.is_goalie() && !has_scored => {
            Some(("shots", t!(Lang::default(), "hockey-sent-shot", figure)))
        }
        Fouled { .. } | Benched { .. } => Some(("fouls and penalties", sentence::<Hockey>(event))),
        Goal { .. } => Some(("goals", sentence::<Hockey>(event))),
        _ => None,
    };
    events.into_iter().filter_map(news).collect()
}

fn sentence<G: Wording>(event: <G as Game>::Event) -> String {
    G::commentary(Lang::default(), &[event]).remove(0)
}
