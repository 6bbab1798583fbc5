//! Using a control, as a front end does. No control acts twice, and no help comes without a warning.

use std::sync::Arc;

use super::players::person;
use super::{Cause, Simulation};
use crate::games::with_game;
use crate::play::{self, Actor, Move, Panel, Play, Request, Response, TableRequest as T, Warning};
use crate::table::{GuildId, MatchId, Table, UserId};

pub const CASES: &[&str] = &["second taps", "lobby controls after the start", "warnings"];

impl Simulation<'_> {
    pub(super) fn tap(&mut self, user: UserId, request: impl Into<Request>) -> Option<()> {
        let request = request.into();
        let prompt = self.table().prompt;
        self.old_controls.push((prompt, request.clone()));
        self.tap_at(user, prompt, request)
    }

    /// Taps twice. The second tap, and a lobby's control in a running match, must change nothing.
    pub(super) fn tap_at(&mut self, user: UserId, prompt: u32, request: Request) -> Option<()> {
        let before = self.table().clone();
        let is_a_lobbys = prompt == 0 && before.has_started() && request == T::Leave(None).into();
        if is_a_lobbys {
            self.tally.count("lobby controls after the start");
        }
        self.send(user, Some(prompt), request.clone()).then_some(())?;
        assert!(!is_a_lobbys, "match {}: its lobby's {request:?} acted after the start", before.id);
        // These two say that they can be had again.
        if request != T::Repost.into() && request != Panel::Hint.into() {
            self.tally.count("second taps");
            let once = self.table().clone();
            self.send_to(before.id, user, Some(prompt), request.clone());
            let log = || self.referee.db.log(before.id).unwrap().split_off(before.log_length as usize);
            assert!(*self.table() == once, "match {}: {request:?} acted twice: {:?}", before.id, log());
        }
        Some(())
    }

    pub(super) fn send(&mut self, user: UserId, prompt: Option<u32>, request: Request) -> bool {
        self.send_to(self.table().id, user, prompt, request)
    }

    /// As a front end does it, confirming each warning. Returns whether it was carried out.
    fn send_to(&mut self, id: MatchId, user: UserId, prompt: Option<u32>, request: Request) -> bool {
        let table = self.referee.db.table(id).unwrap().unwrap();
        let Ok(warnings) = Warning::before(&request, &table, user, false) else { return false };
        let mut cause = Cause { user: Some(user), request: Some(request.clone()), queue: None };
        let is_own_wish = !matches!(request, Request::Table(T::Answer { .. } | T::TakeSeat(_) | T::Join(_)));
        // Half of the people play on the live board.
        let is_on_live_board = user.0.is_multiple_of(2);
        let was_done = match request {
            Request::Table(request) => {
                let actor = Actor {
                    person: person(user),
                    guild: Some(GuildId(1)),
                    is_moderator: false,
                    sees: Arc::new(|_| true),
                    is_on_live_board,
                };
                self.commit(&cause, |tx| play::carry_out(tx, actor, id, prompt, request).map(drop))
            }
            Request::Move(request) => {
                match with_game!(table.game, <G> => meaning::<G>(&table, user, prompt, request)) {
                    Some(Response::Act(action)) => self.commit(&cause, |tx| {
                        tx.change(id, |it| it.via_live_board(is_on_live_board).act(user, prompt, &action))
                            .map(drop)
                    }),
                    Some(Response::Queue { orders, .. }) => {
                        cause.queue = Some(orders.clone());
                        self.commit(&cause, |tx| {
                            tx.change(id, |it| it.via_live_board(is_on_live_board).queue(user, orders))
                                .map(drop)
                        })
                    }
                    _ => false,
                }
            }
            _ => self.commit(&cause, |tx| tx.change(id, |it| it.use_hint(user)).map(drop)),
        };
        if let Some(side) = table.roster.player(user).ok().map(|player| table.roster[player].side)
            && is_own_wish
            && self.table().id == id
            && table.help_would_cost(side)
            && self.table().was_helped(side)
        {
            assert_eq!(warnings, [Warning::Help(side)], "match {id}: {cause:?} came without a warning");
            self.tally.count("warnings");
        }
        was_done
    }
}

/// What a move would change, if anything.
fn meaning<G: Play>(table: &Table, user: UserId, prompt: Option<u32>, request: Move) -> Option<Response<()>> {
    match play::interpret::<G>(table, user, prompt, request).ok()? {
        Response::Act(action) => Some(Response::Act(action)),
        Response::Queue { orders, .. } => Some(Response::Queue { orders, then: None }),
        _ => None,
    }
}
