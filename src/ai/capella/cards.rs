//! A battle as a small game of hidden hands. Its mixed equilibrium depends only on the deck and the stakes.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::games::capella::{CardId, Deck, Hand, Shared};

/// One fighter's values after each outcome. Any order occurs: losing can mean a useful push.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stakes {
    pub win: f32,
    pub tie: f32,
    pub loss: f32,
}

/// Shifting or scaling the stakes changes no choice, so only the direction of (win − tie, loss − tie)
/// matters. It is tabulated in steps along each edge of the diamond |x| + |y| = 1.
const CORNERS: [[f32; 2]; 5] = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0], [1.0, 0.0]];
const MOST_STEPS_PER_EDGE: usize = 64;
/// Of regret matching, for each step along an edge. A test bounds what a best reply gains from the remaining error.
const MOST_ROUNDS: usize = 500;

impl Stakes {
    /// Where only winning counts.
    pub const PLAIN: Stakes = Stakes { win: 1.0, tie: 0.0, loss: -1.0 };

    /// The same battle for the other fighter.
    pub fn opposed(self) -> Stakes {
        Stakes { win: -self.loss, tie: -self.tie, loss: -self.win }
    }

    /// `Greater` is a win.
    pub fn of(self, outcome: Ordering) -> f32 {
        match outcome {
            Ordering::Greater => self.win,
            Ordering::Equal => self.tie,
            Ordering::Less => self.loss,
        }
    }

    /// The size of the stakes, and how many edges round the diamond they point.
    fn direction(self) -> (f32, f32) {
        let x = self.win - self.tie;
        let y = self.loss - self.tie;
        let size = x.abs() + y.abs();
        if size == 0.0 {
            return (0.0, Stakes::PLAIN.direction().1);
        }
        (size, if y >= 0.0 { 1.0 - x / size } else { 3.0 + x / size })
    }
}

/// Best play in every battle with one deck. Each direction is solved when it is first needed.
pub struct Battles {
    deck: Shared<Deck>,
    /// Sorted by their cards.
    holdings: Vec<Holding>,
    rounds: usize,
    solved: Vec<OnceLock<Equilibrium>>,
}

/// The different cards of a hand, by their numbers, and the chance of being dealt just those.
struct Holding {
    cards: Vec<usize>,
    chance: f32,
}

struct Equilibrium {
    value: f32,
    /// By holding.
    mixes: Vec<[f32; 3]>,
    /// How often the opponent plays each card.
    replies: Vec<f32>,
}

