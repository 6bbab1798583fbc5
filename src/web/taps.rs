//! Carrying out what a player has tapped.

use std::sync::Arc;

use super::protocol::Tap;
use crate::games::hockey::{Action, Lineup};
use crate::games::with_game;
use crate::play::request::hockey::HockeyRequest;
use crate::play::{self, Actor, Move, Problem, Reply, Request, TableRequest};
use crate::referee::Referee;
use crate::table::{PlayerId, Refusal, Table};

pub async fn carry_out(
    referee: &Referee,
    table: &Table,
    player: PlayerId,
    prompt: u32,
    tap: Tap,
) -> Result<(), Problem> {
    let actor = Actor {
        person: table.roster[player].person().ok_or(Refusal::NotPlaying)?.clone(),
        guild: Some(table.venue.guild),
        is_moderator: false,
        sees: Arc::new(|_| false),
        is_on_live_board: true,
    };
    match read(table, player, prompt, tap)? {
        (prompt, Request::Table(request)) => {
            play::change(referee, &actor, table.id, Some(prompt), request).await.map(drop)
        }
        (prompt, Request::Move(request)) => with_game!(table.game, <G> => {
            match play::make_move::<G>(referee, &actor, table.clone(), Some(prompt), request).await? {
                Reply::Played(_) | Reply::Queued { .. } => Ok(()),
                // A panel is how Discord is told that a plan's control no longer fits.
                Reply::Menu | Reply::Show(_) => Err(Problem::Lapsed),
            }
        }),
        _ => Err(Problem::Lapsed),
    }
}

/// The request that a tap stands for, and the number by which it is judged stale.
pub fn read(table: &Table, player: PlayerId, prompt: u32, tap: Tap) -> Result<(u32, Request), Problem> {
    // A plan's control is good for a whole turn. From a later prompt it would be good for ever.
    if prompt > table.prompt {
        return Err(Refusal::Stale.into());
    }
    let request = match tap {
        Tap::Act(action) => Move::Act(action).into(),
        Tap::Card(slot) => Move::Card(slot).into(),
        Tap::Order { figure, action, premise } => {
            let action = action.parse().or(Err(Problem::Lapsed))?;
            HockeyRequest::Order { figure, action, premise }.into()
        }
        Tap::Withdraw(figure) => HockeyRequest::Withdraw(figure).into(),
        Tap::HoldTheRest => HockeyRequest::PlanHoldAll.into(),
        Tap::CancelPlan => HockeyRequest::PlanCancel.into(),
        Tap::LineUp(points) => {
            let action =
                Action::Place(table.roster[player].side, Lineup::new(&points).ok_or(Problem::Lapsed)?);
            Move::Act(action.to_string()).into()
        }
        Tap::TakeBack => TableRequest::TakeBack.into(),
        Tap::Resume => TableRequest::Resume.into(),
        Tap::Answer { expires, agrees } => {
            let offer = table.offer.filter(|offer| offer.expires.0 == expires).ok_or(Refusal::OfferGone)?;
            return Ok((offer.number, TableRequest::Answer { agrees }.into()));
        }
    };
    Ok((prompt, request))
}
