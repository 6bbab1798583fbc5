//! Answering a move, whether a board's button or a game's command made it.

use super::call::{Call, Done};
use crate::bot::discord::Message;
use crate::bot::screens::{self, GameScreens};
use crate::games::with_game;
use crate::locale::t;
use crate::play::{self, MatchContext, Move, Reply};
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
    match play::make_move::<G>(&call.referee, &call.actor, table.clone(), prompt, request.clone()).await? {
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
        Reply::Show(panel) => call.show_screen(table, show(panel)).await,
    }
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
