//! A finished match looked over, for any game: who was winning when, and where it turned.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::Strategy;
use crate::games::{Awaiting, Game, Seat, Side};

const CHART_POINTS: usize = 200;
/// How many actions are weighed one by one. In a longer match, those where the chart moves most.
const WEIGHED_ACTIONS: usize = 800;
/// How many of the costliest decisions the coach thinks about.
const SUSPECTS: usize = 8;
const TURNING_POINTS: usize = 3;
/// A smaller loss of winning chances is not worth pointing out.
const LEAST_SWING: f32 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub struct Review<G: Game> {
    /// From the start to the end, evenly spaced.
    pub chances: Vec<ChartPoint>,
    /// In the order of play. A match without a clear mistake has none.
    pub turning_points: Vec<TurningPoint<G>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartPoint {
    /// How many actions have been played.
    pub index: usize,
    /// Red's expected score, 0 to 1.
    pub red: f32,
}

/// A public decision that cost its side dearly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint<G: Game> {
    /// Of the played action, from 0.
    pub index: usize,
    pub seat: Seat,
    pub before: G,
    pub played: G::Action,
    pub better: G::Action,
    /// The expected score that `better` would have kept for the seat's side, 0 to 1.
    pub swing: f32,
}

/// The same match always gets the same review. Beyond one replay, its length adds no work.
pub fn review<G: Strategy>(start: &G, actions: &[G::Action]) -> Result<Review<G>, G::Refusal> {
    let stride = actions.len().div_ceil(CHART_POINTS - 1).max(1);
    let mut game = *start;
    let mut chances = vec![ChartPoint { index: 0, red: chances_of(&game, Side::Red) }];
    let mut stretches = Vec::new();
    for actions in actions.chunks(stride) {
        let (before, from) = (game, chances[chances.len() - 1]);
        for &action in actions {
            game.apply(action, &mut |_| {})?;
        }
        let red = chances_of(&game, Side::Red);
        chances.push(ChartPoint { index: from.index + actions.len(), red });
        stretches.push(Stretch { before, from, actions, change: (red - from.red).abs() });
    }

    stretches.sort_by(|one, other| other.change.total_cmp(&one.change));
    let mut suspects = Vec::new();
    for stretch in stretches.iter().take(WEIGHED_ACTIONS.div_ceil(stride)) {
        stretch.weigh(&mut suspects)?;
    }
    suspects.sort_by(|one, other| other.loss.total_cmp(&one.loss));

    let mut found: Vec<_> = suspects.iter().take(SUSPECTS).filter_map(Decision::improve).collect();
    found.sort_by(|one, other| other.swing.total_cmp(&one.swing));
    let mut turning_points: Vec<TurningPoint<G>> = Vec::new();
    for point in found {
        let new_board = turning_points.iter().all(|kept| kept.before.stage() != point.before.stage());
        if new_board && turning_points.len() < TURNING_POINTS {
            turning_points.push(point);
        }
    }
    turning_points.sort_by_key(|point| point.index);
    Ok(Review { chances, turning_points })
}

fn chances_of<G: Strategy>(game: &G, side: Side) -> f32 {
    for_side(G::red_chances(&game.view(None)), side)
}

fn for_side(red_chances: f32, side: Side) -> f32 {
    if side == Side::Red { red_chances } else { 1.0 - red_chances }
}

/// The actions between two points of the chart.
struct Stretch<'a, G: Game> {
    before: G,
    from: ChartPoint,
    actions: &'a [G::Action],
    change: f32,
}

impl<G: Strategy> Stretch<'_, G> {
    /// Adds the public decisions after which their side stood worse.
    fn weigh(&self, suspects: &mut Vec<Decision<G>>) -> Result<(), G::Refusal> {
        let (mut game, mut red) = (self.before, self.from.red);
        for (index, &played) in (self.from.index..).zip(self.actions).take(WEIGHED_ACTIONS) {
            let (before, red_before) = (game, red);
            let mut secret = false;
            game.apply(played, &mut |event| secret |= G::traits(&event).audience.is_some())?;
            red = chances_of(&game, Side::Red);
            let seat = match before.awaits() {
                _ if secret || before.horn() == Some(played) => continue,
                Awaiting::Seat(seat) => seat,
                Awaiting::Side(side) => Seat { side, index: 0 },
                Awaiting::Chance | Awaiting::Both(..) | Awaiting::Nobody => continue,
            };
            let left = for_side(red, seat.side);
            let loss = for_side(red_before, seat.side) - left;
            if loss > 0.0 {
                suspects.push(Decision { index, seat, before, played, left, loss });
            }
        }
        Ok(())
    }
}

struct Decision<G: Game> {
    index: usize,
    seat: Seat,
    before: G,
    played: G::Action,
    /// The side's chances afterwards, and how far they had fallen.
    left: f32,
    loss: f32,
}

impl<G: Strategy> Decision<G> {
    /// The turning point, if the coach knows something clearly better.
    fn improve(&self) -> Option<TurningPoint<G>> {
        let Decision { index, seat, before, played, left, .. } = *self;
        let (better, _) =
            G::hint(&before.view(Some(seat)), seat, &mut ChaCha8Rng::seed_from_u64(index as u64));
        let mut instead = before;
        instead.apply(better, &mut |_| {}).ok()?;
        let swing = chances_of(&instead, seat.side) - left;
        (swing >= LEAST_SWING).then_some(TurningPoint { index, seat, before, played, better, swing })
    }
}
