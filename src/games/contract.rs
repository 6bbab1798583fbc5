//! What every game offers: the one trait that the rest of the program knows them by.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{BySide, Seat, Side};

/// The rules of a game, as a small value that holds its options and its position.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The spelling in records and in the database.
    const NAME: &'static str;
    /// The options that records of format 1 have, and those that format 2 adds.
    const OPTIONS: [&'static [&'static str]; 2];
    /// The indices of a side's seats, in the order in which they usually act.
    const SEAT_ORDER: &'static [u8];
    /// The names that [`Game::feats`] gives, in the order in which players read them.
    const FEATS: &'static [&'static str];
    /// The names of the decisions that a player can answer once and for all.
    const STANDING_ORDERS: &'static [&'static str] = &[];
    /// After this many turns without a highlight, a match ends on its [`Game::outcome_if_stalled`].
    const STALL_LIMIT: u16 = u16::MAX;

    /// Displays and parses exactly as records spell it.
    type Action: Copy + Debug + PartialEq + Display + FromStr<Err = UnknownAction> + Send + Sync;
    type Event: Copy + Debug + PartialEq + Send + Sync;
    type Refusal: Copy + Debug + PartialEq + Send + Sync;
    /// What one seat or a spectator may know. It has no room for another seat's secret.
    type View: Clone + Debug + PartialEq + Send + Sync;

    /// A match as a record begins it. `options` is an object, or null for the defaults.
    fn start(options: &Value, position: Option<&Value>) -> Result<Self, SetupError>;
    /// The inverse of [`Game::options`] and [`Game::position`], in any phase.
    fn restore(options: &Value, position: &Value) -> Result<Self, SetupError>;
    fn options(&self) -> Value;
    fn position(&self) -> Value;

    fn awaits(&self) -> Awaiting;
    /// Visits each legal action, except the families that [`Game::placeholder`] stands for.
    fn each_action(&self, visit: impl FnMut(Self::Action));
    /// Stands in a listing for actions that are too many to list, such as `deal red`.
    fn placeholder(&self) -> Option<String>;
    /// Plays `action` and tells what happened. A refusal changes nothing and tells nothing.
    fn apply(
        &mut self,
        action: Self::Action,
        tell: &mut impl FnMut(Self::Event),
    ) -> Result<(), Self::Refusal>;
    /// What chance does now, given fair dice: `roll(n)` is below `n`. `None` unless chance is awaited.
    fn chance(&self, roll: &mut impl FnMut(u32) -> u32) -> Option<Self::Action>;
    /// A harmless answer for an awaited seat, made from its view alone. Any seat answers for its side.
    fn default_action(&self, seat: Seat) -> Option<Self::Action>;
    fn view(&self, seat: Option<Seat>) -> Self::View;
    fn outcome(&self) -> Option<Outcome>;
    /// Changes exactly when players should get a new board and a fresh clock.
    fn stage(&self) -> u64;
    /// How the table treats an event.
    fn traits(event: &Self::Event) -> EventTraits;
    /// The feats in a run of events, for statistics: the event's index, who did it, and its name.
    fn feats(events: &[Self::Event]) -> Vec<(usize, Seat, &'static str)>;

    /// The same match with every secret that was never revealed left out. It must still replay.
    fn without_secrets(actions: &[Self::Action]) -> Vec<Self::Action> {
        actions.to_vec()
    }

    /// Whose action this is, where two sides decide at once.
    fn side_of(_action: &Self::Action) -> Option<Side> {
        None
    }

    /// Whether the awaited decision interrupts the turn's order, as an interception does.
    fn is_aside(&self) -> bool {
        false
    }

    /// The standing order that can answer the awaited decision, and its answer.
    fn standing_answer(&self) -> Option<(&'static str, Self::Action)> {
        None
    }

    /// The seats that have yet to act in this stage, in their order.
    fn upcoming(&self) -> Vec<Seat> {
        self.awaits().seats().collect()
    }

    /// What an action takes for granted here, such as where its figure stands. An order that was given
    /// ahead of its turn is played only if this has stayed the same. It is stored, so its spelling stays.
    fn premise(&self, _action: &Self::Action) -> Option<String> {
        None
    }

    /// The action that ends a timed period, where it is legal now.
    fn horn(&self) -> Option<Self::Action> {
        None
    }

    /// The score, in a game that counts goals.
    fn goals(&self) -> Option<BySide<u32>> {
        None
    }

    /// The result on the present score, for a match that could otherwise go on forever.
    fn outcome_if_stalled(&self) -> Option<Outcome> {
        None
    }
}

/// Whom a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    Chance,
    Seat(Seat),
    /// Two secret decisions, in either order.
    Both(Seat, Seat),
    /// A decision for a whole side, which its captain takes.
    Side(Side),
    Nobody,
}

impl Awaiting {
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        let seats = match self {
            Awaiting::Seat(seat) => [Some(seat), None],
            Awaiting::Both(one, other) => [Some(one), Some(other)],
            Awaiting::Chance | Awaiting::Side(_) | Awaiting::Nobody => [None, None],
        };
        seats.into_iter().flatten()
    }

    pub fn sides(self) -> impl Iterator<Item = Side> {
        let whole = if let Awaiting::Side(side) = self { Some(side) } else { None };
        self.seats().map(|seat| seat.side).chain(whole)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won(Side),
    Draw,
}

/// What an event means beyond the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EventTraits {
    /// The only seat that may know of it; `None` for everyone.
    pub audience: Option<Seat>,
    /// Chance spoke or a secret was touched, so nothing before it can be taken back.
    pub irreversible: bool,
    /// Worth a message of its own: a reveal, a goal.
    pub highlight: bool,
    /// Play stopped or the puck changed sides, so queued orders no longer mean what they did.
    pub upsets_plans: bool,
    /// A side finished a turn.
    pub ends_turn: bool,
    /// A timed period is over.
    pub ends_period: bool,
}

/// Text that spells no action of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not an action of this game")]
pub struct UnknownAction;

/// Options or a position that no match can have. The text is for whoever wrote the record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("bad options: {0}")]
    Options(String),
    #[error("bad position: {0}")]
    Position(String),
    /// `locale/` words them.
    #[error("bad options: its own map or deck is not legal")]
    Set(Vec<super::capella::Mistake>),
}
