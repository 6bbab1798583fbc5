//! Answering a request to a match, whether a command or a button made it.

use super::{hint, history, live_link, panels, replay, review};
use crate::bot::discord::Message;
use crate::bot::discord::custom_id::ReplayPage;
use crate::bot::interaction::{Call, CommandRefusal, Done, moves};
use crate::bot::screens;
use crate::bot::screens::board::{Medium, board};
use crate::locale::t;
use crate::play::{self, MatchContext, Panel, Problem, Request, TableRequest, Warning};
use crate::table::{Proposal, Table};

/// `prompt` is the button's; a command has none.
pub async fn on_request(call: &Call, table: Table, prompt: Option<u32>, request: Request) -> Done {
    warn_or_carry_out(call, table, prompt, request, false).await
}

/// A command that named no match, and was not given in this one's room.
pub async fn on_guess(call: &Call, table: Table, request: Request) -> Done {
    warn_or_carry_out(call, table, None, request, true).await
}

async fn warn_or_carry_out(
    call: &Call,
    table: Table,
    prompt: Option<u32>,
    request: Request,
    is_guessed: bool,
) -> Done {
    request.check_fresh(&table, call.user(), prompt)?;
    let warnings = Warning::before(&request, &table, call.user(), is_guessed)?;
    if !warnings.is_empty() {
        return call
            .show_screen(table, move |context| Ok(panels::warning(context, &warnings, request)))
            .await;
    }
    let request = if let Request::Confirmed(request) = request { *request } else { request };
    match request {
        Request::Move(request) => moves::make(call, table, prompt, request).await,
        Request::Table(TableRequest::Repost) if !table.status.is_open() => {
            call.show_screen(table, |context| Ok(board(context, Medium::Picture).message)).await
        }
        // The command ends a pause too. The button says only that it asks for one.
        Request::Table(TableRequest::Propose(Proposal::Pause)) if table.paused && prompt.is_none() => {
            change(call, &table, prompt, TableRequest::Resume).await
        }
        // Only its players may make a match post, and so mention anyone.
        Request::Table(TableRequest::Repost) if table.roster.player(call.user()).is_err() => {
            call.show_screen(table, |context| Ok(for_a_spectator(context))).await
        }
        Request::Table(request) => change(call, &table, prompt, request).await,
        Request::Show(panel) => show(call, table, panel).await,
        Request::Confirmed(_) => Err(Problem::Lapsed),
    }
}

fn for_a_spectator(context: &MatchContext) -> Message {
    if context.table.has_started() {
        // Their own picture is of the match as it is.
        let mut context = context.clone();
        context.table.board_is_behind = false;
        board(&context, Medium::Picture).message
    } else {
        screens::header::header(context)
    }
}

async fn change(call: &Call, table: &Table, prompt: Option<u32>, request: TableRequest) -> Done {
    if request == TableRequest::Rematch {
        call.require_allowed_channel()?;
    }
    let takes_a_seat = matches!(
        request,
        TableRequest::Join(_) | TableRequest::TakeSeat(_) | TableRequest::Accept | TableRequest::Rematch
    );
    if takes_a_seat && !call.actor.sees_room_at(&table.venue) {
        return Err(CommandRefusal::OutOfSight.into());
    }
    let user = call.user();
    let committed = play::change(&call.referee, &call.actor, table.id, prompt, request).await?;
    let receipt = match request {
        TableRequest::Assign(..) => {
            return call.show_screen(committed.value, move |it| panels::team(it, user)).await;
        }
        TableRequest::Join(_) if committed.value.roster.player(user).is_err() => {
            call.say(t!(call.lang, "done-asked-to-join")).await?;
            "done"
        }
        // It only edits the challenge, which may be far from the summary that was tapped.
        TableRequest::Rematch
            if !committed.value.has_started() && committed.value.roster.people().count() > 1 =>
        {
            call.say(t!(call.lang, "done-rematch-accepted")).await?;
            "done"
        }
        TableRequest::Join(_) if committed.value.awaited_host().is_some_and(|host| host != user) => {
            "done-joined-lobby"
        }
        TableRequest::Join(_) => "done-joined",
        TableRequest::Leave(_) | TableRequest::Resign => "done-left",
        TableRequest::Propose(asked) if committed.value.offer.is_some_and(|it| it.proposal == asked) => {
            "done-offered"
        }
        TableRequest::Propose(Proposal::Pause) => "done-paused",
        TableRequest::Resume => "done-resumed",
        TableRequest::Repost => "done-board",
        _ => "done",
    };
    call.show_change(committed, t!(call.lang, receipt)).await
}

async fn show(call: &Call, table: Table, panel: Panel) -> Done {
    let user = call.user();
    let screen = match panel {
        Panel::Hint => return hint::show(call, &table).await,
        Panel::LiveBoard => return live_link::show(call, &table).await,
        Panel::Log => return history::show(call, table, history::log).await,
        Panel::Export => return history::export(call, table).await,
        Panel::Replay => return on_replay_click(call, table, ReplayPage::Step(0)).await,
        Panel::Dismissed => return call.say(t!(call.lang, "nothing-changed")).await,
        Panel::Computers => panels::computers,
        Panel::HowToPlay => panels::how_to_play,
        Panel::TextView => panels::text_view,
        Panel::Secret => screens::secret,
        Panel::More => panels::more,
        Panel::Team => panels::team,
        Panel::Resignation => panels::resignation,
    };
    call.show_screen(table, move |context| screen(context, user)).await
}

/// Shows a page of a closed match's replay or review.
pub async fn on_replay_click(call: &Call, table: Table, page: ReplayPage) -> Done {
    play::check_replayable(&table)?;
    let in_words = call.preferences.text_view;
    match page {
        ReplayPage::Chart => review::show(call, table, None).await,
        ReplayPage::Practice(index) => review::practise(call, &table, index).await,
        ReplayPage::TurningPoint(point) => review::show(call, table, Some(point)).await,
        _ => {
            history::show(call, table, move |context, log| Ok(replay::page(context, log, page, in_words)))
                .await
        }
    }
}
