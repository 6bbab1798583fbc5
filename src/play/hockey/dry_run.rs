//! Checks a player's orders together, by playing their turn through on a copy of the match.
//!
//! Where someone else decides, it assumes the least: figures hold, and each pass arrives.

use super::errors::OrderError;
use super::order::{Source, TypedOrder, TypedOrders, Verb};
use crate::games::hockey::{Action, Direction, Event, Figure, Figures, Hockey, Phase, Point, Refusal};
use crate::games::{Game, Side};
use crate::locale::hockey::is_interception;
use crate::play::request::hockey::FigureAction;
use crate::table::{self, Order, PlayerId, Table, UserId};

/// More decisions than two whole turns can hold.
const HORIZON: usize = 100;

/// The figures that one player holds.
#[derive(Clone, Copy, Debug)]
pub struct Squad {
    pub player: PlayerId,
    pub side: Side,
    pub figures: Figures,
}

impl Squad {
    pub fn of(table: &Table, user: UserId) -> Result<Squad, table::Refusal> {
        Ok(Squad::held_by(table, table.roster.player(user)?))
    }

    pub fn held_by(table: &Table, player: PlayerId) -> Squad {
        let figures: Vec<Figure> = table.roster.seats_of(player).map(Figure::from).collect();
        Squad { player, side: table.roster[player].side, figures: figures.into() }
    }

    pub fn has(self, figure: Figure) -> bool {
        self.figures.contains(figure)
    }
}

/// A turn as the orders would play it.
pub struct DryRun {
    /// The position at the player's first decision.
    pub start: Hockey,
    /// Each step in the order of play, with the position before it.
    pub steps: Vec<(Hockey, FigureAction)>,
    /// What the steps bring about.
    pub events: Vec<Event>,
    /// The positions in which one of the player's figures has no order.
    pub undecided: Vec<Hockey>,
    /// Whether some step must wait for a decision that the orders do not make.
    pub waits: bool,
}

pub struct Failed {
    pub error: OrderError,
    /// The index of the wrong order, if one is to blame, and the position in which it fails.
    pub at: Option<(usize, Box<Hockey>)>,
}

impl DryRun {
    /// `live` is the match as it stands.
    pub fn of(live: &Hockey, squad: Squad, orders: &TypedOrders) -> Result<DryRun, Failed> {
        let mut pending: Vec<(usize, TypedOrder)> = orders.list.iter().copied().enumerate().collect();
        let wrong = |index, error, game| Failed { error, at: Some((index, Box::new(game))) };
        for &(index, order) in &pending {
            if let Some(figure) = order.figure.filter(|&figure| !squad.has(figure)) {
                return Err(wrong(index, OrderError::NotYours(figure), *live));
            }
        }
        let start =
            first_decision(*live, squad).ok_or(Failed { error: OrderError::NothingToPlan, at: None })?;
        let mut dry_run = DryRun { start, steps: vec![], events: vec![], undecided: vec![], waits: false };
        let mut game = start;
        let mut has_assumed = start != *live;

        for _ in 0..HORIZON {
            let Some(figure) = game.decider().filter(|_| game.stage() == start.stage()) else { break };
            let next = pending.iter().find(|(_, order)| order.source == Source::New).map(|&(index, _)| index);
            let ordered = if !squad.has(figure) {
                None
            } else if let Some(place) = due_order(&pending, &game, figure) {
                let (index, order) = pending.remove(place);
                Some(order.instruction.action(&game, figure).map_err(|error| wrong(index, error, game))?)
            } else {
                match (game.phase(), implied_reply(&game), next) {
                    (Phase::Play, ..) => orders.hold_the_rest.then_some(Action::Hold),
                    (_, Some(reply), _) => (next.is_some() || orders.hold_the_rest).then_some(reply),
                    (phase, None, Some(next)) => {
                        return Err(wrong(next, OrderError::Illegal(Refusal::NotNow { phase }), game));
                    }
                    (_, None, None) => None,
                }
            };
            match ordered {
                Some(action) => {
                    dry_run.steps.push((game, FigureAction { figure, action }));
                    dry_run.waits |= has_assumed;
                }
                None => {
                    has_assumed = true;
                    // Taking one's own planned pass goes without saying.
                    if squad.has(figure) && (game == *live || implied_reply(&game) != Some(Action::Take)) {
                        dry_run.undecided.push(game);
                    }
                }
            }
            let Some(action) = ordered.or_else(|| assumption(&game)) else { break };
            let is_shown = ordered.is_some() || matches!(game.phase(), Phase::Touch { .. });
            if game.apply(action, &mut |event| dry_run.events.extend(is_shown.then_some(event))).is_err() {
                break;
            }
        }

        // Orders that a goal or a whistle cuts off were not wrong, only needless.
        match pending.into_iter().find(|(_, order)| !order.lapses()).filter(|_| game.turn().is_some()) {
            Some((index, TypedOrder { figure: Some(figure), .. })) if start.point_of(figure).is_none() => {
                Err(wrong(index, OrderError::Benched(figure), game))
            }
            Some((index, order)) => {
                Err(wrong(index, order.figure.map_or(OrderError::NobodyLeft, OrderError::NoMoveLeft), game))
            }
            None => Ok(dry_run),
        }
    }

