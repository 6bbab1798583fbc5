//! The part of a board that never changes: the ice, its markings and its coordinates.

use std::sync::LazyLock;

use crate::games::Side;
use crate::games::hockey::rink::{
    self, CIRCLE_RADIUS, COLUMNS, CREASE_DEPTH, DOTS, GOAL_ROWS, ROWS, ZONE_DEPTH,
};
use crate::games::hockey::{Point, Zone};
use crate::render::paint::{Area, Frame, Ink, Shape, Text, Xy, xy};

/// From one point to the next.
pub const PITCH: i32 = 34;
/// Each point is the centre of one square of this area.
pub const ICE: Area = Area::new(52, 124, PITCH * COLUMNS as i32, PITCH * ROWS as i32);
pub const SIZE: Xy = xy(ICE.left + ICE.right, ICE.bottom + 156);
const COORDINATE: i32 = 20;

pub fn background() -> Frame {
    static BACKGROUND: LazyLock<Frame> = LazyLock::new(paint);
    BACKGROUND.clone()
}

pub fn centre(point: Point) -> Xy {
    centre_of(point.x(), point.y())
}

/// The side's goal.
pub fn net(side: Side) -> Area {
    at_end(side, 0, 1)
}

/// Lights the row's letter and the column's number.
pub fn mark_coordinates(frame: &mut Frame, point: Point) {
    for (words, at) in coordinates(point) {
        frame.panel(Area::around(at, PITCH, 28), 8, Ink::Gold);
        Text::new(words, COORDINATE, Ink::Night).centred_on(frame, at);
    }
}

fn centre_of(column: i8, row: i8) -> Xy {
    xy(ICE.left, ICE.top) + xy(column.into(), row.into()) * PITCH + xy(PITCH / 2, PITCH / 2)
}

fn coordinates(point: Point) -> [(String, Xy); 3] {
    let name = point.to_string();
    let at = centre(point);
    let (row, column) = name.split_at(1);
    [
        (column.to_owned(), xy(at.x, ICE.top - 24)),
        (row.to_owned(), xy(ICE.left - 28, at.y)),
        (row.to_owned(), xy(ICE.right + 28, at.y)),
    ]
}

/// The goal's rows of `columns` columns, the first of them `depth` from the side's end.
fn at_end(side: Side, depth: i8, columns: i8) -> Area {
    let first = if side == Side::Red { depth } else { COLUMNS - depth - columns };
    let corner = centre_of(first, *GOAL_ROWS.start()) - xy(PITCH / 2, PITCH / 2);
    Area::new(corner.x, corner.y, PITCH * i32::from(columns), PITCH * GOAL_ROWS.count() as i32)
}

fn paint() -> Frame {
    let mut frame = Frame::new(SIZE, Ink::Night);
    frame.rimmed_panel(ICE.grown(8), 42, Ink::Ice, Ink::Slate, 4);
    // As on a chessboard, a diagonal keeps to one shade.
    frame.chequer(ICE, PITCH, Ink::IceHint);
    frame.fill(Area::around(ICE.centre(), 2, ICE.height() + 8), Ink::IceGrid);
    for side in Side::BOTH {
        end(&mut frame, side);
    }

    for dot in DOTS {
        let ink = match dot.zone() {
            Zone::Of(side) => Ink::light(side),
            Zone::Neutral => Ink::IceGrid,
        };
        frame.disc(centre(dot), 6, ink);
        if rink::has_circle(dot) {
            let radius = PITCH * i32::from(CIRCLE_RADIUS) + 3;
            frame.stamp(Shape::Ring { radius, width: 2 }, centre(dot), ink);
        }
    }
    // One point from every row and column.
    for point in Point::all().filter(|point| point.x().min(ROWS - 1) == point.y()) {
        let labels = if point.x() < ROWS { 3 } else { 1 };
        for (words, at) in coordinates(point).into_iter().take(labels) {
            Text::new(words, COORDINATE, Ink::Mist).centred_on(&mut frame, at);
        }
    }
    frame
}

/// A side's zone line, crease and goal.
fn end(frame: &mut Frame, side: Side) {
    let line = at_end(side, ZONE_DEPTH, 0).left;
    frame.fill(Area::around(xy(line, ICE.centre().y), 6, ICE.height() + 8), Ink::light(side));
    frame.rimmed_panel(at_end(side, 0, 1 + CREASE_DEPTH), 14, Ink::ice(side), Ink::light(side), 2);
    let net = net(side);
    frame.rimmed_panel(net, 10, Ink::dark(side), Ink::of(side), 4);
    let mesh = net.grown(-4);
    for y in (mesh.top + 8..mesh.bottom - 4).step_by(9) {
        frame.fill(Area { top: y, bottom: y + 1, ..mesh }, Ink::light(side));
    }
    for x in [mesh.left + 8, mesh.right - 9] {
        frame.fill(Area { left: x, right: x + 1, ..mesh }, Ink::light(side));
    }
    frame.rimmed(Shape::of(side, 8), net.centre(), Ink::White, Ink::dark(side), 4);
}
