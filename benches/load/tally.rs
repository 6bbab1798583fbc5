//! What the players of a run experienced.

use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct Tally {
    /// From each move to the board that follows it.
    pub boards: Vec<Duration>,
    /// From each interaction to its acknowledgement.
    pub acknowledgements: Vec<Duration>,
    /// Cards that were picked first in their battle: no new board follows them.
    pub first_picks: usize,
    pub refused: usize,
    pub unanswered: usize,
    pub stuck: usize,
}

impl Tally {
    pub fn moves(&self) -> usize {
        self.boards.len() + self.first_picks
    }

    pub fn merge(mut self, other: Tally) -> Tally {
        self.boards.extend(other.boards);
        self.acknowledgements.extend(other.acknowledgements);
        self.first_picks += other.first_picks;
        self.refused += other.refused;
        self.unanswered += other.unanswered;
        self.stuck += other.stuck;
        self
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, times) in
            [("click to new board", &self.boards), ("click to acknowledgement", &self.acknowledgements)]
        {
            let mut times = times.clone();
            times.sort_unstable();
            let [p50, p90, p99, most] = [50, 90, 99, 100].map(|percent| {
                times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
            });
            writeln!(f, "{name}: p50 {p50:.1?}, p90 {p90:.1?}, p99 {p99:.1?}, longest {most:.1?}")?;
        }
        write!(
            f,
            "refused politely: {}; acknowledged late or never: {}; boards that never came: {}",
            self.refused, self.unanswered, self.stuck
        )
    }
}
