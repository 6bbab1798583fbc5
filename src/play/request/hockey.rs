//! The requests that only Team Hockey has.

use crate::games::hockey::{Action, Direction, Figure, Point};

/// As many as one control can carry in a [`HockeyRequest::Play`].
pub const MOST_ACTIONS: usize = 15;

#[derive(Clone, Debug, PartialEq)]
pub enum HockeyRequest {
    /// Opens a group of actions on the board's pad.
    Menu(Menu),
    /// Holds the rest of the player's figures.
    HoldAll,
    /// Holds the player's figures that act before this one.
    SkipTo(Figure),
    /// Asks for the rest of the turn. It counts as help.
    Coach,
    /// Plays actions that a private panel has shown.
    Play(Vec<FigureAction>),
    /// Opens the player's queue.
    Plan,
    /// A tap on the plan's pad, which was shown for `figure` on `from`.
    PlanTap { figure: Figure, from: Point, tap: Tap },
    /// An order for any of the player's figures, in place of the one that he has.
    /// `premise` is the action's in the position that it was offered for.
    Order { figure: Figure, action: Action, premise: Option<String> },
    /// Takes one figure's orders out of the queue.
    Withdraw(Figure),
    /// Queues a hold for every figure that has no order.
    PlanHoldAll,
    /// Removes the last order from a queue that had this many when the control was shown.
    PlanUndo(Option<u8>),
    /// Empties the queue.
    PlanCancel,
    /// Free placement: the points so far, and the row that was chosen for the next.
    Place { draft: Vec<Point>, row: Option<i8> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FigureAction {
    pub figure: Figure,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    Play(Action),
    Open(Menu),
}

/// A group of the awaited figure's actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    /// No group is open.
    Top,
    Towards(Direction),
    Passes,
    /// The best few.
    Shots,
    AllShots,
    PickUps,
    Pokes,
    Hits,
}
