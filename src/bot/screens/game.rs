//! What a game adds to the screens.

use crate::bot::discord::Message;
use crate::locale::Lang;
use crate::play::{Control, MatchContext, Move, Play, Problem};
use crate::table::UserId;

/// Wherever a method takes a view, it is that of whoever will read the result.
pub trait GameScreens: Play {
    const EMOJI: &'static str;
    /// Highlights are slow to draw, so under load they come in words.
    const ANIMATES_HIGHLIGHTS: bool = false;

    /// The current board's own controls, in at most four rows. `menu` is the request that opened a second step.
    fn controls(context: &MatchContext, view: &Self::View, menu: Option<&Move>) -> Vec<Vec<Control>>;
    /// The same for a lesson's position, whose player is Red's first seat.
    fn lesson_controls(&self, lang: Lang, menu: Option<&Move>) -> Vec<Vec<Control>>;
    fn panel(
        context: &MatchContext,
        view: &Self::View,
        user: UserId,
        panel: Self::Panel,
    ) -> Result<Message, Problem>;
    /// The message for a highlight, which the last of `actions` brought about.
    fn highlight(start: Self, actions: &[Self::Action], lang: Lang) -> Option<Message>;
    fn highlight_in_words(start: Self, actions: &[Self::Action], lang: Lang) -> Option<Message> {
        Self::highlight(start, actions, lang)
    }

    /// The viewer's live secret, with the controls that answer it.
    fn secret(_context: &MatchContext, _view: &Self::View) -> Option<Message> {
        None
    }
}
