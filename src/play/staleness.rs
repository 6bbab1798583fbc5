//! When a control stops meaning what it said.

use super::request::hockey::HockeyRequest;
use super::request::{Move, Request, TableRequest};
use crate::games::Side;
use crate::table::{Proposal, Refusal, Table, UserId};

enum Stale {
    /// Once the decision that it was shown for has been made.
    AtNextPrompt,
    /// The same, for what can be asked in a pause too.
    WithThePosition,
    /// Once its player has finished the turn that it was shown for, or play has upset their plan.
    WithTheTurn,
    /// Once its offer is answered or gone. Such a control carries the offer's number as its prompt.
    WithItsOffer,
    /// At the start, if it was shown before: in a running match it would do something else.
    WithItsLobby,
    /// The same, and once the side has another number of computers.
    WithTheComputers(Side, Option<u8>),
    /// Done twice or late, it does what it says or is refused by the match as it is now.
    Never,
}

impl Request {
    /// Refuses a request whose control is stale. `prompt` is the control's; a command has none.
    pub fn check_fresh(&self, table: &Table, user: UserId, prompt: Option<u32>) -> Result<(), Refusal> {
        let check_lobby = || match prompt {
            Some(0) if table.has_started() => table.check_running().and(Err(Refusal::AlreadyStarted)),
            _ => Ok(()),
        };
        match self.stale() {
            Stale::AtNextPrompt => {
                table.check_live()?;
                table.roster.player(user)?;
                table.check_prompt(prompt)
            }
            Stale::WithThePosition => table.check_running().and(table.check_prompt(prompt)),
            Stale::WithTheTurn => {
                table.check_live()?;
                let ended = table.roster[table.roster.player(user)?].plan_ended_at;
                if prompt.is_some_and(|shown| shown <= ended) { Err(Refusal::Stale) } else { Ok(()) }
            }
            Stale::WithItsOffer => {
                table.check_running()?;
                table.offer.filter(|offer| Some(offer.number) == prompt).map(drop).ok_or(Refusal::OfferGone)
            }
            Stale::WithItsLobby => check_lobby(),
            Stale::WithTheComputers(side, shown) => {
                check_lobby()?;
                let has_changed = shown.is_some_and(|shown| shown != table.roster.computers(side));
                if has_changed { Err(Refusal::TeamChanged) } else { Ok(()) }
            }
            Stale::Never => Ok(()),
        }
    }

    /// No arm is a wildcard, so that a new request cannot be added without its rule.
    fn stale(&self) -> Stale {
        use {HockeyRequest as H, Proposal as P, TableRequest as T};
        match self {
            Request::Confirmed(request) => request.stale(),
            Request::Table(request) => match *request {
                T::TakeBack => Stale::AtNextPrompt,
                T::Propose(P::Undo) => Stale::WithThePosition,
                T::Answer { .. } => Stale::WithItsOffer,
                T::Join(_) | T::Accept | T::Decline | T::Start | T::Ready | T::Leave(_) => {
                    Stale::WithItsLobby
                }
                T::AddComputer(side, _, shown) | T::RemoveComputer(side, shown) => {
                    Stale::WithTheComputers(side, shown)
                }
                T::Propose(P::Draw | P::Pause | P::Join) | T::TakeSeat(_) | T::Assign(..) => Stale::Never,
                T::Repost | T::Resume | T::Claim | T::Resign | T::Rematch => Stale::Never,
            },
            Request::Move(Move::Act(_) | Move::Card(_)) => Stale::AtNextPrompt,
            Request::Move(Move::Hockey(request)) => match request {
                H::Menu(_) | H::HoldAll | H::SkipTo(_) | H::Coach | H::Play(_) | H::Place { .. } => {
                    Stale::AtNextPrompt
                }
                // A plan outlives prompts. These also name the figure, or the length of the queue, that they are for.
                H::PlanTap { .. } | H::PlanHoldAll | H::PlanUndo(_) | H::PlanCancel => Stale::WithTheTurn,
                H::Order { .. } | H::Withdraw(_) => Stale::WithTheTurn,
                H::Plan => Stale::Never,
            },
            Request::Move(Move::Typed(_)) | Request::Show(_) => Stale::Never,
        }
    }
}
