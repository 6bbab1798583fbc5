//! What a game adds to the live board.

use serde::Serialize;
use serde_json::Value;

use super::control::Control;
use crate::locale::Lang;
use crate::play::{MatchContext, Play};
use crate::table::{Passage, PlayerId, Table};

pub trait Scenes: Play {
    type Position: Serialize;
    /// What only one player, or one team, sees.
    type Private: Serialize;

    /// The board's geometry.
    fn scenery(&self, lang: Lang) -> Value;

    /// How to play on the page, a line for each thing.
    fn help(&self, lang: Lang) -> Vec<String>;

    /// The play that a board shows and tells.
    fn recent(table: &Table) -> Passage {
        table.recent_play()
    }

    /// What is to be decided, for whoever reads it.
    fn decision(view: &Self::View, lang: Lang) -> String;

    /// A spectator's view, the `recent` events that led to it, and if it `warns`, the threat in words.
    fn position_of(
        view: &Self::View,
        recent: &[Self::Event],
        warns: bool,
        lang: Lang,
    ) -> (Self::Position, Option<String>);

    /// `view` is the player's own, and `selected` the index of the seat that they have chosen.
    fn offer(
        context: &MatchContext,
        view: &Self::View,
        player: PlayerId,
        selected: Option<u8>,
    ) -> Offer<Self::Private>;
}

#[derive(Default)]
pub struct Offer<P> {
    pub controls: Vec<Control>,
    pub notices: Vec<String>,
    /// What to tap.
    pub advice: Option<String>,
    /// What is being decided, if that is not what the match waits for.
    pub planning: Option<String>,
    pub private: P,
}
