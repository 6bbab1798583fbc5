//! A finished match looked over, for any game: who was winning when, and where it turned.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Level, Strategy};
use crate::games::{Awaiting, Game, Outcome, Seat, Side};

const CHART_POINTS: usize = 200;
/// How many actions are weighed one by one. In a longer match, those where the chart moves most.
const WEIGHED_ACTIONS: usize = 800;
/// How many of the costliest decisions the coach thinks about.
const WORST_SETBACKS: usize = 8;
/// How many of the loser's last turns the coach plays through.
const LAST_TURNS: usize = 8;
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
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint<G: Game> {
    /// Of the played action, from 0.
    pub index: usize,
    pub seat: Seat,
    /// The game as the seat found it.
    pub before: G,
    pub played: G::Action,
    pub better: G::Action,
    /// The expected score that `better` would have kept for the seat's side, 0 to 1.
    pub swing: f32,
}

/// The same match always gets the same review. Beyond one replay, its length adds no work.
pub fn review<G: Strategy>(start: &G, actions: &[G::Action]) -> Result<Review<G>, G::Refusal> {
    let stride = actions.len().div_ceil(CHART_POINTS - 1).max(1);
    let mut game = start.clone();
    let mut chances = vec![ChartPoint { index: 0, red: chances_of(&game, Side::Red) }];
    let mut stretches = Vec::new();
    for actions in actions.chunks(stride) {
        let before = game.clone();
        let from = chances[chances.len() - 1];
        for &action in actions {
            game.apply(action, &mut |_| {})?;
        }
        let red = chances_of(&game, Side::Red);
        chances.push(ChartPoint { index: from.index + actions.len(), red });
        stretches.push(Stretch { before, from, actions, change: (red - from.red).abs() });
    }

    stretches.sort_by(|one, other| other.change.total_cmp(&one.change));
    let mut setbacks = Vec::new();
    for stretch in stretches.iter().take(WEIGHED_ACTIONS.div_ceil(stride)) {
        stretch.weigh(&mut setbacks)?;
    }
    setbacks.sort_by(|one, other| other.loss.total_cmp(&one.loss));

    let mut found: Vec<_> = setbacks.iter().take(WORST_SETBACKS).filter_map(Setback::improve).collect();
    if let Some(Outcome::Won(winner)) = game.outcome()
        && found.iter().all(|point| point.seat.side == winner)
    {
        found.extend(weak_turns(start, actions, winner.opponent()));
    }
    found.sort_by(|one, other| other.swing.total_cmp(&one.swing));
    // Each side's costliest comes first, so that neither reads only about the other.
    let costliest =
        Side::BOTH.map(|side| found.iter().find(|point| point.seat.side == side).map(|point| point.index));
    found.sort_by_key(|point| !costliest.contains(&Some(point.index)));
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

/// A match can be lost by several small steps in a turn, of which none stands out. This weighs whole turns.
fn weak_turns<G: Strategy>(start: &G, actions: &[G::Action], side: Side) -> Vec<TurningPoint<G>> {
    let mut game = start.clone();
    let mut turns: Vec<(usize, G)> = Vec::new();
    for (index, &action) in actions.iter().enumerate() {
        let is_new = turns.last().is_none_or(|(_, last)| last.stage() != game.stage());
        turns.extend((is_new && seat_to_move(&game, side).is_some()).then_some((index, game.clone())));
        game.apply(action, &mut |_| {}).ok();
    }
    turns
        .into_iter()
        .rev()
        .take(LAST_TURNS)
        .filter_map(|(index, game)| weak_turn(game, index, actions, side))
        .collect()
}

/// Where the side's turn, which begins at `index`, parts from the coach's, if his ends clearly better.
fn weak_turn<G: Strategy>(
    start: G,
    index: usize,
    actions: &[G::Action],
    side: Side,
) -> Option<TurningPoint<G>> {
    let play_out = |choose: &mut dyn FnMut(&G, Seat) -> Option<G::Action>| {
        let mut game = start.clone();
        let mut steps = Vec::new();
        while let Some(seat) = seat_to_move(&game, side).filter(|_| game.stage() == start.stage()) {
            let action = choose(&game, seat)?;
            steps.push((game.clone(), seat, action));
            game.apply(action, &mut |_| {}).ok()?;
        }
        Some((steps, chances_of(&game, side)))
    };
    let mut rng = ChaCha8Rng::seed_from_u64(index as u64);
    let mut recorded = actions[index..].iter().copied();
    let (played, left) = play_out(&mut |_, _| recorded.next())?;
    let (coached, kept) =
        play_out(&mut |game, seat| Some(G::choose(&game.view(Some(seat)), seat, Level::Hard, &mut rng)))?;
    let (index, ((before, seat, played), (.., better))) =
        (index..).zip(played.into_iter().zip(coached)).find(|(_, (one, other))| one != other)?;
    let swing = kept - left;
    (swing >= LEAST_SWING).then_some(TurningPoint { index, seat, before, played, better, swing })
}

fn seat_to_move<G: Game>(game: &G, side: Side) -> Option<Seat> {
    if let Awaiting::Seat(seat) = game.awaits() { (seat.side == side).then_some(seat) } else { None }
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
    /// Adds the setbacks among its actions.
    fn weigh(&self, setbacks: &mut Vec<Setback<G>>) -> Result<(), G::Refusal> {
        let mut game = self.before.clone();
        let mut red = self.from.red;
        for (index, &played) in (self.from.index..).zip(self.actions).take(WEIGHED_ACTIONS) {
            let before = game.clone();
            let red_before = red;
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
                setbacks.push(Setback { index, seat, before, played, left, loss });
            }
        }
        Ok(())
    }
}

