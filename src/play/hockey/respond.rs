//! What each of hockey's requests means.

use super::order::TypedOrders;
use super::panel::HockeyPanel;
use super::placement::Placement;
use super::plan::Planner;
use super::{coach, completion, skipping, typed};
use crate::games::hockey::{Hockey, Length};
use crate::locale::Lang;
use crate::play::game::{Play, Response, Suggestion};
use crate::play::problem::Problem;
use crate::play::request::Move;
use crate::play::request::hockey::HockeyRequest;
use crate::table::{Order, Span, Table, UserId};

impl Play for Hockey {
    type Panel = HockeyPanel;

    fn shortened(&self) -> Hockey {
        Hockey::new(Length::Goals(1)).under(self.rules())
    }

    fn usual_turn_time(&self) -> Span {
        match self.length() {
            Length::Turns(_) => Span::days(1),
            Length::Goals(_) | Length::Clock => Span::minutes(2),
        }
    }

    fn respond(
        table: &Table,
        game: &Hockey,
        user: UserId,
        request: Move,
    ) -> Result<Response<HockeyPanel>, Problem> {
        let planner = Planner::of(table, game, user)?;
        let request = match request {
            Move::Typed(text) => return typed::respond(table, &planner, user, &text),
            Move::Hockey(request) => request,
            _ => return Err(Problem::Lapsed),
        };
        let must_be_awaited = match request {
            HockeyRequest::Menu(_)
            | HockeyRequest::SkipTo(_)
            | HockeyRequest::Coach
            | HockeyRequest::Place { .. } => true,
            // A teammate may hold ahead of his turn.
            HockeyRequest::HoldAll => !game.move_order().any(|figure| planner.squad.has(figure)),
            _ => false,
        };
        if must_be_awaited {
            table.decider(user, None)?;
        }
        Ok(match request {
            HockeyRequest::Menu(_) => Response::Menu,
            HockeyRequest::HoldAll => {
                planner.submit(&TypedOrders { list: Vec::new(), hold_the_rest: true }, None)?
            }
            HockeyRequest::SkipTo(figure) => {
                planner.submit(&skipping::holds_before(&planner, figure).ok_or(Problem::Lapsed)?, None)?
            }
            HockeyRequest::Coach => {
                Response::Coach(HockeyPanel::Coach(Box::new(coach::propose(table, &planner)?)))
            }
            HockeyRequest::Play(turn) => {
                planner.submit(&TypedOrders::exactly(&turn), Some(HockeyPanel::Played))?
            }
            HockeyRequest::Plan => Response::Show(HockeyPanel::Plan),
            HockeyRequest::PlanTap { figure, from, tap } => planner.tap(figure, from, tap),
            HockeyRequest::Order { figure, action, premise } => planner.order(figure, action, premise)?,
            HockeyRequest::Withdraw(figure) => planner.withdraw(figure),
            HockeyRequest::PlanHoldAll => planner.hold_the_rest(),
            HockeyRequest::PlanUndo(shown) => planner.undo(shown),
            HockeyRequest::PlanCancel => planner.cancel(),
            HockeyRequest::Place { draft, row } => Response::Show(HockeyPanel::Placement(
                Placement::of(game, draft, row).ok_or(Problem::Lapsed)?,
            )),
        })
    }

    fn coaching(game: &Hockey) -> Option<Move> {
        // An answer in the other side's turn is one action, and no part of the player's plan.
        let is_own_turn = game.decider()?.side() == game.turn()?.side;
        is_own_turn.then_some(Move::Hockey(HockeyRequest::Coach))
    }

    fn spell_order(order: &Order, lang: Lang) -> String {
        let spell = |action| completion::spell(lang, order.seat.into(), action);
        order.action.parse().ok().and_then(spell).unwrap_or_else(|| order.action.clone())
    }

    fn complete(table: &Table, game: &Hockey, user: UserId, typed: &str, lang: Lang) -> Vec<Suggestion> {
        let suggest = |planner: Planner<'_>| completion::suggest(&planner, typed, lang);
        Planner::of(table, game, user).map(suggest).unwrap_or_default()
    }
}
