//! Answering a move, whether a board's button or a game's command made it.

use super::call::{Call, Done};
use crate::bot::discord::{Message, link_button, markup};
use crate::bot::screens::{self, GameScreens};
use crate::games::with_game;
use crate::locale::{self, t};
use crate::play::{self, MatchContext, Move, Reply, inbox};
use crate::referee::Committed;
use crate::table::Table;

/// `prompt` is the button's; a command has none.
pub async fn make(call: &Call, table: Table, prompt: Option<u32>, request: Move) -> Done {
    with_game!(table.game, <G> => make_in::<G>(call, table, prompt, request).await)
}

async fn make_in<G: GameScreens>(call: &Call, table: Table, prompt: Option<u32>, request: Move) -> Done {
    let user = call.user();
    let show = |panel| {
        move |context: &MatchContext| {
            let game: G = context.table.game.downcast().ok_or(play::Problem::Bug)?;
            G::panel(context, &game.view(None), user, panel)
        }
    };
    let reply =
        play::make_move::<G>(&call.referee, &call.actor, table.clone(), prompt, request.clone()).await?;
    let is_done_here = match &reply {
        Reply::Played(committed) | Reply::Queued { committed, was_due: true, .. } => {
            committed.value.decider(user, None).is_err()
        }
        _ => false,
    };
    match reply {
        // A hand that was opened privately goes on to show the pick.
        Reply::Played(committed) if call.incoming.is_from_a_panel => {
            let played = Message::text(t!(call.lang, "done-played"));
            let hand = move |context: &MatchContext| Ok(screens::secret(context, user).unwrap_or(played));
            show_and_lend(call, committed, hand).await
        }
        Reply::Played(committed) => call.show_change(committed, t!(call.lang, "done-played")).await,
        Reply::Queued { committed, then: Some(panel), .. } => {
            show_and_lend(call, committed, show(panel)).await
        }
        Reply::Queued { committed, was_due, was_cleared, then: None } => {
            let receipt = queue_receipt(call, &committed.value, was_cleared);
            // A click on the board that plays nothing yet would otherwise seem to do nothing.
            if !was_due && call.incoming.clicked.is_some() {
                return call.say(receipt).await;
            }
            call.show_change(committed, receipt).await
        }
        Reply::Menu => {
            call.lend(call.lane(&table), None, Some((table.prompt, request))).await;
            Ok(())
        }
        Reply::Show(panel) => call.show_screen(table.clone(), show(panel)).await,
    }?;
    if is_done_here && table.settings.has_slow_clock() && table.roster.people().count() > 1 {
        lead_on(call, &table).await;
    }
    Ok(())
}

/// **Next match**, if another waits. The move is made, so nothing that fails here is worth a word.
async fn lead_on(call: &Call, played: &Table) {
    let waiting = inbox::waiting_after(&call.referee, call.user(), played.id).await.unwrap_or_default();
    let Some(next) = waiting.first() else { return };
    let label = markup::escape(&locale::table::label(call.lang, &next.table));
    let link = link_button(markup::room_url(&next.table.venue), t!(call.lang, "button-next-match"));
    let message =
        Message::text(t!(call.lang, "next-match", count = waiting.len(), label)).with_buttons([link]);
    let _ = call.incoming.responder.reply_privately(&message).await;
}

async fn show_and_lend(
    call: &Call,
    Committed { value: table, announcement }: Committed<Table>,
    screen: impl FnOnce(&MatchContext) -> Result<Message, play::Problem> + Send + 'static,
) -> Done {
    let lane = call.lane(&table);
    call.show_screen(table, screen).await?;
    call.lend(lane, Some(announcement), None).await;
    Ok(())
}

fn queue_receipt(call: &Call, table: &Table, was_cleared: bool) -> String {
    let queue = table.roster.find(call.user()).map_or(&[][..], |player| table.plan(player));
    match queue.iter().filter(|order| !order.reply).count() {
        0 if was_cleared => t!(call.lang, "done-queue-cleared"),
        0 => t!(call.lang, "done-played"),
        waiting => t!(call.lang, "done-queued", count = waiting),
    }
}
