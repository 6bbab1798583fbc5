//! The rink: its points, and every measurement that the rules use (H1 to H4, H21).

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Direction;
use crate::games::{Side, UnknownAction};

pub const COLUMNS: i8 = 25;
pub const ROWS: i8 = 13;
/// Columns in each side's zone.
pub const ZONE_DEPTH: i8 = 9;
/// The rows of a goal and its crease, as values of [`Point::y`].
pub const GOAL_ROWS: RangeInclusive<i8> = 4..=8;
/// Columns of crease in front of a goal.
pub const CREASE_DEPTH: i8 = 2;
/// Columns at his own end that a goalie may use.
pub const GOALIE_DEPTH: i8 = 8;
pub const CIRCLE_RADIUS: i8 = 3;
/// Steps to keep from a dot that has no circle.
pub const DOT_CLEARANCE: u8 = 5;
pub const CENTRE: Point = Point::named("g13");
/// In the order that breaks ties.
pub const DOTS: [Point; 7] = [
    Point::named("d6"),
    Point::named("j6"),
    CENTRE,
    Point::named("c13"),
    Point::named("k13"),
    Point::named("d20"),
    Point::named("j20"),
];

/// Where a side's skaters come back from the bench.
pub const fn bench_door(side: Side) -> Point {
    Point::named("m12").mirrored_for(side)
}

/// The direction in which a side attacks.
pub const fn forward(side: Side) -> Direction {
    match side {
        Side::Red => Direction::E,
        Side::Blue => Direction::W,
    }
}

pub fn has_circle(dot: Point) -> bool {
    dot == CENTRE || dot.zone() != Zone::Neutral
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// The zone in front of this side's own goal.
    Of(Side),
    Neutral,
}

impl Zone {
    /// The dot of this zone that is nearest to `point` (H3).
    pub fn dot_nearest(self, point: Point) -> Point {
        let dots = DOTS.into_iter().filter(|dot| dot.zone() == self);
        dots.min_by_key(|dot| dot.distance_squared(point)).unwrap_or(CENTRE)
    }
}

/// A point of the grid; never off the rink.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Point {
    x: i8,
    y: i8,
}

impl Point {
    /// `a1` is (0, 0).
    pub const fn new(x: i8, y: i8) -> Option<Point> {
        if 0 <= x && x < COLUMNS && 0 <= y && y < ROWS { Some(Point { x, y }) } else { None }
    }

    /// For constants and tests: panics unless `name` is a point.
    pub const fn named(name: &str) -> Point {
        Point::parse(name).expect("a point of the rink")
    }

    const fn parse(name: &str) -> Option<Point> {
        let (row, column) = match *name.as_bytes() {
            [row @ b'a'..=b'z', ones @ b'1'..=b'9'] => (row, ones - b'0'),
            [row @ b'a'..=b'z', tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
                (row, (tens - b'0') * 10 + (ones - b'0'))
            }
            _ => return None,
        };
        Point::new(column as i8 - 1, (row - b'a') as i8)
    }

    /// Row by row, from `a1`.
    pub fn all() -> impl Iterator<Item = Point> {
        (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| Point { x, y }))
    }

    /// 0 in column 1, growing eastwards.
    pub const fn x(self) -> i8 {
        self.x
    }

    /// 0 in row `a`, growing southwards.
    pub const fn y(self) -> i8 {
        self.y
    }

    pub const fn step(self, dir: Direction) -> Option<Point> {
        let (dx, dy) = dir.delta();
        Point::new(self.x + dx, self.y + dy)
    }

    /// The points in a direction, from the next one up to the boards.
    pub fn ray(self, dir: Direction) -> impl Iterator<Item = Point> {
        std::iter::successors(self.step(dir), move |point| point.step(dir))
    }

    pub fn steps_to(self, other: Point) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    pub fn distance_squared(self, other: Point) -> i16 {
        i16::from(self.x - other.x).pow(2) + i16::from(self.y - other.y).pow(2)
    }

    /// The direction and steps to `other`, if one straight line leads there.
    pub fn line_to(self, other: Point) -> Option<(Direction, u8)> {
        let dx = other.x - self.x;
        let dy = other.y - self.y;
        if dx != 0 && dy != 0 && dx.abs() != dy.abs() {
            return None;
        }
        Direction::of_signs(dx, dy).map(|dir| (dir, self.steps_to(other)))
    }

    /// Columns from a side's own end column.
    pub const fn depth(self, side: Side) -> i8 {
        self.mirrored_for(side).x
    }

    /// The point that is to `side` what this one is to red.
    pub const fn mirrored_for(self, side: Side) -> Point {
        match side {
            Side::Red => self,
            Side::Blue => Point { x: COLUMNS - 1 - self.x, y: self.y },
        }
    }

    /// The mirror image in the middle row.
    pub const fn flipped(self) -> Point {
        Point { x: self.x, y: ROWS - 1 - self.y }
    }

    pub fn zone(self) -> Zone {
        self.end_within(ZONE_DEPTH).map_or(Zone::Neutral, Zone::Of)
    }

    /// The side whose goal this point is part of.
    pub fn goal(self) -> Option<Side> {
        self.end_within(1).filter(|_| GOAL_ROWS.contains(&self.y))
    }

    /// The side whose crease this point is part of.
    pub fn crease(self) -> Option<Side> {
        self.end_within(1 + CREASE_DEPTH).filter(|&side| GOAL_ROWS.contains(&self.y) && self.depth(side) > 0)
    }

    fn end_within(self, columns: i8) -> Option<Side> {
        if self.x < columns { Some(Side::Red) } else { (self.x >= COLUMNS - columns).then_some(Side::Blue) }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.y as u8), self.x + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = UnknownAction;

    fn from_str(name: &str) -> Result<Point, UnknownAction> {
        Point::parse(name).ok_or(UnknownAction)
    }
}

impl TryFrom<String> for Point {
    type Error = String;

    fn try_from(name: String) -> Result<Point, String> {
        Point::parse(&name).ok_or_else(|| format!("{name:?} is not a point of the rink"))
    }
}

impl From<Point> for String {
    fn from(point: Point) -> String {
        point.to_string()
    }
}
