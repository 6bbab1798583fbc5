//! What every game's pictures offer.

use std::time::Duration;

use super::Frame;
use super::club::Banner;
use crate::games::{BySide, Game, Outcome, Seat, Side};
use crate::locale::Lang;

/// What a board shows that the rules know nothing of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    /// The time left in a timed period.
    pub clock: Option<Duration>,
    /// A result such as a resignation. The board then shows the end, and no legal moves.
    pub outcome: Option<Outcome>,
    /// Leaves the next move's choices unmarked, so that the eye goes to what has just happened.
    pub hides_choices: bool,
    /// Shows what the other side threatens.
    pub warns: bool,
    /// Empty where nobody is playing, as in a lesson.
    pub teams: BySide<Vec<Member>>,
    pub clubs: Option<BySide<Banner>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub name: String,
    /// The indices of the seats that they hold.
    pub seats: Vec<u8>,
}

impl Extras {
    /// A side's players, in one line.
    pub(super) fn names(&self, side: Side) -> String {
        self.teams[side].iter().map(|member| member.name.as_str()).collect::<Vec<_>>().join(", ")
    }

    /// Its club, or else its players.
    pub(super) fn winners(&self, side: Side) -> String {
        self.clubs.as_ref().map_or_else(|| self.names(side), |clubs| clubs[side].name.clone())
    }

    /// Who holds a seat, where a side has several players.
    pub(super) fn teammate_in(&self, seat: Seat) -> Option<&str> {
        let team = Some(&self.teams[seat.side]).filter(|team| team.len() > 1)?;
        Some(team.iter().find(|member| member.seats.contains(&seat.index)).map_or("", |member| &member.name))
    }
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