impl Battles {
    pub fn usual() -> &'static Battles {
        static USUAL: LazyLock<Battles> = LazyLock::new(|| Battles::new(Deck::usual(), usize::MAX));
        &USUAL
    }

    /// A deck of 24 cards has 25 times the hands of the usual one. So that all directions together take
    /// about `effort` looks at a hand, there may be fewer of them, each solved less finely.
    pub fn new(deck: Shared<Deck>, effort: usize) -> Battles {
        let weights = || deck.cards().iter().map(|card| u64::from(card.weight)).enumerate();
        let mut tickets = BTreeMap::<Vec<usize>, u64>::new();
        for ((one, first), (two, second)) in weights().flat_map(|one| weights().map(move |two| (one, two))) {
            for (three, third) in weights() {
                let mut cards = vec![one, two, three];
                cards.sort_unstable();
                cards.dedup();
                *tickets.entry(cards).or_default() += first * second * third;
            }
        }
        let total: u64 = tickets.values().sum();
        let holding = |(cards, count)| Holding { cards, chance: count as f32 / total as f32 };
        let holdings: Vec<Holding> = tickets.into_iter().map(holding).collect();
        // Both shrink together: there are about eight rounds for each step along an edge.
        let steps = (effort / holdings.len() / 32).isqrt().clamp(2, MOST_STEPS_PER_EDGE);
        let solved = std::iter::repeat_with(OnceLock::new).take(4 * steps).collect();
        Battles { deck, holdings, rounds: MOST_ROUNDS.min(8 * steps), solved }
    }

    /// The expected value before the deal.
    pub fn value(&self, stakes: Stakes) -> f32 {
        let (size, steps) = self.direction(stakes);
        let below = (steps as usize).min(self.solved.len() - 1);
        let low = self.at(below).value;
        let high = self.at(below + 1).value;
        stakes.tie + size * (low + (high - low) * (steps - below as f32))
    }

    /// How often best play picks each card of the hand.
    pub fn mix(&self, stakes: Stakes, hand: Hand) -> impl Iterator<Item = (CardId, f32)> {
        let cards: Vec<usize> = hand.choices().filter_map(|card| self.deck.number(card)).collect();
        let holding = self.holdings.partition_point(|holding| holding.cards < cards);
        hand.choices().zip(self.equilibrium(stakes).mixes[holding])
    }

    /// A card drawn from [`Battles::mix`].
    pub fn pick(&self, stakes: Stakes, hand: Hand, rng: &mut ChaCha8Rng) -> CardId {
        let mut left: f32 = rng.random();
        let drawn = self.mix(stakes, hand).find(|(_, share)| {
            left -= share;
            left < 0.0
        });
        drawn.map_or(hand.cards[0], |(card, _)| card)
    }

    /// How often a card has an outcome against an opponent who plays best. `Greater` is a win.
    pub fn odds(&self, stakes: Stakes, card: CardId, outcome: Ordering) -> f32 {
        let replies = self.deck.cards().iter().zip(&self.equilibrium(stakes).replies);
        replies.filter(|(reply, _)| self.deck[card].against(reply) == outcome).map(|(_, share)| share).sum()
    }

    fn equilibrium(&self, stakes: Stakes) -> &Equilibrium {
        self.at(self.direction(stakes).1.round() as usize)
    }

    /// The size of the stakes, and how many steps round the diamond they point.
    fn direction(&self, stakes: Stakes) -> (f32, f32) {
        let (size, edges) = stakes.direction();
        (size, edges * (self.solved.len() / 4) as f32)
    }

    fn at(&self, step: usize) -> &Equilibrium {
        let step = if step < self.solved.len() { step } else { 0 };
        self.solved[step].get_or_init(|| {
            let per_edge = self.solved.len() / 4;
            let edge = step / per_edge;
            let along = (step % per_edge) as f32 / per_edge as f32;
            let [win, loss] =
                [0, 1].map(|axis| CORNERS[edge][axis] * (1.0 - along) + CORNERS[edge + 1][axis] * along);
            self.solve(Stakes { win, tie: 0.0, loss })
        })
    }

    /// Regret matching+, with alternating updates and later rounds weighing more.
    fn solve(&self, stakes: Stakes) -> Equilibrium {
        let mut own = Learner::new(self, stakes);
        let mut other = Learner::new(self, stakes.opposed());
        for round in 1..=self.rounds {
            let weight = (round as f32).powi(2);
            own.learn(&self.frequencies(&other.mixes), weight);
            other.learn(&self.frequencies(&own.mixes), weight);
        }
        let mixes = own.average();
        let replies = self.frequencies(&other.average());
        let value = dot(&self.frequencies(&mixes), &own.payoffs_against(&replies));
        Equilibrium { value, mixes, replies }
    }

    /// How often a strategy plays each card, over all deals.
    fn frequencies(&self, mixes: &[[f32; 3]]) -> Vec<f32> {
        let mut frequencies = vec![0.0; self.deck.cards().len()];
        for (holding, mix) in self.holdings.iter().zip(mixes) {
            for (&card, share) in holding.cards.iter().zip(mix) {
                frequencies[card] += holding.chance * share;
            }
        }
        frequencies
    }
}

/// One fighter's strategy while it is being learnt. All but `payoffs` is by holding.
struct Learner<'a> {
    holdings: &'a [Holding],
    /// By own card, then by reply.
    payoffs: Vec<Vec<f32>>,
    regrets: Vec<[f32; 3]>,
    mixes: Vec<[f32; 3]>,
    totals: Vec<[f32; 3]>,
}

impl<'a> Learner<'a> {
    fn new(Battles { deck, holdings, .. }: &'a Battles, stakes: Stakes) -> Learner<'a> {
        let cards = || deck.cards().iter();
        let payoffs =
            cards().map(|card| cards().map(|reply| stakes.of(card.against(reply))).collect()).collect();
        let zeros = vec![[0.0; 3]; holdings.len()];
        let mixes = vec![[1.0, 0.0, 0.0]; holdings.len()];
        Learner { holdings, payoffs, regrets: zeros.clone(), mixes, totals: zeros }
    }

    fn payoffs_against(&self, replies: &[f32]) -> Vec<f32> {
        self.payoffs.iter().map(|row| dot(row, replies)).collect()
    }

    fn learn(&mut self, replies: &[f32], weight: f32) {
        let payoffs = self.payoffs_against(replies);
        for (index, holding) in self.holdings.iter().enumerate() {
            let regrets = &mut self.regrets[index];
            let mix = &mut self.mixes[index];
            let choices = holding.cards.iter().map(|&card| payoffs[card]);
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

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
