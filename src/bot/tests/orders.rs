//! Each queued order is played as it was given, or a board names it to its owner.

use super::{Cause, Step, Tally};
use crate::games::Game;
use crate::games::hockey::{Action, Hockey, Point};
use crate::locale::Lang;
use crate::play::request::hockey::HockeyRequest;
use crate::play::{Move, Play, Request};
use crate::table::{Entry, How, Order, PlayerId, Table};

pub const CASES: &[&str] = &["orders played", "orders dropped and told", "orders kept through an edit"];

#[derive(Default)]
pub struct OrderBook {
    queued: Vec<Given>,
    /// Dropped, and not yet named on a board.
    owed: Vec<Given>,
}

#[derive(Clone, Debug)]
struct Given {
    player: PlayerId,
    order: Order,
    /// Where the figure stood when its order was given.
    from: Option<Point>,
}

impl Given {
    fn is(&self, player: PlayerId, order: &Order) -> bool {
        (self.player, self.order.seat, &self.order.action, self.order.reply)
            == (player, order.seat, &order.action, order.reply)
    }
}

impl OrderBook {
    pub fn observe(&mut self, step: &Step<'_>, tally: &mut Tally) {
        // A tournament's next match starts in the change that ends the last.
        let Some(mut game) = step.before.game.downcast::<Hockey>().filter(|_| step.before.has_started())
        else {
            return;
        };
        self.take_new_queue(step, &game, tally);
        let mut position = step.before.game.clone();
        for entry in step.entries {
            match entry {
                Entry::Undone { .. } => break,
                Entry::Action { action, by, how } => {
                    if *how == How::Planned {
                        self.strike_off(step.after, &game, by.unwrap(), action, tally);
                    }
                    position.play(action).unwrap();
                    game = position.downcast().unwrap();
                }
                _ => {}
            }
        }
        let is_gone =
            |given: &mut Given| !step.after.plan(given.player).iter().any(|it| given.is(given.player, it));
        for lost in self.queued.extract_if(.., is_gone).filter(|lost| !lost.order.implied) {
            self.owed.retain(|old| (old.order.seat, old.order.reply) != (lost.order.seat, lost.order.reply));
            self.owed.push(lost);
        }
        let is_playing = |player| step.after.roster.people().any(|(seated, _)| seated == player);
        self.owed.retain(|lost| step.after.status.is_open() && is_playing(lost.player));
    }

    /// A player's own edit may remove only the orders of the figures that it is about.
    fn take_new_queue(&mut self, Step { before, cause, .. }: &Step<'_>, game: &Hockey, tally: &mut Tally) {
        let (Some(user), Some(queue)) = (cause.user, &cause.queue) else { return };
        let player = before.roster.player(user).unwrap();
        let may_replace = |given: &Given| match &cause.request {
            Some(Request::Move(Move::Hockey(HockeyRequest::PlanUndo(_) | HockeyRequest::PlanCancel))) => true,
            Some(Request::Move(Move::Hockey(
                HockeyRequest::Order { figure, .. } | HockeyRequest::Withdraw(figure),
            ))) => figure.seat() == given.order.seat,
            Some(Request::Move(Move::Typed(typed))) => {
                typed.starts_with(&(given.order.seat.index + 1).to_string())
            }
            _ => false,
        };
        self.queued
            .retain(|given| given.player != player || !may_replace(given) || is_kept(given, queue, cause));
        for given in self.queued.iter().filter(|given| given.player == player && !given.order.implied) {
            assert!(queue.iter().any(|order| given.is(player, order)), "{cause:?} lost {given:?}");
            tally.count("orders kept through an edit");
        }
        for order in queue {
            if !self.queued.iter().any(|given| given.is(player, order)) {
                self.queued.push(Given {
                    player,
                    order: order.clone(),
                    from: game.point_of(order.seat.into()),
                });
            }
        }
    }

    fn strike_off(
        &mut self,
        table: &Table,
        game: &Hockey,
        player: PlayerId,
        action: &str,
        tally: &mut Tally,
    ) {
        let figure = game.decider().unwrap();
        let is_it = |given: &Given| {
            (given.player, given.order.seat, &*given.order.action) == (player, figure.seat(), action)
        };
        let Some(given) = self.queued.iter().position(is_it).map(|place| self.queued.remove(place)) else {
            // The same reply twice in one turn is one line of this book.
            return assert!(game.is_aside(), "match {}: nobody ordered {action}", table.id);
        };
        let skates = action.parse::<Action>().unwrap().skating().is_some();
        if skates && given.from.is_some() {
            assert_eq!(game.point_of(figure), given.from, "match {}: {given:?} leads elsewhere", table.id);
        }
        tally.count("orders played");
    }

    /// A board that calls a player must name what they have lost.
    pub fn read_board(&mut self, table: &Table, words: &str, tally: &mut Tally) {
        let called = table.awaited_people();
        let is_named = |lost: &mut Given| {
            let mention = format!("<@{}>", table.roster[lost.player].user().unwrap());
            let order = Hockey::spell_order(&lost.order, Lang::default());
            words
                .lines()
                .any(|line| line.contains("dropped") && line.contains(&mention) && line.contains(&order))
        };
        self.owed.extract_if(.., is_named).for_each(|_| tally.count("orders dropped and told"));
        let untold: Vec<_> = self.owed.iter().filter(|lost| called.contains(&lost.player)).collect();
        assert!(untold.is_empty(), "match {}: {untold:?} is not told in:\n{words}", table.id);
    }
}

/// Removing the last order leaves the others as they were given. Typing an order gives it anew.
fn is_kept(given: &Given, queue: &[Order], cause: &Cause) -> bool {
    let is_typed = matches!(cause.request, Some(Request::Move(Move::Typed(_))));
    !is_typed && queue.iter().any(|order| given.is(given.player, order))
}
