//! Alpha Capella's pictures: the star map and the battle cards.

mod battle;
mod card;
mod fleet;
mod position;
mod star_map;
mod teams;
mod workshop;

use std::time::Duration;

pub use battle::{deck, hand, reveal};
pub use star_map::crowded_cells;
pub use workshop::{battle_map, drawing_warnings, set_board, set_sheet};

use super::{Draw, Extras, Frame};
use crate::games::capella::{Capella, Event, Reveal, View};
use crate::locale::Lang;

const REVEAL_HOLD: Duration = Duration::from_millis(2200);

impl Draw for Capella {
    fn board(view: &View, recent: &[Event], extras: &Extras, lang: Lang) -> Frame {
        position::board(view, recent, extras, lang)
    }

    fn proposal(view: &View, events: &[Event], lang: Lang) -> Frame {
        position::proposal(view, events, lang)
    }

    fn interludes(events: &[Event]) -> usize {
        reveals(events).count()
    }

    fn interlude(before: &View, events: &[Event], index: usize, lang: Lang) -> (Frame, Duration) {
        let mut frame = position::board(before, &[], &Extras::default(), lang);
        if let Some(reveal) = reveals(events).nth(index) {
            battle::reveal_over_board(&mut frame, reveal, lang);
        }
        (frame, REVEAL_HOLD)
    }
}

fn reveals(events: &[Event]) -> impl Iterator<Item = &Reveal> {
    events.iter().filter_map(|event| match event {
        Event::Revealed(reveal) => Some(reveal),
        _ => None,
    })
}
