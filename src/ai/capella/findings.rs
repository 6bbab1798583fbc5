//! What stands out in a set's balance, and what on the map would explain it.

use super::balance::Balance;
use crate::games::Side;
use crate::games::capella::{Capella, Card, CardId, Cell, Map, Piece};

/// The built-in maps' targets: a score within five points of even, and under a tenth of draws.
const FAIR_MARGIN: f32 = 0.05;
const MOST_DRAWS: f32 = 0.1;
const MOST_TIES: f32 = 0.5;
const RARELY: f32 = 0.05;
/// A card that was dealt less often is not judged.
const ENOUGH_DEALS: f32 = 40.0;
const FEW_BATTLES: f32 = 1.0;
/// Of the battles.
const BOTTLENECK: f32 = 0.35;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Even,
    /// The interval holds both a fair score and an unfair one.
    Unsure,
    Favours(Side, Option<Edge>),
    FirstMoverGains,
    SecondMoverGains,
    /// Unless it is pushed, no ship gets there and back within the limit.
    TooFewRounds {
        needed: u8,
    },
    Drawish,
    FewBattles,
    ManyTies,
    Bottleneck(Cell),
    Unwanted(Vec<CardId>),
}

/// What the map gives a side, in lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// Its flag has further to be carried.
    DeeperFlag(u8),
    /// It starts nearer the enemy's flag.
    HeadStart(u8),
    /// Fewer lines lead to its base.
    NarrowerBase,
}

impl Finding {
    /// The rest are remarks on a set that may well be fair.
    pub fn is_a_flaw(&self) -> bool {
        use Finding::{Drawish, Favours, FirstMoverGains, SecondMoverGains, TooFewRounds};
        matches!(self, Favours(..) | FirstMoverGains | SecondMoverGains | TooFewRounds { .. } | Drawish)
    }
}

impl Balance {
    /// The weightiest come first.
    pub fn findings(&self, start: &Capella) -> Vec<Finding> {
        let map = &*start.board.map;
        let mut findings = vec![match leans(self.red, self.red_interval) {
            Some(up) => {
                let side = if up { Side::Red } else { Side::Blue };
                Finding::Favours(side, edge(map, side))
            }
            None if is_far(self.red, FAIR_MARGIN)
                || self.red_interval.into_iter().flatten().any(|bound| is_far(bound, 2.0 * FAIR_MARGIN)) =>
            {
                Finding::Unsure
            }
            None => Finding::Even,
        }];
        let first = leans(self.first, self.first_interval);
        findings
            .extend(first.map(|up| if up { Finding::FirstMoverGains } else { Finding::SecondMoverGains }));
        let needed =
            Side::BOTH.map(|side| way_there(map, side) + way_back(map, side)).into_iter().min().unwrap_or(0);
        if u16::from(needed) * 4 > map.turn_limit() && self.draws > 0.5 {
            return vec![Finding::TooFewRounds { needed }];
        }
        findings.extend((self.draws > MOST_DRAWS).then_some(Finding::Drawish));
        if self.battles_a_match < FEW_BATTLES {
            findings.push(Finding::FewBattles);
            return findings;
        }
        findings.extend((self.ties > MOST_TIES).then_some(Finding::ManyTies));
        let busiest = self.battles.iter().max_by(|one, other| one.1.total_cmp(other.1));
        findings.extend(
            busiest.filter(|&(_, &share)| share > BOTTLENECK).map(|(&cell, _)| Finding::Bottleneck(cell)),
        );
        let deals_a_ticket = 6.0 * self.battles_a_match * self.matches as f32 / start.deck.tickets() as f32;
        let is_unwanted = |card: &&Card| {
            self.cards[&card.id] < RARELY && deals_a_ticket * f32::from(card.weight) >= ENOUGH_DEALS
        };
        let unwanted: Vec<CardId> =
            start.deck.cards().iter().filter(is_unwanted).map(|card| card.id).collect();
        findings.extend((!unwanted.is_empty()).then_some(Finding::Unwanted(unwanted)));
        findings
    }
}

/// Whether a score is too high or too low, if it surely is either.
fn leans(score: f32, interval: Option<[f32; 2]>) -> Option<bool> {
    let is_sure = interval.is_none_or(|[low, high]| !(low..=high).contains(&0.5));
    (is_far(score, FAIR_MARGIN) && is_sure).then_some(score > 0.5)
}

fn is_far(score: f32, margin: f32) -> bool {
    (score - 0.5).abs() > margin
}

fn edge(map: &Map, side: Side) -> Option<Edge> {
    let lead = |way: fn(&Map, Side) -> u8| way(map, side.opponent()).saturating_sub(way(map, side));
    let gates = |side| map.neighbours(map.base(side)).len();
    match (lead(way_back), lead(way_there)) {
        (0, 0) => (gates(side) < gates(side.opponent())).then_some(Edge::NarrowerBase),
        (back, there) if back >= there => Some(Edge::DeeperFlag(back)),
        (_, there) => Some(Edge::HeadStart(there)),
    }
}

/// To the enemy's base, for the side's nearer ship.
fn way_there(map: &Map, side: Side) -> u8 {
    let way = |piece| map.distance(map.start(piece), map.base(side.opponent()));
    Piece::of_side(side).map(way).into_iter().min().unwrap_or(0)
}

/// From there into the side's territory.
fn way_back(map: &Map, side: Side) -> u8 {
    map.distance_home(map.base(side.opponent()), side)
}
