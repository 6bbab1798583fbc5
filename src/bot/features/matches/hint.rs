//! **Hint**: the move that the computer would play, and why.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::bot::discord::{ButtonStyle, Message};
use crate::bot::interaction::{Call, Done, moves};
use crate::games::{Seat, public_events, with_game};
use crate::locale::t;
use crate::play::{self, MatchContext, Move, Panel, Play};
use crate::table::Table;

pub async fn show(call: &Call, table: &Table) -> Done {
    fn coaching<G: Play>(game: G) -> Option<Move> {
        G::coaching(&game.view(None))
    }
    if let Some(request) = with_game!(table.game.clone(), game => coaching(game)) {
        return moves::make(call, table.clone(), None, request).await;
    }
    let committed = play::use_hint(&call.referee, &call.actor, table.id).await?;
    let seat = committed.value.decider(call.user(), None)?.seat;
    let screen = move |context: &MatchContext| {
        Ok(with_game!(context.table.game.clone(), game => advise(game, context, seat)))
    };
    call.show_screen(committed.value, screen).await
}

fn advise<G: Play>(mut game: G, context: &MatchContext, seat: Seat) -> Message {
    let lang = context.lang;
    let view = game.view(Some(seat));
    // Drawn afresh each time: a card from a seed that others could guess would be no secret.
    let (action, reason) = G::hint(&view, seat, &mut ChaCha8Rng::from_rng(&mut rand::rng()));
    let advice = G::advice(lang, &view, &action);
    let message = Message::text(format!("💡 **{advice}**\n{}", G::reason(lang, reason)));
    // What a secret action would lead to depends on the other side's secret.
    if G::side_of(&action).is_some() {
        return message.with_buttons([context.button(Panel::Secret, t!(lang, "button-my-cards"))]);
    }
    let play =
        context.button(Move::Act(action.to_string()), t!(lang, "button-play-it")).style(ButtonStyle::Success);
    let picture = G::proposal(&view, &public_events(&mut game, &[action]), lang);
    message.with_picture("hint", &picture, advice).with_buttons([play])
}
