//! How a value is written when [`t!`](super::t) fills it into a message.

use fluent_templates::fluent_bundle::FluentValue;

use super::{Lang, capella, hockey};
use crate::games::Side;
use crate::games::capella::{Card, Cell, Kind, Map, Piece};
use crate::games::hockey::{Direction, Figure, Point};
use crate::table::{MatchId, Obstacle, Proposal, TournamentId};

pub trait Argument<'a> {
    fn in_language(self, lang: Lang) -> FluentValue<'a>;
}

impl Lang {
    /// For [`t!`](super::t), whose callers then need not import the trait.
    pub fn argument<'a>(self, value: impl Argument<'a>) -> FluentValue<'a> {
        value.in_language(self)
    }
}

/// Text and numbers go in as they are.
impl<'a, T: Into<FluentValue<'a>>> Argument<'a> for T {
    fn in_language(self, _: Lang) -> FluentValue<'a> {
        self.into()
    }
}

macro_rules! arguments {
    ($($($value:ty),+ => $write:path;)*) => {$($(
        impl<'a> Argument<'a> for $value {
            fn in_language(self, lang: Lang) -> FluentValue<'a> {
                $write(lang, self).into()
            }
        }
    )+)*};
}

arguments! {
    Piece => capella::piece;
    Card => capella::card_name;
    &Map => capella::map_name;
    Figure => hockey::name;
    Direction => hockey::direction;
    Cell, Point, MatchId, TournamentId => untranslated;
    // A message does not show these, but selects its wording by them: `[red]`.
    Side, Kind, Proposal, Obstacle => untranslated;
}

fn untranslated(_: Lang, value: impl ToString) -> String {
    value.to_string()
}
