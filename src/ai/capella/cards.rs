//! A battle as a small game of hidden hands. Its mixed equilibrium depends only on the stakes.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::games::capella::{Card, Hand};

/// One fighter's values after each outcome. Any order occurs: losing can mean a useful push.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stakes {
    pub win: f32,
    pub tie: f32,
    pub loss: f32,
}

/// Shifting or scaling the stakes changes no choice, so only the direction of (win − tie, loss − tie)
/// matters. It is tabulated in this many steps along each edge of the diamond |x| + |y| = 1.
const STEPS_PER_EDGE: usize = 64;
const CORNERS: [[f32; 2]; 5] = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0], [1.0, 0.0]];
/// Of regret matching. A test bounds what a best reply gains from the remaining error.
const ROUNDS: u16 = 500;

impl Stakes {
    /// Where only winning counts.
    pub const PLAIN: Stakes = Stakes { win: 1.0, tie: 0.0, loss: -1.0 };

    /// The same battle for the other fighter.
    pub fn opposed(self) -> Stakes {
        Stakes { win: -self.loss, tie: -self.tie, loss: -self.win }
    }

    /// The expected value before the deal.
    pub fn value(self) -> f32 {
        let (size, steps) = self.direction();
        let below = (steps as usize).min(4 * STEPS_PER_EDGE - 1);
        let low = Equilibrium::at(below).value;
        let high = Equilibrium::at(below + 1).value;
        self.tie + size * (low + (high - low) * (steps - below as f32))
    }

    /// How often best play picks each card of the hand.
    pub fn mix(self, hand: Hand) -> impl Iterator<Item = (Card, f32)> {
        let cards: Vec<Card> = hand.choices().collect();
        let holding = HOLDINGS.partition_point(|holding| holding.cards < cards);
        cards.into_iter().zip(self.equilibrium().mixes[holding])
    }

    /// A card drawn from [`Stakes::mix`].
    pub fn pick(self, hand: Hand, rng: &mut ChaCha8Rng) -> Card {
        let mut left: f32 = rng.random();
        let drawn = self.mix(hand).find(|(_, share)| {
            left -= share;
            left < 0.0
        });
        drawn.map_or(hand.cards[0], |(card, _)| card)
    }

    /// How often a card has an outcome against an opponent who plays best. `Greater` is a win.
    pub fn odds(self, card: Card, outcome: Ordering) -> f32 {
        let replies = &self.equilibrium().replies;
        Card::all()
            .filter(|&reply| compare(card, reply) == outcome)
            .map(|reply| replies[reply.number()])
            .sum()
    }

    /// The value of playing `card` against `reply`.
    pub fn payoff(self, card: Card, reply: Card) -> f32 {
        match compare(card, reply) {
            Ordering::Greater => self.win,
            Ordering::Equal => self.tie,
            Ordering::Less => self.loss,
        }
    }

    fn equilibrium(self) -> &'static Equilibrium {
        Equilibrium::at(self.direction().1.round() as usize)
    }

    /// The size of the stakes, and how many steps round the diamond they point.
    fn direction(self) -> (f32, f32) {
        let x = self.win - self.tie;
        let y = self.loss - self.tie;
        let size = x.abs() + y.abs();
        if size == 0.0 {
            return (0.0, Stakes::PLAIN.direction().1);
        }
        let edges = if y >= 0.0 { 1.0 - x / size } else { 3.0 + x / size };
        (size, edges * STEPS_PER_EDGE as f32)
    }
}

fn compare(card: Card, reply: Card) -> Ordering {
    card.score_against(reply).cmp(&reply.score_against(card))
}

/// The different cards of a hand, and the chance of being dealt just those.
struct Holding {
    cards: Vec<Card>,
    chance: f32,
}

/// Sorted by their cards.
static HOLDINGS: LazyLock<Vec<Holding>> = LazyLock::new(|| {
    let mut tickets = BTreeMap::<Vec<Card>, u32>::new();
    for one in Card::all() {
        for two in Card::all() {
            for three in Card::all() {
                let hand = Hand { cards: [one, two, three], played: None };
                *tickets.entry(hand.choices().collect()).or_default() +=
                    one.weight() * two.weight() * three.weight();
            }
        }
    }
    let total: u32 = tickets.values().sum();
    tickets.into_iter().map(|(cards, count)| Holding { cards, chance: count as f32 / total as f32 }).collect()
});