    /// The first figure that has no order, its point, and the position in which it decides.
    pub fn next_to_plan(&self) -> Option<(Figure, Point, &Hockey)> {
        let game = self.undecided.first()?;
        let figure = game.decider()?;
        Some((figure, game.point_of(figure)?, game))
    }

    pub fn actions(&self) -> Vec<FigureAction> {
        self.steps.iter().map(|&(_, step)| step).collect()
    }

    /// The steps as a queue stores them.
    pub fn orders(&self) -> Vec<Order> {
        let order = |(game, step): &(Hockey, FigureAction)| Order {
            seat: step.figure.seat(),
            action: step.action.to_string(),
            reply: game.is_aside(),
            implied: matches!(step.action, Action::Take | Action::Keep),
            premise: game.premise(&step.action),
        };
        self.steps.iter().map(order).collect()
    }
}

fn first_decision(mut game: Hockey, squad: Squad) -> Option<Hockey> {
    for _ in 0..HORIZON {
        if squad.has(game.decider()?) {
            return Some(game);
        }
        game.apply(assumption(&game)?, &mut |_| {}).ok()?;
    }
    None
}

/// The place of the awaited figure's own first order, else of the first without a number, if it fits the question.
fn due_order(pending: &[(usize, TypedOrder)], game: &Hockey, figure: Figure) -> Option<usize> {
    let answers: &[Verb] = match game.phase() {
        Phase::Pickup { .. } => &[Verb::Keep, Verb::Pass, Verb::Shoot],
        Phase::Touch { .. } => &[Verb::Take, Verb::Let],
        Phase::Caught { .. } => &[Verb::Freeze, Verb::Pass, Verb::Shoot],
        Phase::Serve { .. } => &[Verb::Serve],
        Phase::Play | Phase::Faceoff(_) | Phase::Over(_) => &[],
    };
    let fits = |order: &TypedOrder| {
        answers.is_empty() || order.instruction.verb().is_some_and(|verb| answers.contains(&verb))
    };
    [Some(figure), None].into_iter().find_map(|owner| {
        let first = pending
            .iter()
            .position(|(_, order)| order.figure == owner && (!order.lapses() || game.is_aside()))?;
        fits(&pending[first].1).then_some(first)
    })
}

/// The reply that a player means by going on to their next order.
fn implied_reply(game: &Hockey) -> Option<Action> {
    match game.phase() {
        Phase::Pickup { .. } => Some(Action::Keep),
        Phase::Touch { .. } if !is_interception(game) => Some(Action::Take),
        _ => None,
    }
}

fn assumption(game: &Hockey) -> Option<Action> {
    let plays_on = |action: &Action| {
        let mut after = *game;
        after.apply(*action, &mut |_| {}).is_ok() && after.phase() == Phase::Play
    };
    match game.phase() {
        Phase::Touch { .. } if is_interception(game) => Some(Action::Let),
        // A freeze would leave the later orders unchecked.
        Phase::Caught { .. } => {
            Direction::ALL.map(Action::Shoot).into_iter().find(plays_on).or(Some(Action::Freeze))
        }
        _ => game.default_action(game.decider()?.seat()),
    }
}
