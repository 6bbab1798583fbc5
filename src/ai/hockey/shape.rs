//! How well a team stands, apart from tactics: what makes the figures away from the puck play hockey.

use super::shots::Shots;
use crate::games::Side;
use crate::games::hockey::{Figure, Hockey, Point, TOP_SPEED, rink};

// In goals.
const OFF_STATION: f32 = 0.004;
const GOALIE_OFF_STATION: f32 = 0.015;
const FAR_FROM_PUCK: f32 = 0.007;
const UNMARKED_SHOOTER: f32 = 0.004;
const REACH: f32 = 0.011;
const GOALIE_REACH: f32 = 0.003;
const SHOOTING_POINT: f32 = 0.018;
const IN_CREASE: f32 = 0.05;
const CARRIER_NEAR_CORNER: f32 = 0.02;
const SKATER_NEAR_CORNER: f32 = 0.008;

// In columns.
const FORWARDS_AHEAD: f32 = 9.0;
const FORWARDS_AHEAD_IN_DEFENCE: f32 = 1.0;
const BACKS_BEHIND_IN_DEFENCE: f32 = 9.0;
const FORWARDS_LIMIT: f32 = 17.0;
const BACKS_BEHIND: f32 = 2.0;
const BACKS_LIMIT: f32 = 15.0;
const NEAREST_TO_OWN_GOAL: f32 = 3.0;
const GOALIE_OUT: f32 = 1.5;

// The share of the puck's distance from the middle row by which a figure follows it.
const SKATER_DRIFT: f32 = 0.9;
const GOALIE_DRIFT: f32 = 0.15;

/// The worth of a side's formation while the puck is at `puck`.
pub(super) fn worth(game: &Hockey, side: Side, puck: Point) -> f32 {
    let defending = game.carrier().is_some_and(|carrier| carrier.side() != side);
    let mut worth = 0.0;
    let mut nearest = rink::COLUMNS as u8;
    for (figure, at) in game.on_ice(side) {
        let (depth, row) = station(figure, puck, defending);
        let astray = (f32::from(at.depth(side)) - depth).abs() + (f32::from(at.y()) - row).abs();
        let reach = f32::from(game.reach_of(figure));
        if figure.is_goalie() {
            worth += GOALIE_REACH * reach - GOALIE_OFF_STATION * astray;
            continue;
        }
        worth += REACH * reach - OFF_STATION * astray;
        nearest = nearest.min(at.steps_to(puck));
        if at.crease() == Some(side.opponent()) {
            worth -= IN_CREASE;
        } else if Shots::in_range(side, at) {
            let markers = game.on_ice(side.opponent()).filter(|(marker, _)| !marker.is_goalie());
            let room = markers.map(|(_, marker)| marker.steps_to(at)).fold(TOP_SPEED, u8::min);
            worth += SHOOTING_POINT + UNMARKED_SHOOTER * f32::from(room);
        }
    }
    worth - FAR_FROM_PUCK * f32::from(nearest)
}

/// The worth of skaters who crowd into the corner nearest to the puck, for each step that they have come.
pub(super) fn packing(game: &Hockey, side: Side, puck: Point) -> f32 {
    let end = |at: i8, size: i8| if at < size / 2 { 0 } else { size - 1 };
    let (x, y) = (end(puck.x(), rink::COLUMNS), end(puck.y(), rink::ROWS));
    let worth = |(figure, at): (Figure, Point)| {
        let come = f32::from(rink::COLUMNS / 2 - (at.x() - x).abs().max((at.y() - y).abs()));
        match figure.number() {
            None => -GOALIE_OFF_STATION * f32::from(at.depth(side) + (at.y() - rink::CENTRE.y()).abs()),
            Some(_) if at == puck => CARRIER_NEAR_CORNER * come,
            Some(_) => SKATER_NEAR_CORNER * come,
        }
    };
    // So that packing starts level with an ordinary shape, and the puck is never given away to regain one.
    game.on_ice(side).map(worth).sum::<f32>() + 5.0 * REACH * f32::from(TOP_SPEED)
}

/// The depth and row where a figure belongs. Numbers 1 and 2 are backs, 3 and 4 wings, 5 the centre.
fn station(figure: Figure, puck: Point, defending: bool) -> (f32, f32) {
    let depth = f32::from(puck.depth(figure.side()));
    let middle = f32::from(rink::CENTRE.y());
    let off_middle = f32::from(puck.y()) - middle;
    let row = middle + SKATER_DRIFT * off_middle;
    let (ahead, behind) = match defending {
        true => (FORWARDS_AHEAD_IN_DEFENCE, BACKS_BEHIND_IN_DEFENCE),
        false => (FORWARDS_AHEAD, BACKS_BEHIND),
    };
    let back = (depth - behind).clamp(NEAREST_TO_OWN_GOAL, BACKS_LIMIT);
    let forward = (depth + ahead).min(FORWARDS_LIMIT);
    match figure.number() {
        None => (GOALIE_OUT, middle + GOALIE_DRIFT * off_middle),
        Some(1) => (back, row + 2.0),
        Some(2) => (back, row - 2.0),
        Some(3) => (forward, row + 3.0),
        Some(4) => (forward, row - 3.0),
        Some(_) => (depth.min(FORWARDS_LIMIT), row),
    }
}
