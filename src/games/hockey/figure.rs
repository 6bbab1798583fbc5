//! The twelve figures (H2), and sets of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Point, rink};
use crate::games::{Seat, Side, UnknownAction};

pub(super) const PER_SIDE: u8 = 6;
const GOALIE: u8 = PER_SIDE - 1;
const IDS: [&str; Figure::COUNT] =
    ["red1", "red2", "red3", "red4", "red5", "redg", "blue1", "blue2", "blue3", "blue4", "blue5", "blueg"];

/// A skater or a goalie. As a [`Seat`], skaters 1 to 5 have the indexes 0 to 4, and the goalie 5.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Figure(u8);

impl Figure {
    pub const COUNT: usize = 2 * PER_SIDE as usize;

    const fn at_index(side: Side, index: u8) -> Figure {
        Figure(side as u8 * PER_SIDE + index)
    }

    pub const fn goalie(side: Side) -> Figure {
        Figure::at_index(side, GOALIE)
    }

    /// `None` unless `number` is 1 to 5.
    pub fn skater(side: Side, number: u8) -> Option<Figure> {
        (1..=GOALIE).contains(&number).then(|| Figure::at_index(side, number - 1))
    }

    /// Red's team, then blue's.
    pub fn all() -> impl DoubleEndedIterator<Item = Figure> {
        (0..2 * PER_SIDE).map(Figure)
    }

    /// Skaters 1 to 5, then the goalie.
    pub fn team(side: Side) -> impl DoubleEndedIterator<Item = Figure> {
        (0..PER_SIDE).map(move |index| Figure::at_index(side, index))
    }

    /// Numbers 1 to 5.
    pub fn skaters(side: Side) -> impl DoubleEndedIterator<Item = Figure> {
        (0..GOALIE).map(move |index| Figure::at_index(side, index))
    }

    pub const fn side(self) -> Side {
        if self.0 < PER_SIDE { Side::Red } else { Side::Blue }
    }

    pub const fn is_goalie(self) -> bool {
        self.0 % PER_SIDE == GOALIE
    }

    /// A skater's number; `None` for a goalie.
    pub fn number(self) -> Option<u8> {
        (!self.is_goalie()).then_some(self.0 % PER_SIDE + 1)
    }

    pub const fn seat(self) -> Seat {
        Seat { side: self.side(), index: self.0 % PER_SIDE }
    }

    /// Below [`Figure::COUNT`], for tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The spelling in records.
    pub const fn id(self) -> &'static str {
        IDS[self.index()]
    }

    /// Whether H2 lets this figure be on `point`.
    pub fn may_enter(self, point: Point) -> bool {
        point.goal().is_none() && (!self.is_goalie() || point.depth(self.side()) < rink::GOALIE_DEPTH)
    }
}

impl From<Seat> for Figure {
    fn from(seat: Seat) -> Figure {
        Figure::at_index(seat.side, seat.index.min(GOALIE))
    }
}

impl From<Figure> for Seat {
    fn from(figure: Figure) -> Seat {
        figure.seat()
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Figure {
    type Err = UnknownAction;

    fn from_str(word: &str) -> Result<Figure, UnknownAction> {
        Figure::all().find(|figure| figure.id() == word).ok_or(UnknownAction)
    }
}

impl TryFrom<String> for Figure {
    type Error = String;

    fn try_from(word: String) -> Result<Figure, String> {
        word.parse().map_err(|UnknownAction| format!("{word:?} is not a figure"))
    }
}

impl From<Figure> for String {
    fn from(figure: Figure) -> String {
        figure.id().to_owned()
    }
}

/// A set of figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Figure>", into = "Vec<Figure>")]
pub struct Figures(u16);

impl Figures {
    pub const fn contains(self, figure: Figure) -> bool {
        self.0 & (1 << figure.0) != 0
    }

    pub const fn insert(&mut self, figure: Figure) {
        self.0 |= 1 << figure.0;
    }

    pub const fn without(self, figure: Figure) -> Figures {
        Figures(self.0 & !(1 << figure.0))
    }

    /// Those that come before `figure` in [`Figure::all`].
    pub const fn below(self, figure: Figure) -> Figures {
        Figures(self.0 & ((1 << figure.0) - 1))
    }

    /// In ascending order.
    pub fn iter(mut self) -> impl Iterator<Item = Figure> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Figure(self.0.trailing_zeros() as u8))?;
            self = self.without(lowest);
            Some(lowest)
        })
    }
}

impl FromIterator<Figure> for Figures {
    fn from_iter<I: IntoIterator<Item = Figure>>(figures: I) -> Figures {
        Figures(figures.into_iter().fold(0, |bits, figure| bits | 1 << figure.0))
    }
}

impl From<Vec<Figure>> for Figures {
    fn from(list: Vec<Figure>) -> Figures {
        list.into_iter().collect()
    }
}

impl From<Figures> for Vec<Figure> {
    fn from(figures: Figures) -> Vec<Figure> {
        figures.iter().collect()
    }
}
