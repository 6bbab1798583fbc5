//! Reading typed orders: `[figure] [verb] [where]`, separated by semicolons or commas.

use super::errors::{Misread, WrongOrder};
use super::order::{Aim, Instruction, Source, TypedOrder, TypedOrders, Verb};
use super::vocabulary::{Token, Word, tokens};
use crate::games::Side;
use crate::games::hockey::{Action, Direction, Figure};

/// Commas may also stand between the parts of one order: `4, skate, se, 2`.
const MOST_PARTS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parsed {
    pub orders: TypedOrders,
    /// Each order as it was typed.
    pub texts: Vec<String>,
}

/// Drops what is in brackets. Discord puts a suggestion's label, remark included, into the field.
/// A bracket that is never closed stays, to be refused: what follows it may be orders.
pub fn without_remarks(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some((before, remark)) = rest.split_once('(')
        && let Some((_, after)) = remark.split_once(')').filter(|(inside, _)| !inside.contains('('))
    {
        kept += before.trim_end();
        rest = after;
    }
    kept + rest
}

pub fn parse(text: &str, side: Side) -> Result<Parsed, WrongOrder<Misread>> {
    let mut parsed = Parsed::default();
    for clause in text.split([';', '\n']) {
        let parts: Vec<&str> = clause.split(',').filter(|part| tokens(part) != Ok(Vec::new())).collect();
        let mut rest = &parts[..];
        while let Some(first) = rest.first() {
            let attempt = |count: usize| Ok((count, read_order(&tokens(&rest[..count].join(","))?, side)?));
            let longer = || (2..=MOST_PARTS.min(rest.len())).find_map(|count| attempt(count).ok());
            let read = attempt(1).or_else(|why: Misread| longer().ok_or(why));
            let (count, order) = read.map_err(|why| WrongOrder { text: first.trim().to_owned(), why })?;
            match order {
                Some(order) => {
                    parsed.orders.list.push(order);
                    parsed.texts.push(rest[..count].join(",").trim().to_owned());
                }
                None => parsed.orders.hold_the_rest = true,
            }
            rest = &rest[count..];
        }
    }
    Ok(parsed)
}

/// `None` for `hold all`.
fn read_order(tokens: &[Token], side: Side) -> Result<Option<TypedOrder>, Misread> {
    use Token::Word as W;
    if let [W(Word::Verb(Verb::Hold)), W(Word::All)] | [W(Word::All), W(Word::Verb(Verb::Hold))] = tokens {
        return Ok(None);
    }
    if let [W(Word::Place | Word::Formation(_)), ..] = tokens {
        return Err(Misread::NoFaceoff);
    }
    let (figure, tokens) = match leading_figure(tokens, side)? {
        Some((figure, rest)) => (Some(figure), rest),
        None => (None, tokens),
    };
    let mut verb = Verb::Skate;
    let mut target = Vec::new();
    for &token in tokens {
        match (token, target.last().copied()) {
            // `skate e 2 poke` is a poke.
            (W(Word::Verb(next)), _) if verb == Verb::Skate => verb = next,
            (W(Word::Way(second)), Some(W(Word::Way(first)))) => {
                target.pop();
                target.push(W(Word::Way(diagonal(first, second).ok_or(Misread::Unclear)?)));
            }
            (Token::Either(.., point), Some(W(Word::To))) => target.push(Token::Point(point)),
            _ => target.push(token),
        }
    }
    target.retain(|&token| token != W(Word::To));
    Ok(Some(TypedOrder { figure, instruction: instruction(verb, &target, side)?, source: Source::New }))
}

/// `4`, `g` or `red 4`, and what follows. `side` is meant where none is named.
pub fn leading_figure(tokens: &[Token], side: Side) -> Result<Option<(Figure, &[Token])>, Misread> {
    let (side, tokens) = match tokens {
        [Token::Word(Word::Side(named)), rest @ ..] => (*named, rest),
        _ => (side, tokens),
    };
    Ok(match *tokens {
        [Token::Word(Word::Goalie), ref rest @ ..] => Some((Figure::goalie(side), rest)),
        [Token::Number(number), ref rest @ ..] => {
            Some((Figure::skater(side, number).ok_or(Misread::NoSuchFigure)?, rest))
        }
        _ => None,
    })
}

fn instruction(verb: Verb, target: &[Token], side: Side) -> Result<Instruction, Misread> {
    use Token::{Number, Word as W};
    let aim = match *target {
        [] => return bare(verb).map(Instruction::Exactly).ok_or(Misread::NeedsTarget),
        [W(Word::Way(dir))] => Aim::Way(dir),
        [W(Word::Way(dir)), Number(distance)] | [Number(distance), W(Word::Way(dir))] => {
            Aim::Course(dir, distance)
        }
        // An arrow before a point only says "to".
        [Token::Point(point)]
        | [W(Word::Way(Direction::E)), Token::Point(point) | Token::Either(.., point)] => Aim::Point(point),
        [Token::Either(dir, distance, point)] => Aim::Either(dir, distance, point),
        _ if matches!(verb, Verb::Pass | Verb::Serve | Verb::Check | Verb::Foul) => {
            let whose = if matches!(verb, Verb::Check | Verb::Foul) { side.opponent() } else { side };
            match leading_figure(target, whose)? {
                Some((figure, [])) => Aim::Figure(figure),
                _ => return Err(Misread::Unclear),
            }
        }
        _ => return Err(Misread::Unclear),
    };
    match (verb, aim) {
        (Verb::Serve, Aim::Figure(skater)) => Ok(Instruction::Exactly(Action::Serve(skater))),
        (Verb::Skate | Verb::Poke, Aim::Way(_)) => Err(Misread::NeedsDistance),
        (Verb::Skate | Verb::Poke | Verb::Check | Verb::Foul | Verb::Pass | Verb::Shoot, _) => {
            Ok(Instruction::Aimed(verb, aim))
        }
        _ => Err(Misread::Unclear),
    }
}

/// The action that a verb means by itself.
fn bare(verb: Verb) -> Option<Action> {
    let all = [Action::Hold, Action::Poke, Action::Keep, Action::Take, Action::Let, Action::Freeze];
    all.into_iter().find(|&action| Verb::of(action) == Some(verb))
}

/// "north east", "up left".
fn diagonal(first: Direction, second: Direction) -> Option<Direction> {
    let ((x1, y1), (x2, y2)) = (first.delta(), second.delta());
    Direction::ALL.into_iter().find(|dir| dir.delta() == (x1 + x2, y1 + y2) && x1 * y1 == 0 && x2 * y2 == 0)
}
