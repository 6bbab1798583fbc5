//! A player's live secret, and the highlight that reveals one or celebrates a goal.

use super::game::GameScreens;
use crate::bot::discord::Message;
use crate::games::{Seat, parse_actions, with_game};
use crate::locale::Lang;
use crate::play::{MatchContext, Problem};
use crate::table::{Passage, UserId};

/// The user's own live secret.
pub fn secret(context: &MatchContext, user: UserId) -> Result<Message, Problem> {
    fn show<G: GameScreens>(game: &G, context: &MatchContext, seat: Seat) -> Option<Message> {
        G::secret(context, &game.view(Some(seat)))
    }
    let seat = context.table.secret_seat(context.table.roster.player(user)?);
    seat.and_then(|seat| with_game!(&context.table.game, game => show(game, context, seat)))
        .ok_or(Problem::NoSecret)
}

pub fn highlight(passage: &Passage, lang: Lang) -> Option<Message> {
    with_game!(&passage.start, start => GameScreens::highlight(start.clone(), &parse_actions(start, &passage.actions), lang))
}

pub fn highlight_in_words(passage: &Passage, lang: Lang) -> Option<Message> {
    with_game!(&passage.start, start => GameScreens::highlight_in_words(start.clone(), &parse_actions(start, &passage.actions), lang))
}
