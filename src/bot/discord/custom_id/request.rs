//! The spelling of a request to a match: what follows `m:<match>:<prompt>:`.

use super::{count, hockey};
use crate::play::Request::{Show, Table};
use crate::play::{Move, Panel, Request, TableRequest};
use crate::table::{PlayerId, Proposal};

const WORDS: [(&str, Request); 29] = [
    ("accept", Table(TableRequest::Accept)),
    ("decline", Table(TableRequest::Decline)),
    ("start", Table(TableRequest::Start)),
    ("ready", Table(TableRequest::Ready)),
    ("leave", Table(TableRequest::Leave(None))),
    ("board", Table(TableRequest::Repost)),
    ("back", Table(TableRequest::TakeBack)),
    ("draw", Table(TableRequest::Propose(Proposal::Draw))),
    ("undo", Table(TableRequest::Propose(Proposal::Undo))),
    ("pause", Table(TableRequest::Propose(Proposal::Pause))),
    ("agree", Table(TableRequest::Answer { agrees: true })),
    ("refuse", Table(TableRequest::Answer { agrees: false })),
    ("resume", Table(TableRequest::Resume)),
    ("claim", Table(TableRequest::Claim)),
    ("resign", Table(TableRequest::Resign)),
    ("rematch", Table(TableRequest::Rematch)),
    ("computers", Show(Panel::Computers)),
    ("how", Show(Panel::HowToPlay)),
    ("text", Show(Panel::TextView)),
    ("secret", Show(Panel::Secret)),
    ("hint", Show(Panel::Hint)),
    ("more", Show(Panel::More)),
    ("team", Show(Panel::Team)),
    ("resign?", Show(Panel::Resignation)),
    ("log", Show(Panel::Log)),
    ("export", Show(Panel::Export)),
    ("replay", Show(Panel::Replay)),
    ("live", Show(Panel::LiveBoard)),
    ("never-mind", Show(Panel::Dismissed)),
];

pub(super) fn parse(text: &str, picked: Option<&str>) -> Option<Request> {
    if let Some(action) = text.strip_prefix("a:") {
        return Some(Move::Act(action.to_owned()).into());
    }
    if text.starts_with("pick:") {
        return Some(Move::Act(picked?.to_owned()).into());
    }
    if let Some(request) = text.strip_prefix("sure:").filter(|request| !request.starts_with("sure:")) {
        return Some(Request::Confirmed(Box::new(parse(request, picked)?)));
    }
    Some(match text.split(':').collect::<Vec<_>>()[..] {
        ["g", "card", slot] => Move::Card(slot.parse().ok()?).into(),
        ["g", ref parts @ ..] => hockey::parse(parts)?.into(),
        ["join", side] => Table(TableRequest::Join(side.parse().ok()?)),
        ["leave", level] => Table(TableRequest::Leave(Some(level.parse().ok()?))),
        ["seat", side] => Table(TableRequest::TakeSeat(side.parse().ok()?)),
        ["add", side, level, ref shown @ ..] => {
            Table(TableRequest::AddComputer(side.parse().ok()?, level.parse().ok()?, count::parse(shown)?))
        }
        ["remove", side, ref shown @ ..] => {
            Table(TableRequest::RemoveComputer(side.parse().ok()?, count::parse(shown)?))
        }
        ["assign"] => {
            let (seat, to) = picked?.split_once(':')?;
            Table(TableRequest::Assign(seat.parse().ok()?, PlayerId(to.parse().ok()?)))
        }
        _ => WORDS.into_iter().find(|(word, _)| *word == text)?.1,
    })
}

pub(super) fn spell(request: &Request) -> String {
    match request {
        Request::Move(Move::Act(action)) => format!("a:{action}"),
        Request::Move(Move::Card(slot)) => format!("g:card:{slot}"),
        Request::Move(Move::Hockey(request)) => format!("g:{}", hockey::spell(request)),
        Table(TableRequest::Join(side)) => format!("join:{side}"),
        Table(TableRequest::Leave(Some(level))) => format!("leave:{}", level.id()),
        Table(TableRequest::TakeSeat(side)) => format!("seat:{side}"),
        Table(TableRequest::AddComputer(side, level, shown)) => {
            format!("add:{side}:{}{}", level.id(), count::spell(*shown))
        }
        Table(TableRequest::RemoveComputer(side, shown)) => format!("remove:{side}{}", count::spell(*shown)),
        Request::Confirmed(request) => format!("sure:{}", spell(request)),
        Table(TableRequest::Assign(..)) => "assign".to_owned(),
        // No control stands for a typed move.
        _ => WORDS.iter().find(|(_, known)| known == request).map_or("", |(word, _)| word).to_owned(),
    }
}
