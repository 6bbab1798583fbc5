//! What the opponents could do in their next turn, if the side that moves now did nothing more.

use super::finishing::sure_goal;
use super::skill::Sight;
use super::threats::{Approach, Threats};
use super::{after, legal_actions};
use crate::games::hockey::{Action, Event, Figure, Hockey, Point};
use crate::games::{Game, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Danger {
    /// `by` sends the puck in from `from`. `events` is their turn up to then.
    Goal { by: Figure, from: Point, means: Means, events: Vec<Event> },
    /// Those who can poke the carrier.
    Poke(Vec<Approach>),
    /// Those who can pick up the loose puck.
    PickUp(Vec<Approach>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Means {
    Shot,
    Pass,
    Poke,
    Slide,
}

impl Means {
    /// Who last sent the puck, from where, and how.
    pub fn last_of(events: &[Event]) -> Option<(Figure, Point, Means)> {
        events.iter().rev().find_map(|event| match *event {
            Event::Shot { figure, from, .. } => Some((figure, from, Means::Shot)),
            Event::Passed { figure, from, .. } => Some((figure, from, Means::Pass)),
            Event::Poked { figure, from, .. } => Some((figure, from, Means::Poke)),
            Event::Slid { by, from, .. } => Some((by, from, Means::Slide)),
            _ => None,
        })
    }
}

impl Danger {
    /// `None` also while the side that moves waits for an opponent's answer.
    pub fn of(game: &Hockey) -> Option<Danger> {
        let side = moving_side(game)?;
        let (next, slide) = idle(*game, game);
        goal(next, slide, side.opponent()).or_else(|| theft(&next, game, side.opponent()))
    }

    /// Whether there would be any danger, if this were the side's last move of the turn.
    pub(super) fn remains(game: &Hockey, action: Action) -> bool {
        let Some((side, next)) = moving_side(game).zip(after(game, action)) else { return false };
        Danger::follows(game, action) || theft(&idle(next, game).0, game, side.opponent()).is_some()
    }

    /// While a goal threatens: the last figure of the turn who could stop it by himself, if those before him held.
    pub fn last_saver(game: &Hockey) -> Option<Figure> {
        let holding = std::iter::successors(Some(*game), |game| after(game, Action::Hold));
        let turn: Vec<Hockey> = holding.take_while(|next| next.stage() == game.stage()).collect();
        let can_save =
            |game: &&Hockey| legal_actions(game).into_iter().any(|action| !Danger::follows(game, action));
        Danger::follows(game, Action::Hold).then(|| turn.iter().rfind(can_save)?.decider())?
    }

    /// Whether the opponents could score if this were the side's last move of the turn.
    pub fn follows(game: &Hockey, action: Action) -> bool {
        let Some((side, next)) = moving_side(game).zip(after(game, action)) else { return false };
        let (next, _) = idle(next, game);
        let attackers = side.opponent();
        next.score()[attackers] > game.score()[attackers]
            || (moving_side(&next) == Some(attackers) && sure_goal(&next).is_some())
    }
}

fn moving_side(game: &Hockey) -> Option<Side> {
    let side = game.turn()?.side;
    (game.decider()?.side() == side).then_some(side)
}

/// Ends the turn of `start` with harmless answers. Also returns what happens by itself as the next begins.
fn idle(mut game: Hockey, start: &Hockey) -> (Hockey, Vec<Event>) {
    let mut events = Vec::new();
    while game.stage() == start.stage() {
        events.clear();
        let action = game.decider().and_then(|figure| game.default_action(figure.seat()));
        if action.is_none_or(|action| game.apply(action, &mut |event| events.push(event)).is_err()) {
            break;
        }
    }
    let ended = events.iter().position(|event| matches!(event, Event::TurnEnded { .. }));
    (game, events.split_off(ended.map_or(events.len(), |index| index + 1)))
}

fn goal(mut game: Hockey, mut events: Vec<Event>, attackers: Side) -> Option<Danger> {
    let is_goal = |event: &Event| matches!(*event, Event::Goal { side, .. } if side == attackers);
    let mut has_begun = false;
    while !events.iter().any(is_goal) {
        game.turn().filter(|turn| turn.side == attackers)?;
        let decider = game.decider()?;
        let action = match decider.side() == attackers {
            true => sure_goal(&game)?,
            // Once the goal is sure, no answer stops it.
            false => game.default_action(decider.seat()).filter(|_| has_begun)?,
        };
        has_begun = true;
        game.apply(action, &mut |event| events.push(event)).ok()?;
    }
    let (by, from, means) = Means::last_of(&events)?;
    Some(Danger::Goal { by, from, means, events })
}

/// `next` is the start of the `attackers`' turn, and `now` the position that is warned about.
fn theft(next: &Hockey, now: &Hockey, attackers: Side) -> Option<Danger> {
    let is_theirs = |figure: &Figure| figure.side() == attackers;
    if moving_side(next) != Some(attackers) || now.carrier().is_some_and(|figure| is_theirs(&figure)) {
        return None;
    }
    let approaches = Threats::new(next, attackers, Sight::Shots).approaches(next.puck_point()?);
    let danger = match next.carrier() {
        Some(carrier) if !is_theirs(&carrier) => Danger::Poke,
        _ => Danger::PickUp,
    };
    (!approaches.is_empty()).then(|| danger(approaches))
}
