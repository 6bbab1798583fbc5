//! Answering typed orders: they are taken together, or refused with the wrong one pointed at.

use super::dry_run::Failed;
use super::errors::{Misread, OrderError, WrongOrder};
use super::grammar::{self, Parsed};
use super::order::Instruction;
use super::panel::HockeyPanel;
use super::plan::{Planner, blame};
use super::vocabulary::{Token, Word, tokens};
use crate::games::Side;
use crate::games::hockey::{Action, Hockey, Lineup, Point, Refusal, formations};
use crate::play::game::Response;
use crate::play::problem::Problem;
use crate::play::request::hockey::MOST_ACTIONS;
use crate::table::{Table, UserId};

pub fn respond(
    table: &Table,
    planner: &Planner<'_>,
    user: UserId,
    typed: &str,
) -> Result<Response<HockeyPanel>, Problem> {
    let typed = grammar::without_remarks(typed);
    if let Ok([Token::Word(Word::Cancel)] | [Token::Word(Word::Cancel), Token::Word(Word::All)]) =
        tokens(&typed).as_deref()
    {
        return Ok(planner.cancel());
    }
    if planner.game.faceoff().is_some() {
        table.decider(user, None)?;
        return Ok(Response::Act(line_up(planner.game, planner.squad.side, &typed)?.to_string()));
    }
    let parsed = grammar::parse(&typed, planner.squad.side)?;
    if parsed == Parsed::default() {
        return Err(Misread::Unclear.into());
    }
    let orders = planner.with_queue(&parsed.orders, None);
    match planner.dry_run(&orders) {
        Ok(dry_run) => planner.accept(&orders, &dry_run, None),
        Err(Failed { error, at: Some((index, position)) }) if index < parsed.texts.len() => {
            let wrong = WrongOrder { text: parsed.texts[index].clone(), why: error };
            Ok(Response::Show(ask_which(planner, &parsed, index, position, error).ok_or(wrong)?))
        }
        Err(failed) => Err(blame(&orders, &failed)),
    }
}

/// A question about the order at `index`, if it has two readings and all the orders stand either way.
fn ask_which(
    planner: &Planner<'_>,
    parsed: &Parsed,
    index: usize,
    position: Box<Hockey>,
    error: OrderError,
) -> Option<HockeyPanel> {
    let OrderError::Ambiguous([one, other]) = error else { return None };
    let reading = |action| {
        let mut orders = planner.with_queue(&parsed.orders, None);
        orders.list[index].instruction = Instruction::Exactly(action);
        let turn = planner.dry_run(&orders).ok()?.actions();
        (turn.len() <= MOST_ACTIONS).then_some((action, turn))
    };
    let readings = [reading(one)?, reading(other)?];
    Some(HockeyPanel::WhichReading { order: parsed.texts[index].clone(), position, readings })
}

/// A formation's name or a point for each figure, with or without `place` before it.
fn line_up(game: &Hockey, side: Side, typed: &str) -> Result<Action, Problem> {
    let mut tokens = tokens(typed)?;
    tokens.retain(|&token| token != Token::Word(Word::Place) && token != Token::Word(Word::Side(side)));
    let named = formations(game)
        .into_iter()
        .find(|&(formation, _)| tokens == [Token::Word(Word::Formation(formation))]);
    if let Some((_, action)) = named {
        return Ok(action);
    }
    let point = |token: &Token| match *token {
        Token::Point(point) | Token::Either(.., point) => Some(point),
        _ => None,
    };
    let points: Vec<Point> = tokens.iter().map(point).collect::<Option<_>>().ok_or(Misread::NeedsLineUp)?;
    let expected = game.to_place(side).count() as u8;
    let lineup =
        Lineup::new(&points).ok_or(OrderError::Illegal(Refusal::WrongNumberOfPoints { expected }))?;
    Ok(Action::Place(side, lineup))
}
