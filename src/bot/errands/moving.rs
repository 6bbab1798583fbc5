//! Making moves: the game says what a click or a typed move means, and the referee plays it.

use super::choosing::{commit, show};
use crate::bot::call::Call;
use crate::bot::choice::Choice;
use crate::bot::easel::off_thread;
use crate::bot::message::Message;
use crate::bot::present::{Input, Present, Response, Suggestion};
use crate::bot::problem::Problem;
use crate::bot::scene::Scene;
use crate::bot::screens::panels;
use crate::games::{Seat, with_game};
use crate::locale::t;
use crate::table::{Change, Order, Table, UserId};

/// Longer than any turn's orders.
const MAX_TYPED: usize = 400;

pub(super) async fn act(
    call: &Call,
    table: &Table,
    prompt: Option<u32>,
    action: String,
) -> Result<(), Problem> {
    let user = call.user();
    let edit = move |change: &mut Change<'_>| change.act(user, prompt, &action);
    if !call.is_from_a_panel() {
        return commit(call, table, "done-played", edit).await;
    }
    // A hand that was opened privately goes on to show the pick.
    let ruling = call.app.referee.change(table.id, edit).await?;
    let table = ruling.value.0.clone();
    let played = Message::text(t!(call.lang, "done-played"));
    show(call, table.clone(), move |scene| Ok(panels::secret(scene, user).unwrap_or(played))).await?;
    call.hand_over(Some(ruling), &table, None).await;
    Ok(())
}

pub(super) async fn respond(
    call: &Call,
    table: Table,
    prompt: Option<u32>,
    choice: Choice,
) -> Result<(), Problem> {
    if matches!(&choice, Choice::Typed(typed) if typed.chars().count() > MAX_TYPED) {
        return Err(Problem::Said(t!(call.lang, "problem-too-long", limit = MAX_TYPED)));
    }
    let user = call.user();
    // The response holds only for the prompt that it was worked out at.
    let read_at = Some(table.prompt);
    match interpret(call, table.clone(), prompt, choice).await? {
        Response::Act(action) => act(call, &table, read_at, action).await,
        Response::Queue { orders, then } => queue(call, &table, orders, then).await,
        Response::Menu(menu) => {
            call.hand_over::<()>(None, &table, Some(menu)).await;
            Ok(())
        }
        Response::Panel(message) => call.show(message).await,
        Response::Coaching(message) => {
            let _marked = call.app.referee.change(table.id, move |change| change.use_hint(user)).await?;
            call.show(message).await
        }
    }
}

async fn queue(call: &Call, table: &Table, orders: Vec<Order>, then: Option<String>) -> Result<(), Problem> {
    let user = call.user();
    // Orders that are due now must not be queued for the next turn by a second click.
    let prompt = table.decider(user, None).ok().map(|_| table.prompt);
    let cancels = orders.is_empty();
    let edit = move |change: &mut Change<'_>| {
        change.table().check_prompt(prompt)?;
        change.queue(user, orders)
    };
    let ruling = call.app.referee.change(table.id, edit).await?;
    let table = ruling.value.0.clone();
    if let Some(then) = then
        && let Ok(Response::Panel(panel)) =
            interpret(call, table.clone(), Some(table.prompt), Choice::Game(then)).await
    {
        call.show(panel).await?;
        call.hand_over(Some(ruling), &table, None).await;
        return Ok(());
    }
    let waiting = table
        .roster
        .find(user)
        .map_or(0, |player| table.plan(player).iter().filter(|order| !order.reply).count());
    let receipt = match waiting {
        0 if cancels => t!(call.lang, "done-queue-cleared"),
        0 => t!(call.lang, "done-played"),
        _ => t!(call.lang, "done-queued", count = waiting),
    };
    // A click on the board that plays nothing yet would otherwise seem to do nothing.
    if prompt.is_none() && call.source.is_some() {
        return call.say(receipt).await;
    }
    call.confirm(ruling, &table, receipt).await
}

async fn interpret(
    call: &Call,
    table: Table,
    prompt: Option<u32>,
    choice: Choice,
) -> Result<Response, Problem> {
    fn ask<G: Present>(game: &G, scene: &Scene, user: UserId, input: Input<'_>) -> Result<Response, Problem> {
        G::respond(scene, &game.view(secret_seat(scene, user)), user, input)
    }
    let (scene, user) = (call.scene(table).await?, call.user());
    off_thread(move || {
        let input = match (&choice, prompt) {
            (Choice::Game(choice), Some(prompt)) => Input::Click { prompt, choice },
            (Choice::Typed(typed), _) => Input::Typed(typed),
            _ => return Err(Problem::Lapsed),
        };
        with_game!(&scene.table.game, game => ask(game, &scene, user, input))
    })
    .await?
}

/// Suggestions for a move that is being typed. They are made from the spectators' view.
pub async fn complete(call: &Call, table: Table, typed: String) -> Result<Vec<Suggestion>, Problem> {
    fn ask<G: Present>(game: &G, scene: &Scene, user: UserId, typed: &str) -> Vec<Suggestion> {
        G::complete(scene, &game.view(None), user, typed)
    }
    if typed.chars().count() > MAX_TYPED {
        return Ok(Vec::new());
    }
    let (scene, user) = (call.scene(table).await?, call.user());
    off_thread(move || with_game!(&scene.table.game, game => ask(game, &scene, user, &typed))).await
}

pub(super) async fn hint(call: &Call, table: &Table) -> Result<(), Problem> {
    let user = call.user();
    let ruling = call.app.referee.change(table.id, move |change| change.use_hint(user)).await?;
    let (table, decider) = ruling.value.clone();
    show(call, table, move |scene| Ok(panels::hint(scene, decider.seat))).await
}

fn secret_seat(scene: &Scene, user: UserId) -> Option<Seat> {
    scene.table.secret_seat(scene.table.roster.find(user)?)
}
