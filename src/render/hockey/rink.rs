//! The part of a board that never changes: the ice, its markings and its coordinates.

use std::sync::LazyLock;

use crate::games::Side;
use crate::games::hockey::rink::{
    self, CIRCLE_RADIUS, COLUMNS, CREASE_DEPTH, DOTS, GOAL_ROWS, ROWS, ZONE_DEPTH,
};
use crate::games::hockey::{Point, Zone};
use crate::render::paint::{Area, Frame, Ink, Shape, Text, Xy, xy};

/// From one point to the next.
pub const PITCH: i32 = 37;
/// It reaches half a step beyond the outermost points.
pub const ICE: Area = Area::new(40, 120, PITCH * COLUMNS as i32, PITCH * ROWS as i32);
pub const SIZE: Xy = xy(ICE.right + 11, ICE.bottom + 150);
const COORDINATE: i32 = 22;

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
        frame.panel(Area::around(at, if words.len() > 1 { PITCH } else { 30 }, 28), 8, Ink::Gold);
        Text::new(words, COORDINATE, Ink::Night).centred_on(frame, at);
    }
}

fn centre_of(column: i8, row: i8) -> Xy {
    xy(ICE.left, ICE.top) + xy(column.into(), row.into()) * PITCH + xy(PITCH / 2, PITCH / 2)
}

fn coordinates(point: Point) -> [(String, Xy); 2] {
    let name = point.to_string();
    let at = centre(point);
    let (row, column) = name.split_at(1);
    [(column.to_owned(), xy(at.x, ICE.top - 22)), (row.to_owned(), xy(ICE.left - 23, at.y))]
}

/// The goal's rows of `columns` columns, the first of them `depth` from the side's end.
fn at_end(side: Side, depth: i8, columns: i8) -> Area {
    let first = if side == Side::Red { depth } else { COLUMNS - depth - columns };
    let corner = centre_of(first, *GOAL_ROWS.start()) - xy(PITCH / 2, PITCH / 2);
    Area::new(corner.x, corner.y, PITCH * i32::from(columns), PITCH * GOAL_ROWS.count() as i32)
}

fn paint() -> Frame {
    let mut frame = Frame::new(SIZE, Ink::Night);
    frame.rimmed_panel(ICE.grown(7), 34, Ink::Ice, Ink::Slate, 4);
    for side in Side::BOTH {
        frame.panel(at_end(side, 0, 1 + CREASE_DEPTH), 14, Ink::ice(side));
    }
    frame.grid(ICE, PITCH, Ink::IceHint);
    frame.fill(Area::around(ICE.centre(), 4, ICE.height() + 6), Ink::IceGrid);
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
            let radius = PITCH * i32::from(CIRCLE_RADIUS) + 1;
            frame.with_hard_edges(|frame| frame.stamp(Shape::Ring { radius, width: 2 }, centre(dot), ink));
        }
    }
    // One point from every row and column.
    for point in Point::all().filter(|point| point.x().min(ROWS - 1) == point.y()) {
        let labels = if point.x() < ROWS { 2 } else { 1 };
        for (words, at) in coordinates(point).into_iter().take(labels) {
            Text::new(words, COORDINATE, Ink::Mist).centred_on(&mut frame, at);
        }
    }
    frame
}

/// A side's zone line and goal.
fn end(frame: &mut Frame, side: Side) {
    let line = at_end(side, ZONE_DEPTH, 0).left;
    frame.fill(Area::around(xy(line, ICE.centre().y), 6, ICE.height() + 6), Ink::light(side));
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
