//! Actions, spelled as records spell them (C24).

use std::fmt;
use std::str::FromStr;

use super::{CardId, Cell};
use crate::games::{Side, UnknownAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    First(Side),
    Move(Cell),
    Deal(Side, [CardId; 3]),
    Play(Side, CardId),
    Push(Cell),
    Retreat(Cell),
}

impl Action {
    /// Where a move, push or retreat goes.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Action::Move(cell) | Action::Push(cell) | Action::Retreat(cell) => Some(cell),
            Action::First(_) | Action::Deal(..) | Action::Play(..) => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::First(side) => write!(f, "first {side}"),
            Action::Move(cell) => write!(f, "move {cell}"),
            Action::Deal(side, [one, two, three]) => write!(f, "deal {side} {one} {two} {three}"),
            Action::Play(side, card) => write!(f, "play {side} {card}"),
            Action::Push(cell) => write!(f, "push {cell}"),
            Action::Retreat(cell) => write!(f, "retreat {cell}"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Action, UnknownAction> {
        Ok(match text.split(' ').collect::<Vec<_>>()[..] {
            ["first", side] => Action::First(side.parse()?),
            ["move", cell] => Action::Move(cell.parse()?),
            ["deal", side, one, two, three] => {
                Action::Deal(side.parse()?, [one.parse()?, two.parse()?, three.parse()?])
            }
            ["play", side, card] => Action::Play(side.parse()?, card.parse()?),
            ["push", cell] => Action::Push(cell.parse()?),
            ["retreat", cell] => Action::Retreat(cell.parse()?),
            _ => return Err(UnknownAction),
        })
    }
}
