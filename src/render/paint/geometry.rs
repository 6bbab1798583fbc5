//! Places and rectangles in a picture, in whole pixels with y downwards.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Xy {
    pub x: i32,
    pub y: i32,
}

pub const fn xy(x: i32, y: i32) -> Xy {
    Xy { x, y }
}

impl Xy {
    pub fn length(self) -> f32 {
        (self.x as f32).hypot(self.y as f32)
    }

    /// The place `pixels` from here on the way to `goal`.
    pub fn towards(self, goal: Xy, pixels: i32) -> Xy {
        let way = goal - self;
        let share = pixels as f32 / way.length().max(1.0);
        self + xy((way.x as f32 * share).round() as i32, (way.y as f32 * share).round() as i32)
    }
}

impl Add for Xy {
    type Output = Xy;

    fn add(self, other: Xy) -> Xy {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Xy;

    fn sub(self, other: Xy) -> Xy {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Xy {
    type Output = Xy;

    fn mul(self, factor: i32) -> Xy {
        xy(self.x * factor, self.y * factor)
    }
}

/// A rectangle, without its right and bottom edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Area {
        Area { left, top, right: left + width, bottom: top + height }
    }

    pub const fn around(centre: Xy, width: i32, height: i32) -> Area {
        Area::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// Larger by `pixels` on every side.
    pub const fn grown(self, pixels: i32) -> Area {
        let Area { left, top, right, bottom } = self;
        Area { left: left - pixels, top: top - pixels, right: right + pixels, bottom: bottom + pixels }
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub const fn centre(self) -> Xy {
        xy((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }
}
