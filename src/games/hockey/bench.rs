//! The penalty bench (H21).

use super::{Event, Figure, Hockey, rink};
use crate::games::Side;

/// The most skaters that a side can have on the bench.
pub const BENCH_SEATS: usize = 2;
/// Turns of his side that a benched skater misses.
pub const PENALTY_TURNS: u8 = 3;

impl Hockey {
    /// How many of his side's turns have begun without a benched skater; `None` unless he is benched.
    pub fn bench_count(&self, figure: Figure) -> Option<u8> {
        self.bench[figure.index()]
    }

    /// A side's benched skaters with their counts, lowest number first.
    pub fn benched(&self, side: Side) -> impl Iterator<Item = (Figure, u8)> {
        Figure::skaters(side).filter_map(|skater| Some((skater, self.bench_count(skater)?)))
    }

    pub(super) fn send_to_bench(&mut self, skater: Figure, tell: &mut impl FnMut(Event)) {
        self.ice.lift(skater);
        self.bench[skater.index()] = Some(0);
        tell(Event::Benched { skater });
    }

    pub(super) fn advance_bench(&mut self, side: Side, tell: &mut impl FnMut(Event)) {
        for skater in Figure::skaters(side) {
            match &mut self.bench[skater.index()] {
                Some(PENALTY_TURNS) => self.return_to_ice(skater, tell),
                Some(count) => *count += 1,
                None => {}
            }
        }
    }

    fn return_to_ice(&mut self, skater: Figure, tell: &mut impl FnMut(Event)) {
        let door = rink::bench_door(skater.side());
        let homewards = door.ray(rink::forward(skater.side().opponent()));
        // The row has twelve points from the door on, and there are only eleven other figures.
        if let Some(at) = [door].into_iter().chain(homewards).find(|&point| self.is_free(point)) {
            self.bench[skater.index()] = None;
            self.ice.put(skater, at, 0);
            tell(Event::Returned { skater, at });
        }
    }
}
