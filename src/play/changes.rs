//! Carrying out the requests that mean the same in every game.

use super::access::Actor;
use super::problem::Problem;
use super::request::{Request, TableRequest};
use crate::referee::{Committed, Error, Referee, Transaction};
use crate::table::{MatchId, Table};

/// Returns the match as it then is; after a rematch, the new match.
pub async fn change(
    referee: &Referee,
    actor: &Actor,
    id: MatchId,
    prompt: Option<u32>,
    request: TableRequest,
) -> Result<Committed<Table>, Problem> {
    let actor = actor.clone();
    Ok(referee.transact(move |tx| carry_out(tx, actor, id, prompt, request)).await?)
}

pub fn carry_out(
    tx: &mut Transaction<'_>,
    Actor { person, is_moderator, is_on_live_board, .. }: Actor,
    id: MatchId,
    prompt: Option<u32>,
    request: TableRequest,
) -> Result<Table, Error> {
    let user = person.user;
    Request::Table(request).check_fresh(&tx.table(id)?, user, prompt)?;
    match request {
        // These four take a seat, which counts against the limit on a person's open matches.
        TableRequest::Join(side) => tx.enter(id, user, |it| it.join(person, side)),
        TableRequest::TakeSeat(side) => tx.enter(id, user, |it| it.take_seat(person, side)),
        TableRequest::Accept => tx.enter(id, user, |it| it.accept(person)),
        TableRequest::Rematch => tx.rematch(id, person),
        TableRequest::Decline => tx.change(id, |it| it.decline(user)),
        TableRequest::Ready => tx.change(id, |it| it.get_ready(user)),
        TableRequest::Start => tx.change(id, |it| it.start(user, is_moderator)),
        TableRequest::AddComputer(side, level, _) => tx.change(id, |it| it.add_computer(user, side, level)),
        TableRequest::RemoveComputer(side, _) => tx.change(id, |it| it.remove_computer(user, side)),
        TableRequest::Leave(substitute) => tx.change(id, |it| it.leave(user, substitute)),
        TableRequest::Assign(seat, to) => tx.change(id, |it| it.assign(user, seat, to)),
        TableRequest::Repost => tx.adjust(id, |it| it.fetch_board()),
        TableRequest::TakeBack => {
            tx.change(id, |it| it.via_live_board(is_on_live_board).take_back(user, prompt))
        }
        TableRequest::Propose(proposal) => tx.change(id, |it| it.propose(user, proposal)),
        TableRequest::Answer { agrees } => tx.change(id, |it| it.answer(user, prompt.unwrap_or(0), agrees)),
        TableRequest::Resume => tx.change(id, |it| it.resume(user)),
        TableRequest::Claim => tx.change(id, |it| it.claim(user)),
        TableRequest::Resign => tx.change(id, |it| it.resign(user)),
    }
}

/// Marks the actor's side as helped. Only someone whose decision is awaited may ask.
pub async fn use_hint(referee: &Referee, actor: &Actor, id: MatchId) -> Result<Committed<Table>, Problem> {
    let user = actor.user();
    Ok(referee.change(id, move |change| change.use_hint(user)).await?)
}
