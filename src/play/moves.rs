//! Making moves: the game says what a tap or a typed move means, and the referee plays it.

use super::access::Actor;
use super::changes::use_hint;
use super::game::{Play, Response, Suggestion};
use super::problem::Problem;
use super::render_pool;
use super::request::{Move, Request};
use crate::games::with_game;
use crate::locale::Lang;
use crate::referee::{Committed, Error, Referee};
use crate::table::{Change, Order, Refusal, Table, UserId};

/// Longer than any turn's orders.
const MAX_TYPED: usize = 400;
/// How often new orders are worked out again, if the match or the queue changed meanwhile.
const ATTEMPTS: usize = 8;

/// What came of a move. `P` is one of the game's own panels.
pub enum Reply<P> {
    /// One action was played.
    Played(Committed<Table>),
    /// The queue was replaced. If the player `was_due`, its first orders have been played.
    Queued { committed: Committed<Table>, was_due: bool, was_cleared: bool, then: Option<P> },
    /// Nothing changed: the request opens a second step of the board's controls.
    Menu,
    /// The request opens a private panel.
    Show(P),
}

/// `G` is the game in `table`. `prompt` is the control's; a typed move has none.
pub async fn make_move<G: Play>(
    referee: &Referee,
    actor: &Actor,
    mut table: Table,
    prompt: Option<u32>,
    request: Move,
) -> Result<Reply<G::Panel>, Problem> {
    let user = actor.user();
    let is_on_live_board = actor.is_on_live_board;
    for _ in 0..ATTEMPTS {
        let response = match request.clone() {
            request @ Move::Act(_) => interpret::<G>(&table, user, prompt, request)?,
            request => {
                let table = table.clone();
                render_pool::run(move || interpret::<G>(&table, user, prompt, request)).await??
            }
        };
        // The response holds only for the prompt that it was worked out at.
        let read_at = Some(table.prompt);
        let was_due = table.decider(user, None).is_ok();
        return Ok(match response {
            Response::Act(action) => Reply::Played(
                referee
                    .change(table.id, move |it| {
                        it.via_live_board(is_on_live_board).act(user, read_at, &action)
                    })
                    .await?,
            ),
            Response::Queue { orders, then } => {
                let was_cleared = orders.is_empty();
                let Some(committed) = replace_queue(referee, &table, actor, orders).await? else {
                    table = referee.table(table.id).await?;
                    // Orders that were due must not be queued for the next turn by a second tap.
                    table.check_prompt(read_at.filter(|_| was_due))?;
                    continue;
                };
                let then = then.filter(|_| committed.value.is_live());
                Reply::Queued { committed, was_due, was_cleared, then }
            }
            Response::Menu => Reply::Menu,
            Response::Show(panel) => Reply::Show(panel),
            Response::Coach(panel) => use_hint(referee, actor, table.id).await.map(|_| Reply::Show(panel))?,
        });
    }
    Err(Problem::Overloaded)
}

/// What a request means, unless it is stale. It may search: keep it off the async threads.
pub fn interpret<G: Play>(
    table: &Table,
    user: UserId,
    prompt: Option<u32>,
    request: Move,
) -> Result<Response<G::Panel>, Problem> {
    Request::Move(request.clone()).check_fresh(table, user, prompt)?;
    let game: G = table.game.downcast().ok_or(Problem::Bug)?;
    let view = game.view(table.roster.find(user).and_then(|player| table.secret_seat(player)));
    match request {
        Move::Act(action) => Ok(Response::Act(action)),
        Move::Typed(typed) if is_too_long(&typed) => Err(Problem::TooLong { limit: MAX_TYPED }),
        request => G::respond(table, &view, user, request),
    }
}

/// `None` if the position or the queue is no longer as it was `read`.
async fn replace_queue(
    referee: &Referee,
    read: &Table,
    actor: &Actor,
    orders: Vec<Order>,
) -> Result<Option<Committed<Table>>, Problem> {
    let user = actor.user();
    let is_on_live_board = actor.is_on_live_board;
    let player = read.roster.player(user)?;
    let prompt = read.prompt;
    let replaced = read.plan(player).to_vec();
    let replace = move |change: &mut Change<'_>| {
        if change.table().prompt != prompt || change.table().plan(player) != replaced {
            return Err(Refusal::Stale);
        }
        change.via_live_board(is_on_live_board).queue(user, orders)
    };
    match referee.change(read.id, replace).await {
        Err(Error::Refused(Refusal::Stale)) => Ok(None),
        committed => Ok(Some(committed?)),
    }
}

/// Suggestions for a move that is being typed. They are made from the spectators' view.
pub async fn complete(
    table: Table,
    user: UserId,
    typed: String,
    lang: Lang,
) -> Result<Vec<Suggestion>, Problem> {
    if is_too_long(&typed) {
        return Ok(Vec::new());
    }
    fn ask<G: Play>(game: &G, table: &Table, user: UserId, typed: &str, lang: Lang) -> Vec<Suggestion> {
        G::complete(table, &game.view(None), user, typed, lang)
    }
    render_pool::run(move || with_game!(&table.game, game => ask(game, &table, user, &typed, lang))).await
}

fn is_too_long(typed: &str) -> bool {
    typed.chars().count() > MAX_TYPED
}
