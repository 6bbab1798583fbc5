//! Team Hockey's pictures: the rink between a scoreboard and the teams.

mod announcement;
mod choices;
mod danger;
mod figures;
mod position;
mod rink;
mod scoreboard;
mod teams;
mod trails;

use std::time::Duration;

pub use position::{placement, plan};

use super::{Draw, Extras, Frame};
use crate::games::hockey::{Event, Hockey};
use crate::locale::Lang;

/// How long the puck takes from one point to the next in a replay.
const PUCK_STEP: Duration = Duration::from_millis(90);

impl Draw for Hockey {
    fn board(game: &Hockey, recent: &[Event], extras: &Extras, lang: Lang) -> Frame {
        position::board(game, recent, extras, lang)
    }

    fn proposal(game: &Hockey, events: &[Event], lang: Lang) -> Frame {
        position::plan(game, events, None, lang)
    }

    fn interludes(events: &[Event]) -> usize {
        puck_steps(events).count()
    }

    fn interlude(before: &Hockey, events: &[Event], index: usize, lang: Lang) -> (Frame, Duration) {
        let so_far = puck_steps(events).nth(index).map(|(leg, part)| [&events[..leg], &[part]].concat());
        (position::in_flight(before, &so_far.unwrap_or_default(), lang), PUCK_STEP)
    }
}

/// For each point that the puck passes: the index of its leg, and the part of that leg up to the point.
fn puck_steps(events: &[Event]) -> impl Iterator<Item = (usize, Event)> {
    let legs = events.iter().enumerate().filter_map(|(index, event)| match *event {
        Event::Travelled { from, to } => Some((index, from, from.line_to(to)?)),
        _ => None,
    });
    legs.flat_map(|(index, from, (dir, steps))| {
        from.ray(dir).take(steps.into()).map(move |to| (index, Event::Travelled { from, to }))
    })
}
