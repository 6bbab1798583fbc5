//! Making moves: the game says what a tap or a typed move means, and the referee plays it.

use super::access::Actor;
use super::changes::use_hint;
use super::game::{Play, Response, Suggestion};
use super::problem::Problem;
use super::render_pool;
use super::request::{Move, Request};
use crate::games::with_game;
use crate::locale::Lang;
use crate::referee::{Committed, Referee};
use crate::table::{Change, Table, UserId};

/// Longer than any turn's orders.
const MAX_TYPED: usize = 400;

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

/// `game` is the one in `table`. `prompt` is the control's; a typed move has none.
pub async fn make_move<G: Play>(
    referee: &Referee,
    actor: &Actor,
    table: &Table,
    game: G,
    prompt: Option<u32>,
    request: Move,
) -> Result<Reply<G::Panel>, Problem> {
    let user = actor.user();
    Request::Move(request.clone()).check_fresh(table, user, prompt)?;
    let response = match request {
        Move::Act(action) => Response::Act(action),
        Move::Typed(typed) if is_too_long(&typed) => return Err(Problem::TooLong { limit: MAX_TYPED }),
        request => {
            let view = game.view(table.roster.find(user).and_then(|player| table.secret_seat(player)));
            let table = table.clone();
            render_pool::run(move || G::respond(&table, &view, user, request)).await??
        }
    };
    // The response holds only for the prompt that it was worked out at.
    let read_at = Some(table.prompt);
    Ok(match response {
        Response::Act(action) => {
            Reply::Played(referee.change(table.id, move |change| change.act(user, read_at, &action)).await?)
        }
        Response::Queue { orders, then } => {
            let was_due = table.decider(user, None).is_ok();
            let was_cleared = orders.is_empty();
            let queue = move |change: &mut Change<'_>| {
                // Orders that are due now must not be queued for the next turn by a second tap.
                change.table().check_prompt(read_at.filter(|_| was_due))?;
                change.queue(user, orders)
            };
            let committed = referee.change(table.id, queue).await?;
            let then = then.filter(|_| committed.value.is_live());
            Reply::Queued { committed, was_due, was_cleared, then }
        }
        Response::Menu => Reply::Menu,
        Response::Show(panel) => Reply::Show(panel),
        Response::Coach(panel) => use_hint(referee, actor, table.id).await.map(|_| Reply::Show(panel))?,
    })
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