/// A public decision after which its side stood worse.
struct Setback<G: Game> {
    index: usize,
    seat: Seat,
    before: G,
    played: G::Action,
    /// The side's chances afterwards, and how far they had fallen.
    left: f32,
    loss: f32,
}

impl<G: Strategy> Setback<G> {
    /// The turning point, if the coach knows something clearly better.
    fn improve(&self) -> Option<TurningPoint<G>> {
        let Setback { index, seat, played, left, .. } = *self;
        let before = self.before.clone();
        let (better, _) =
            G::hint(&before.view(Some(seat)), seat, &mut ChaCha8Rng::seed_from_u64(index as u64));
        let mut instead = before.clone();
        instead.apply(better, &mut |_| {}).ok()?;
        let swing = chances_of(&instead, seat.side) - left;
        (swing >= LEAST_SWING).then_some(TurningPoint { index, seat, before, played, better, swing })
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::games::capella::{Action, Capella, tests::game};
    use crate::games::hockey::{Hockey, Length};

    #[test]
    fn a_missed_win_is_a_turning_point_with_the_win_as_the_better_move() {
        let actions = ["move c2", "move c2"].map(|action| action.parse().unwrap());
        let review = review(&game("c3 b3 d1 d3", "home", "red1"), &actions).unwrap();
        let point = review.turning_points[0].clone();
        assert_eq!((point.index, point.seat.side), (0, Side::Red));
        assert_eq!(point.better.to_string(), "move b2");
        assert!(point.swing > 0.1 && review.chances[0].red == 1.0);
    }

    #[test]
    fn a_hockey_team_that_loses_by_standing_still_is_shown_where() {
        let start = Hockey::new(Length::Goals(1));
        for seed in 0..2 {
            let mut game = start;
            let mut actions = Vec::new();
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            while game.outcome().is_none() {
                let seat = game.awaits().seats().next().or(game
                    .awaits()
                    .sides()
                    .next()
                    .map(|side| Seat { side, index: 0 }));
                let action = match seat {
                    Some(seat) if seat.side == Side::Red => game.default_action(seat).unwrap(),
                    Some(seat) => Hockey::choose(&game, seat, Level::Hard, &mut rng),
                    None => "toss blue".parse().unwrap(),
                };
                game.apply(action, &mut |_| {}).unwrap();
                actions.push(action);
            }
            let points = review(&start, &actions).unwrap().turning_points;
            assert!(
                points
                    .iter()
                    .any(|point| point.seat.side == Side::Red && point.played == actions[point.index])
            );
        }
    }

    #[test]
    fn whole_matches_get_a_bounded_chart_and_never_a_card_as_a_turning_point() {
        let start = Capella::start(&serde_json::Value::Null, None).unwrap();
        let mut longest = 0;
        let mut points = 0;
        for seed in 0..20 {
            let mut game = start.clone();
            let mut actions = Vec::new();
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            while game.outcome().is_none() {
                let action = match game.awaits().seats().next() {
                    // Default moves make for long matches.
                    Some(seat) if seed == 0 => game.default_action(seat).unwrap(),
                    Some(seat) => Capella::choose(&game.view(Some(seat)), seat, Level::Easy, &mut rng),
                    None => game.chance(&mut |sides| rng.random_range(0..sides)).unwrap(),
                };
                game.apply(action, &mut |_| {}).unwrap();
                actions.push(action);
            }
            let Review { chances, turning_points } = review(&start, &actions).unwrap();
            let red = match game.outcome() {
                Some(Outcome::Won(side)) => for_side(1.0, side),
                _ => 0.5,
            };
            assert_eq!(chances.last(), Some(&ChartPoint { index: actions.len(), red }));
            assert!(chances.len() <= CHART_POINTS && turning_points.len() <= TURNING_POINTS);
            for point in &turning_points {
                assert_eq!(point.played, actions[point.index]);
                assert!([point.played, point.better].map(Action::cell).iter().all(Option::is_some));
            }
            longest = longest.max(actions.len());
            points += turning_points.len();
        }
        assert!(longest > CHART_POINTS && points > 20);
    }
}
