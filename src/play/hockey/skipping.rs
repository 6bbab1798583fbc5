//! Going straight to a later figure. The order of play is fixed, so those before him hold.

use super::dry_run::Squad;
use super::order::TypedOrders;
use super::plan::Planner;
use crate::games::Game;
use crate::games::hockey::{Action, Figure, Hockey, Phase};
use crate::play::request::hockey::FigureAction;
use crate::table::Table;

/// The figures that the awaited player could skip to. The very next is left out: holding leads to him.
pub fn skip_targets(table: &Table, game: &Hockey) -> Vec<Figure> {
    let player = table.deciders().first().map(|decider| decider.player);
    let squad =
        player.filter(|&player| table.plan(player).is_empty()).map(|player| Squad::held_by(table, player));
    squad.into_iter().flat_map(|squad| reached_by_holding(*game, squad)).skip(2).collect()
}

/// `None` if holding does not lead to `target`. Figures that have an order keep it.
pub(super) fn holds_before(planner: &Planner<'_>, target: Figure) -> Option<TypedOrders> {
    let figures = reached_by_holding(*planner.game, planner.squad);
    let before = &figures[..figures.iter().position(|&figure| figure == target)?];
    let unordered =
        before.iter().filter(|figure| planner.queue.iter().all(|order| order.seat != figure.seat()));
    let holds: Vec<_> = unordered.map(|&figure| FigureAction { figure, action: Action::Hold }).collect();
    Some(TypedOrders::exactly(&holds))
}

/// From the awaited figure on. It stops at a teammate's figure, and at one who would pick up the puck.
fn reached_by_holding(mut game: Hockey, squad: Squad) -> Vec<Figure> {
    let start = game;
    let mut figures = Vec::new();
    while let Some(figure) =
        game.decider().filter(|&figure| squad.has(figure) && game.stage() == start.stage())
    {
        figures.push(figure);
        let has_picked_up = game.carrier() != start.carrier();
        if has_picked_up || game.phase() != Phase::Play || game.apply(Action::Hold, &mut |_| {}).is_err() {
            break;
        }
    }
    figures
}
