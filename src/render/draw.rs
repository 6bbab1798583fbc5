//! What every game's pictures offer.

use std::time::Duration;

use super::Frame;
use crate::games::{Game, Outcome};
use crate::locale::Lang;

/// What a board shows that the rules know nothing of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    /// The time left in a timed period.
    pub clock: Option<Duration>,
    /// A result such as a resignation. The board then shows the end, and no legal moves.
    pub outcome: Option<Outcome>,
    /// Leaves the next move's choices unmarked, so that the eye goes to what has just happened.
    pub hides_choices: bool,
}

/// All of a game's frames have one size.
pub trait Draw: Game {
    /// The position, the choices in it, and how the `recent` events led to it.
    fn board(view: &Self::View, recent: &[Self::Event], extras: &Extras, lang: Lang) -> Frame;

    /// The position, with `events` that have yet to happen drawn as suggestions.
    fn proposal(view: &Self::View, events: &[Self::Event], lang: Lang) -> Frame;

    /// How many frames a replay can show between the boards before and after one action's `events`.
    fn interludes(events: &[Self::Event]) -> usize;

    /// One of those frames, and how long it stays.
    fn interlude(before: &Self::View, events: &[Self::Event], index: usize, lang: Lang) -> (Frame, Duration);
}