struct Equilibrium {
    value: f32,
    /// By holding.
    mixes: Vec<[f32; 3]>,
    /// How often the opponent plays each card.
    replies: Vec<f32>,
}

impl Equilibrium {
    /// Each step is solved when it is first needed.
    fn at(step: usize) -> &'static Equilibrium {
        static SOLVED: [OnceLock<Equilibrium>; 4 * STEPS_PER_EDGE] = [const { OnceLock::new() }; _];
        let step = step % SOLVED.len();
        SOLVED[step].get_or_init(|| {
            let edge = step / STEPS_PER_EDGE;
            let along = (step % STEPS_PER_EDGE) as f32 / STEPS_PER_EDGE as f32;
            let [win, loss] =
                [0, 1].map(|axis| CORNERS[edge][axis] * (1.0 - along) + CORNERS[edge + 1][axis] * along);
            Equilibrium::solve(Stakes { win, tie: 0.0, loss })
        })
    }

    /// Regret matching+, with alternating updates and later rounds weighing more.
    fn solve(stakes: Stakes) -> Equilibrium {
        let mut own = Learner::new(stakes);
        let mut other = Learner::new(stakes.opposed());
        for round in 1..=ROUNDS {
            let weight = f32::from(round).powi(2);
            own.learn(&frequencies(&other.mixes), weight);
            other.learn(&frequencies(&own.mixes), weight);
        }
        let mixes = own.average();
        let replies = frequencies(&other.average());
        let value = dot(&frequencies(&mixes), &own.payoffs_against(&replies));
        Equilibrium { value, mixes, replies }
    }
}

/// One fighter's strategy while it is being learnt. All but `payoffs` is by holding.
struct Learner {
    /// By own card, then by reply.
    payoffs: Vec<Vec<f32>>,
    regrets: Vec<[f32; 3]>,
    mixes: Vec<[f32; 3]>,
    totals: Vec<[f32; 3]>,
}

impl Learner {
    fn new(stakes: Stakes) -> Learner {
        let payoffs =
            Card::all().map(|card| Card::all().map(|reply| stakes.payoff(card, reply)).collect()).collect();
        let zeros = vec![[0.0; 3]; HOLDINGS.len()];
        let mixes = vec![[1.0, 0.0, 0.0]; HOLDINGS.len()];
        Learner { payoffs, regrets: zeros.clone(), mixes, totals: zeros }
    }

    fn payoffs_against(&self, replies: &[f32]) -> Vec<f32> {
        self.payoffs.iter().map(|row| dot(row, replies)).collect()
    }

    fn learn(&mut self, replies: &[f32], weight: f32) {
        let payoffs = self.payoffs_against(replies);
        for (index, holding) in HOLDINGS.iter().enumerate() {
            let regrets = &mut self.regrets[index];
            let mix = &mut self.mixes[index];
            let choices = holding.cards.iter().map(|card| payoffs[card.number()]);
            let expected: f32 = choices.clone().zip(*mix).map(|(payoff, share)| payoff * share).sum();
            for (regret, payoff) in regrets.iter_mut().zip(choices) {
                *regret = (*regret + payoff - expected).max(0.0);
            }
            *mix = shares(*regrets).unwrap_or(*mix);
            self.totals[index].iter_mut().zip(*mix).for_each(|(total, share)| *total += weight * share);
        }
    }

    fn average(&self) -> Vec<[f32; 3]> {
        self.totals.iter().map(|&totals| shares(totals).unwrap_or(totals)).collect()
    }
}

fn shares(amounts: [f32; 3]) -> Option<[f32; 3]> {
    let sum: f32 = amounts.iter().sum();
    (sum > 0.0).then(|| amounts.map(|amount| amount / sum))
}

/// How often a strategy plays each card, over all deals.
fn frequencies(mixes: &[[f32; 3]]) -> Vec<f32> {
    let mut frequencies = vec![0.0; Card::all().len()];
    for (holding, mix) in HOLDINGS.iter().zip(mixes) {
        for (card, share) in holding.cards.iter().zip(mix) {
            frequencies[card.number()] += holding.chance * share;
        }
    }
    frequencies
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
