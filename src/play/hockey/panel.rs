//! Hockey's private screens, as data.

use super::dry_run::DryRun;
use super::errors::OrderError;
use super::placement::Placement;
use crate::games::hockey::{Action, Hockey};
use crate::play::request::hockey::{FigureAction, Menu};

pub enum HockeyPanel {
    /// The player's queue, with the pad for the first figure that has no order.
    Plan,
    /// The same, after a tap that was meant for another figure or point.
    PlanMovedOn,
    /// The same, after a tap that the rules refuse.
    PlanRefused(OrderError),
    /// A second step of that pad.
    PlanMenu(Box<DryRun>, Menu),
    /// The queue if anything is left in it, or else that its orders were played.
    Played,
    /// The queue, or that it is empty.
    Queued,
    /// The rest of the turn as the coach would play it.
    Coach(Box<DryRun>),
    /// One step of lining up figure by figure.
    Placement(Placement),
    /// A typed order has two legal readings in `position`. Each comes with the whole turn that it makes.
    WhichReading { order: String, position: Box<Hockey>, readings: [(Action, Vec<FigureAction>); 2] },
}
