//! What the opponents threaten, in purple: who, from where, and the puck's way into the goal.

use super::figures::RADIUS;
use super::rink::centre;
use super::trails;
use crate::ai::hockey::Danger;
use crate::games::hockey::{Hockey, Point};
use crate::locale::{Lang, t};
use crate::render::paint::{Frame, Ink, Shape};

/// It goes under the figures.
pub fn paint(frame: &mut Frame, game: &Hockey, danger: &Danger) {
    match danger {
        Danger::Goal { by, events, .. } => {
            trails::threat(frame, events);
            game.point_of(*by).into_iter().for_each(|at| ring(frame, at));
        }
        Danger::Poke(approaches) | Danger::PickUp(approaches) => {
            for approach in approaches {
                trails::threatened_skate(frame, approach.from, approach.to);
                ring(frame, approach.from);
            }
        }
    }
}

pub fn words(danger: &Danger, lang: Lang) -> String {
    match *danger {
        Danger::Goal { by, from, .. } => t!(lang, "picture-hockey-danger-goal", side = by.side(), from),
        Danger::Poke(_) => t!(lang, "picture-hockey-danger-poke"),
        Danger::PickUp(_) => t!(lang, "picture-hockey-danger-pick-up"),
    }
}

fn ring(frame: &mut Frame, at: Point) {
    frame.stamp(Shape::Ring { radius: RADIUS + 13, width: 5 }, centre(at), Ink::Purple);
}
