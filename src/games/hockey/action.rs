//! Everything that can be done in a match, and how records spell it (H26).

use std::fmt;
use std::str::FromStr;

use super::figure::PER_SIDE;
use super::{Direction, Figure, Point, rink};
use crate::games::{Side, UnknownAction};

/// A number after a direction is the distance skated, in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Place(Side, Lineup),
    Toss(Side),
    Hold,
    Skate(Direction, u8),
    /// Holds and pokes.
    Poke,
    SkateAndPoke(Direction, u8),
    Check(Direction, u8),
    Foul(Direction, u8),
    Pass(Direction),
    Shoot(Direction),
    Keep,
    Take,
    Let,
    Freeze,
    Serve(Figure),
    Horn,
}

impl Action {
    /// The direction and distance that the figure skates, if it does.
    pub fn skating(self) -> Option<(Direction, u8)> {
        match self {
            Action::Skate(dir, distance)
            | Action::SkateAndPoke(dir, distance)
            | Action::Check(dir, distance)
            | Action::Foul(dir, distance) => Some((dir, distance)),
            _ => None,
        }
    }
}

/// A point for each figure that is not on the bench, in the order 1 to 5, goalie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lineup {
    points: [Point; PER_SIDE as usize],
    count: u8,
}

impl Lineup {
    /// `None` for no points, or for more than a team has figures.
    pub fn new(points: &[Point]) -> Option<Lineup> {
        let mut padded = [rink::CENTRE; PER_SIDE as usize];
        padded.get_mut(..points.len())?.copy_from_slice(points);
        (!points.is_empty()).then_some(Lineup { points: padded, count: points.len() as u8 })
    }

    pub fn points(&self) -> &[Point] {
        &self.points[..usize::from(self.count)]
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Place(side, lineup) => {
                write!(f, "place {side}")?;
                lineup.points().iter().try_for_each(|point| write!(f, " {point}"))
            }
            Action::Toss(side) => write!(f, "toss {side}"),
            Action::Hold => f.write_str("hold"),
            Action::Skate(dir, distance) => write!(f, "skate {dir} {distance}"),
            Action::Poke => f.write_str("poke"),
            Action::SkateAndPoke(dir, distance) => write!(f, "poke {dir} {distance}"),
            Action::Check(dir, distance) => write!(f, "check {dir} {distance}"),
            Action::Foul(dir, distance) => write!(f, "foul {dir} {distance}"),
            Action::Pass(dir) => write!(f, "pass {dir}"),
            Action::Shoot(dir) => write!(f, "shoot {dir}"),
            Action::Keep => f.write_str("keep"),
            Action::Take => f.write_str("take"),
            Action::Let => f.write_str("let"),
            Action::Freeze => f.write_str("freeze"),
            Action::Serve(skater) => write!(f, "serve {skater}"),
            Action::Horn => f.write_str("horn"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Action, UnknownAction> {
        let words: Vec<&str> = text.split(' ').collect();
        Ok(match words[..] {
            ["place", side, ref points @ ..] => {
                let points: Vec<Point> =
                    points.iter().map(|point| point.parse()).collect::<Result<_, _>>()?;
                Action::Place(side.parse()?, Lineup::new(&points).ok_or(UnknownAction)?)
            }
            ["toss", side] => Action::Toss(side.parse()?),
            ["hold"] => Action::Hold,
            ["skate", dir, steps] => Action::Skate(dir.parse()?, distance(steps)?),
            ["poke"] => Action::Poke,
            ["poke", dir, steps] => Action::SkateAndPoke(dir.parse()?, distance(steps)?),
            ["check", dir, steps] => Action::Check(dir.parse()?, distance(steps)?),
            ["foul", dir, steps] => Action::Foul(dir.parse()?, distance(steps)?),
            ["pass", dir] => Action::Pass(dir.parse()?),
            ["shoot", dir] => Action::Shoot(dir.parse()?),
            ["keep"] => Action::Keep,
            ["take"] => Action::Take,
            ["let"] => Action::Let,
            ["freeze"] => Action::Freeze,
            ["serve", skater] => Action::Serve(skater.parse()?),
            ["horn"] => Action::Horn,
            _ => return Err(UnknownAction),
        })
    }
}

/// Integer parsing alone would also accept `0`, `02` and `+2`.
fn distance(word: &str) -> Result<u8, UnknownAction> {
    word.parse().ok().filter(|_| !word.starts_with(['0', '+'])).ok_or(UnknownAction)
}
