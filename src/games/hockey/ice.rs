//! Who stands where, and at what speed.

use super::{Figure, Point, rink};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Ice {
    points: [Option<Point>; Figure::COUNT],
    speeds: [u8; Figure::COUNT],
    /// A bit for each taken point: searches ask "is it free?" far more often than "who is there?".
    taken: [u32; rink::ROWS as usize],
}

impl Ice {
    pub fn point_of(&self, figure: Figure) -> Option<Point> {
        self.points[figure.index()]
    }

    pub fn speed_of(&self, figure: Figure) -> u8 {
        self.speeds[figure.index()]
    }

    pub fn is_free(&self, point: Point) -> bool {
        self.taken[point.y() as usize] & (1 << point.x()) == 0
    }

    pub fn figure_at(&self, point: Point) -> Option<Figure> {
        if self.is_free(point) {
            return None;
        }
        Figure::all().find(|&figure| self.point_of(figure) == Some(point))
    }

    /// Moves or adds a figure to a free point.
    pub fn put(&mut self, figure: Figure, point: Point, speed: u8) {
        self.lift(figure);
        self.points[figure.index()] = Some(point);
        self.speeds[figure.index()] = speed;
        self.taken[point.y() as usize] |= 1 << point.x();
    }

    pub fn lift(&mut self, figure: Figure) {
        if let Some(point) = self.points[figure.index()].take() {
            self.taken[point.y() as usize] &= !(1 << point.x());
        }
        self.speeds[figure.index()] = 0;
    }
}
