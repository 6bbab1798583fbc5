//! What can be done now, marked on the ice: where to skate, to pass and to line up.

use super::figures::RADIUS;
use super::rink::centre;
use crate::games::Game;
use crate::games::hockey::{Action, Direction, Faceoff, Figure, Hockey, Point, RUN_LENGTH};
use crate::render::paint::{Frame, Icon, Ink, Shape};

/// Broad, pale lanes from the carrier, as far as a puck runs. Those that reach a teammate are dashed.
pub fn lanes(frame: &mut Frame, game: &Hockey) {
    let Some((carrier, from)) = game.carrier().zip(game.puck_point()) else { return };
    let side = carrier.side();
    for end in Direction::ALL
        .into_iter()
        .filter_map(|dir| from.ray(dir).take(RUN_LENGTH.into()).take_while(|at| at.goal().is_none()).last())
    {
        frame.with_hard_edges(|frame| frame.line(centre(from), centre(end), 13, Ink::ice(side)));
    }
    let receivers = Direction::ALL.into_iter().filter_map(|dir| game.receiver(carrier, dir));
    for to in receivers.filter_map(|receiver| game.point_of(receiver)) {
        let dashes = Shape::Line { way: centre(to) - centre(from), width: 4, dashed: true };
        frame.stamp(dashes, centre(from), Ink::of(side));
    }
}

/// Each point that the active figure can skate to, and each opponent that he can hit.
pub fn reach(frame: &mut Frame, game: &Hockey) {
    let Some(actor) = game.actor() else { return };
    game.each_action(|action| {
        let Some((dir, distance)) = action.skating() else { return };
        let Some(at) = actor.at.ray(dir).take(distance.into()).last().map(centre) else { return };
        match action {
            Action::Skate(..) => frame.with_hard_edges(|frame| {
                frame.rimmed(Shape::Disc { radius: 7 }, at, Ink::Gold, Ink::Amber, 2)
            }),
            Action::Check(..) | Action::Foul(..) => {
                frame.rimmed(Icon::Burst.shape(RADIUS + 12), at, Ink::Gold, Ink::Amber, 1);
            }
            _ => {}
        }
    });
}

/// Lights the face-off dot.
pub fn dot(frame: &mut Frame, faceoff: Faceoff) {
    frame.rimmed(Shape::Disc { radius: 14 }, centre(faceoff.dot), Ink::Gold, Ink::Amber, 2);
    frame.disc(centre(faceoff.dot), 9, Ink::Night);
}

/// Where `figure` may line up, and the point that one of his side's skaters must take.
pub fn placements(frame: &mut Frame, faceoff: Faceoff, figure: Figure) {
    let side = figure.side();
    for point in Point::all().filter(|&point| faceoff.admits(figure, point).is_ok()) {
        let radius = if point == faceoff.centre_point(side) { RADIUS - 2 } else { 6 };
        frame.rimmed(Shape::of(side, radius), centre(point), Ink::Gold, Ink::Amber, 1);
    }
}
