//! Whether a set is fair: solved where the map is small, and sampled from the computer's play where it is not.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::cards::Battles;
use super::induction::Induction;
use super::learned::Learned;
use super::lookahead::Evaluator;
use super::player::best_action;
use super::search::Search;
use super::turn_order::TurnOrder;
use crate::ai::arena::Score;
use crate::games::capella::{Action, Capella, CardId, Cell, Event, View};
use crate::games::{Game, Outcome, Seat, Side};

// Efforts count boards, hands or actions, and not time, so that a seed always gives the same report.
const CARDS_EFFORT: usize = 30_000_000;
const DECISION_EFFORT: usize = 700;
const PLAYING_EFFORT: usize = 60_000_000;
/// What an action costs beside its search, in boards.
const ACTION_EFFORT: usize = 30;
const MOST_MATCHES: u32 = 4000;

/// The public JSON of `faceoff workshop`, and what a server stores. Every share is from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Balance {
    pub method: Method,
    /// Expected scores, with a draw as half.
    pub red: f32,
    pub first: f32,
    /// 95% intervals, where those two were sampled.
    pub red_interval: Option<[f32; 2]>,
    pub first_interval: Option<[f32; 2]>,
    /// How many matches all that follows was counted in.
    pub matches: u32,
    pub draws: f32,
    pub median_turns: u16,
    pub battles_a_match: f32,
    /// Of the battles.
    pub ties: f32,
    /// How often each card is played when it is held.
    pub cards: BTreeMap<CardId, f32>,
    /// Each cell's share of the battles.
    pub battles: BTreeMap<Cell, f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Solved,
    Sampled,
}

impl Balance {
    /// Takes seconds. `progress` hears shares from 0 to 1.
    pub fn of(start: &Capella, seed: u64, progress: &mut dyn FnMut(f32)) -> Balance {
        let map = &*start.board.map;
        let battles = Battles::new(start.deck.clone(), CARDS_EFFORT);
        if let Some(solved) = Induction::of(map, &battles, &mut |share| progress(0.9 * share)) {
            let decide = |view: &View, seat, rng: &mut ChaCha8Rng| (best_action(&solved, view, seat, rng), 0);
            let sample =
                Sample::play(start, seed, PLAYING_EFFORT, decide, &mut |share| progress(0.9 + 0.1 * share));
            let [red, blue] =
                Side::BOTH.map(|first| solved.value(&start.board.borrowed(), TurnOrder::opened_by(first)));
            return Balance {
                method: Method::Solved,
                red: 0.5 + (red - blue) / 4.0,
                first: 0.5 + (red + blue) / 4.0,
                red_interval: None,
                first_interval: None,
                ..sample.balance(start)
            };
        }
        Balance::sampled(start, seed, battles, PLAYING_EFFORT, progress)
    }

    pub(super) fn sampled(
        start: &Capella,
        seed: u64,
        battles: Battles,
        effort: usize,
        progress: &mut dyn FnMut(f32),
    ) -> Balance {
        let learning = effort / 3;
        let learned = Learned::of(&start.board.map, battles, learning, |looks| {
            progress(0.3 * looks as f32 / learning as f32)
        });
        let decide = |view: &View, seat, rng: &mut ChaCha8Rng| {
            let search = Search::deepened(&learned, DECISION_EFFORT, view);
            (best_action(&search, view, seat, rng), search.looks())
        };
        Sample::play(start, seed, effort, decide, &mut |share| progress(0.3 + 0.7 * share)).balance(start)
    }
}

/// What was seen in matches of the computer against itself.
#[derive(Default)]
struct Sample {
    red: Score,
    first: Score,
    draws: u32,
    lengths: Vec<u16>,
    battles: BTreeMap<Cell, u32>,
    ties: u32,
    held: BTreeMap<CardId, u32>,
    played: BTreeMap<CardId, u32>,
}

impl Sample {
    /// `decide` also says what effort it took.
    fn play(
        start: &Capella,
        seed: u64,
        most_effort: usize,
        decide: impl Fn(&View, Seat, &mut ChaCha8Rng) -> (Action, usize),
        progress: &mut dyn FnMut(f32),
    ) -> Sample {
        let mut sample = Sample::default();
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut effort = 0;
        for number in 0..MOST_MATCHES {
            let first = Side::BOTH[number as usize % 2];
            if first == Side::Red && effort > most_effort {
                break;
            }
            progress((effort as f32 / most_effort as f32).max(number as f32 / MOST_MATCHES as f32));
            let mut game = start.clone();
            let mut action = Some(Action::First(first));
            while action.is_some_and(|action| game.apply(action, &mut |event| sample.note(&event)).is_ok()) {
                action = game.chance(&mut |sides| rng.random_range(0..sides)).or_else(|| {
                    let seat = game.awaits().seats().next()?;
                    let view = game.view(Some(seat));
                    for card in view.hand().into_iter().flat_map(|hand| hand.choices()) {
                        *sample.held.entry(card).or_default() += 1;
                    }
                    let (action, spent) = decide(&view, seat, &mut rng);
                    effort += spent + ACTION_EFFORT;
                    Some(action)
                });
            }
            let outcome = game.outcome().unwrap_or(Outcome::Draw);
            sample.red.add(outcome, Side::Red);
            sample.first.add(outcome, first);
            sample.draws += u32::from(outcome == Outcome::Draw);
            sample.lengths.push(game.turns);
        }
        sample
    }

    fn note(&mut self, event: &Event) {
        match event {
            Event::BattleBegun { cell, .. } => *self.battles.entry(*cell).or_default() += 1,
            Event::Revealed(reveal) => {
                self.ties += u32::from(reveal.winner().is_none());
                Side::BOTH
                    .into_iter()
                    .for_each(|side| *self.played.entry(reveal.cards[side].id).or_default() += 1);
            }
            _ => {}
        }
    }

    fn balance(mut self, start: &Capella) -> Balance {
        self.lengths.sort_unstable();
        let matches = self.lengths.len() as u32;
        let battles: u32 = self.battles.values().sum();
        let share = |part: u32, all: u32| part as f32 / all.max(1) as f32;
        let interval = |score: Score| Some(<[f64; 2]>::from(score.interval()).map(|bound| bound as f32));
        let count = |counts: &BTreeMap<CardId, u32>, id| counts.get(&id).copied().unwrap_or(0);
        let ids = start.deck.cards().iter().map(|card| card.id);
        Balance {
            method: Method::Sampled,
            red: self.red.share() as f32,
            first: self.first.share() as f32,
            red_interval: interval(self.red),
            first_interval: interval(self.first),
            matches,
            draws: share(self.draws, matches),
            median_turns: self.lengths[self.lengths.len() / 2],
            battles_a_match: share(battles, matches),
            ties: share(self.ties, battles),
            cards: ids.map(|id| (id, share(count(&self.played, id), count(&self.held, id)))).collect(),
            battles: self.battles.iter().map(|(&cell, &fought)| (cell, share(fought, battles))).collect(),
        }
    }
}
