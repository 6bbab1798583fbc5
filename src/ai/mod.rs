//! The computer player and the coach. Every decision is made from one seat's view.

pub mod arena;
pub mod capella;
pub mod hockey;
pub mod puzzle;
pub mod review;

use clap::ValueEnum;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::games::{Game, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
#[derive(EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

    /// The spelling in options and `custom_id`s.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// How the computer plays a game. `view` is `seat`'s, and the game awaits that seat or its side.
pub trait Strategy: Game {
    /// Why the coach recommends an action; `locale` words it.
    type Reason: Copy + std::fmt::Debug + Send + Sync;

    fn choose(view: &Self::View, seat: Seat, level: Level, rng: &mut ChaCha8Rng) -> Self::Action;
    /// `Hard`'s choice, and why.
    fn hint(view: &Self::View, seat: Seat, rng: &mut ChaCha8Rng) -> (Self::Action, Self::Reason);
    /// What speaks for one public action over the one that was `played`.
    fn why_better(view: &Self::View, seat: Seat, better: Self::Action, played: Self::Action) -> Self::Reason;
    /// Red's expected score, 0 to 1, from a spectator's view in any phase. Cheap: a chart asks often.
    fn red_chances(view: &Self::View) -> f32;
}
