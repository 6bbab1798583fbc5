//! Checks a player's orders together, by playing their turn through on a copy of the match.
//!
//! Where someone else decides, it assumes the least: figures hold, and each pass arrives.

use super::wish::{Snag, Step, Verb, Wish, Wishes};
use crate::games::hockey::{Action, Direction, Event, Figure, Figures, Hockey, Phase, Refusal};
use crate::games::{Game, Side};
use crate::locale::hockey::is_interception;
use crate::locale::{Lang, t};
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
        let player = table.roster.player(user)?;
        let figures: Vec<Figure> = table.roster.seats_of(player).map(Figure::from).collect();
        Ok(Squad { player, side: table.roster[player].side, figures: figures.into() })
    }

    pub fn has(self, figure: Figure) -> bool {
        self.figures.contains(figure)
    }
}

pub struct Rehearsal {
    /// The position at the player's first decision.
    pub start: Hockey,
    /// Each step in the order of play, with the position before it.
    pub steps: Vec<(Hockey, Step)>,
    /// What the steps bring about.
    pub events: Vec<Event>,
    /// The positions in which one of the player's figures has no order.
    pub undecided: Vec<Hockey>,
    /// Whether some step must wait for a decision that the orders do not make.
    pub waits: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Play stops before the player's next decision, or none of their figures is on the ice.
    NothingToPlan,
    /// `wish` is an index, and `game` the position in which it fails.
    Wrong { wish: usize, snag: Snag, game: Hockey },
}

impl Fault {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Fault::NothingToPlan => t!(lang, "hockey-plan-nothing"),
            Fault::Wrong { snag, .. } => snag.words(lang),
        }
    }
}

impl Rehearsal {
    pub fn of(live: &Hockey, squad: Squad, wishes: &Wishes) -> Result<Rehearsal, Box<Fault>> {
        let mut pending: Vec<(usize, Wish)> = wishes.list.iter().copied().enumerate().collect();
        let wrong = |wish, snag, game| Box::new(Fault::Wrong { wish, snag, game });
        for &(index, wish) in &pending {
            if let Some(figure) = wish.figure.filter(|&figure| !squad.has(figure)) {
                return Err(wrong(index, Snag::NotYours(figure), *live));
            }
        }
        let start = first_decision(*live, squad).ok_or(Fault::NothingToPlan)?;
        let mut rehearsal =
            Rehearsal { start, steps: vec![], events: vec![], undecided: vec![], waits: false };
        let (mut game, mut has_assumed) = (start, start != *live);

        for _ in 0..HORIZON {
            let Some(figure) = game.decider().filter(|_| game.stage() == start.stage()) else { break };
            let next = pending.iter().find(|(_, wish)| !wish.lapses).map(|&(index, _)| index);
            let ordered = if !squad.has(figure) {
                None
            } else if let Some(place) = due_wish(&pending, &game, figure) {
                let (index, wish) = pending.remove(place);
                Some(wish.deed.action(&game, figure).map_err(|snag| wrong(index, snag, game))?)
            } else {
                match (game.phase(), implied_reply(&game), next) {
                    (Phase::Play, ..) => wishes.hold_the_rest.then_some(Action::Hold),
                    (_, Some(reply), _) => (next.is_some() || wishes.hold_the_rest).then_some(reply),
                    (phase, None, Some(next)) => {
                        return Err(wrong(next, Snag::Illegal(Refusal::NotNow { phase }), game));
                    }
                    (_, None, None) => None,
                }
            };
            match ordered {
                Some(action) => {
                    rehearsal.steps.push((game, Step { figure, action }));
                    rehearsal.waits |= has_assumed;
                }
                None => {
                    has_assumed = true;
                    // Taking one's own planned pass goes without saying.
                    if squad.has(figure) && (game == *live || implied_reply(&game) != Some(Action::Take)) {
                        rehearsal.undecided.push(game);
                    }
                }
            }
            let Some(action) = ordered.or_else(|| assumption(&game)) else { break };
            let is_shown = ordered.is_some() || matches!(game.phase(), Phase::Touch { .. });
            if game.apply(action, &mut |event| rehearsal.events.extend(is_shown.then_some(event))).is_err() {
                break;
            }
        }

        // Orders that a goal or a whistle cuts off were not wrong, only needless.
        match pending.into_iter().find(|(_, wish)| !wish.lapses).filter(|_| game.turn().is_some()) {
            Some((index, Wish { figure: Some(figure), .. })) if start.point_of(figure).is_none() => {
                Err(wrong(index, Snag::Benched(figure), game))
            }
            Some((index, wish)) => {
                Err(wrong(index, wish.figure.map_or(Snag::NobodyLeft, Snag::NoMoveLeft), game))
            }
            None => Ok(rehearsal),
        }
    }

    pub fn orders(&self) -> Vec<Order> {
        let order = |(game, step): &(Hockey, Step)| Order {
            seat: step.figure.seat(),
            action: step.action.to_string(),
            reply: game.is_aside(),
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
fn due_wish(pending: &[(usize, Wish)], game: &Hockey, figure: Figure) -> Option<usize> {
    let answers: &[Verb] = match game.phase() {
        Phase::Pickup { .. } => &[Verb::Keep, Verb::Pass, Verb::Shoot],
        Phase::Touch { .. } => &[Verb::Take, Verb::Let],
        Phase::Caught { .. } => &[Verb::Freeze, Verb::Pass, Verb::Shoot],
        Phase::Serve { .. } => &[Verb::Serve],
        Phase::Play | Phase::Faceoff(_) | Phase::Over(_) => &[],
    };
    let fits =
        |wish: &Wish| answers.is_empty() || wish.deed.verb().is_some_and(|verb| answers.contains(&verb));
    [Some(figure), None].into_iter().find_map(|owner| {
        let first =
            pending.iter().position(|(_, wish)| wish.figure == owner && (!wish.lapses || game.is_aside()))?;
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
