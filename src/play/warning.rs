//! What a person is told, and confirms, before a request is carried out.

use super::request::hockey::HockeyRequest;
use super::request::{Move, Panel, Request, TableRequest};
use crate::games::Side;
use crate::locale::{Lang, t};
use crate::table::{Change, Proposal, Refusal, Status, Table, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It is this side's first help in a rated match.
    Help(Side),
    /// These three are for a command that named no match, and was given far from the one that it must mean.
    Resigning,
    Leaving,
    Drawing,
}

impl Warning {
    /// Empty if the request can go ahead. Fails if it would be refused, confirmed or not.
    pub fn before(
        request: &Request,
        table: &Table,
        user: UserId,
        is_guessed: bool,
    ) -> Result<Vec<Warning>, Refusal> {
        let Some(player) = table.roster.player(user).ok().filter(|_| table.status == Status::Running) else {
            return Ok(Vec::new());
        };
        let side = table.roster[player].side;
        let rehearse = |edit: &dyn Fn(&mut Change<'_>) -> Result<(), Refusal>| table.rehearse(edit);
        let (after, if_guessed) = match *request {
            Request::Show(Panel::Hint) | Request::Move(Move::Hockey(HockeyRequest::Coach)) => {
                (rehearse(&|it| it.use_hint(user))?, None)
            }
            Request::Table(TableRequest::AddComputer(side, level, _)) => {
                (rehearse(&|it| it.add_computer(user, side, level))?, None)
            }
            Request::Table(TableRequest::Leave(level)) => {
                (rehearse(&|it| it.leave(user, level))?, Some(Warning::Leaving))
            }
            Request::Table(TableRequest::Resign) => {
                let is_captain = table.roster.captain(side) == Some(player);
                (table.clone(), Some(if is_captain { Warning::Resigning } else { Warning::Leaving }))
            }
            Request::Table(TableRequest::Propose(Proposal::Draw)) => {
                (rehearse(&|it| it.propose(user, Proposal::Draw))?, Some(Warning::Drawing))
            }
            _ => return Ok(Vec::new()),
        };
        let help = (table.help_would_cost(side) && after.was_helped(side)).then_some(Warning::Help(side));
        Ok(if_guessed.filter(|_| is_guessed).into_iter().chain(help).collect())
    }

    pub fn words(self, lang: Lang) -> String {
        match self {
            Warning::Help(side) => t!(lang, "warning-help", side),
            Warning::Resigning => t!(lang, "warning-resigning"),
            Warning::Leaving => t!(lang, "warning-leaving"),
            Warning::Drawing => t!(lang, "warning-drawing"),
        }
    }
}
