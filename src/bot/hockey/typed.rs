//! Answering `/hockey move`: orders are taken together, or refused with the wrong one pointed at.

use serenity::all::ButtonStyle;

use super::click::{Click, MOST_STEPS};
use super::grammar::{self, Orders, Unreadable};
use super::plan::{self, Planner};
use super::rehearsal::{Fault, Rehearsal, Squad};
use super::vocabulary::{Misread, Token, Word, tokens};
use super::wish::{Deed, Snag};
use crate::bot::message::Message;
use crate::bot::present::Response;
use crate::bot::problem::Problem;
use crate::bot::scene::Scene;
use crate::bot::text;
use crate::games::Side;
use crate::games::hockey::{Action, Hockey, Lineup, Point, Refusal, formations};
use crate::locale::{Lang, Wording, t};
use crate::table::UserId;

/// How much of a wrong order is quoted back.
const QUOTE_LENGTH: usize = 60;

pub fn respond(
    scene: &Scene,
    game: &Hockey,
    user: UserId,
    squad: Squad,
    typed: &str,
) -> Result<Response, Problem> {
    let lang = scene.lang;
    let typed = grammar::without_remarks(typed);
    if let Ok([Token::Word(Word::Cancel)] | [Token::Word(Word::Cancel), Token::Word(Word::All)]) =
        tokens(&typed).as_deref()
    {
        return Ok(plan::cancel());
    }
    if game.faceoff().is_some() {
        scene.table.decider(user, None)?;
        return placement(lang, game, squad.side, &typed)
            .map(|action| Response::Act(action.to_string()))
            .map_err(Problem::Said);
    }
    let orders = grammar::parse(&typed, squad.side)
        .map_err(|Unreadable { text, why }| refusal(lang, &text, misread(lang, &why)))?;
    if orders == Orders::default() {
        return Err(Problem::Said(t!(lang, "hockey-order-unclear")));
    }
    let planner = Planner { scene, game, squad };
    match Rehearsal::of(game, squad, &orders.wishes).map_err(|fault| *fault) {
        Ok(rehearsal) => planner.accept(&rehearsal, None),
        Err(fault @ Fault::NothingToPlan) => Err(Problem::Said(fault.words(lang))),
        Err(Fault::Wrong { wish, snag, game: there }) => {
            let question = match snag {
                Snag::Ambiguous(readings) => ask_which(&planner, &orders, wish, &there, readings),
                _ => None,
            };
            question.map(Response::Panel).ok_or_else(|| refusal(lang, &orders.texts[wish], snag.words(lang)))
        }
    }
}

/// A button for each reading of the order `wish`, if all the orders stand either way.
fn ask_which(
    planner: &Planner,
    orders: &Orders,
    wish: usize,
    there: &Hockey,
    readings: [Action; 2],
) -> Option<Message> {
    let (scene, lang) = (planner.scene, planner.scene.lang);
    let button = |action| {
        let mut wishes = orders.wishes.clone();
        wishes.list[wish].deed = Deed::Exactly(action);
        let steps = Rehearsal::of(planner.game, planner.squad, &wishes).ok()?.steps;
        let play = (steps.len() <= MOST_STEPS)
            .then(|| Click::Play(steps.iter().map(|&(_, step)| step).collect()))?;
        Some(play.button(scene, Hockey::advice(lang, there, &action)).style(ButtonStyle::Primary))
    };
    let question = t!(lang, "hockey-order-which", order = quote(&orders.texts[wish]));
    Some(Message::text(question).with_buttons([button(readings[0])?, button(readings[1])?]))
}

/// A formation's name or a point for each figure, with or without `place` before it.
fn placement(lang: Lang, game: &Hockey, side: Side, typed: &str) -> Result<Action, String> {
    let mut tokens = tokens(typed).map_err(|why| misread(lang, &why))?;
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
    let points: Vec<Point> =
        tokens.iter().map(point).collect::<Option<_>>().ok_or_else(|| t!(lang, "hockey-order-place"))?;
    let expected = game.to_place(side).count() as u8;
    let lineup = Lineup::new(&points)
        .ok_or_else(|| Hockey::refusal(lang, &Refusal::WrongNumberOfPoints { expected }))?;
    Ok(Action::Place(side, lineup))
}

fn refusal(lang: Lang, order: &str, reason: String) -> Problem {
    Problem::Said(t!(lang, "hockey-order-refused", order = quote(order), reason = reason))
}

fn quote(typed: &str) -> String {
    text::escape(&text::clip(typed, QUOTE_LENGTH))
}

pub fn misread(lang: Lang, why: &Misread) -> String {
    match why {
        Misread::UnknownWord(word) => t!(lang, "hockey-order-unknown-word", word = quote(word)),
        Misread::NoSuchPoint(word) => t!(lang, "hockey-order-no-such-point", word = quote(word)),
        Misread::NoSuchFigure => t!(lang, "hockey-order-no-such-figure"),
        Misread::NeedsDistance => t!(lang, "hockey-order-needs-distance"),
        Misread::NeedsTarget => t!(lang, "hockey-order-needs-target"),
        Misread::NoFaceoff => t!(lang, "hockey-order-no-faceoff"),
        Misread::Unclear => t!(lang, "hockey-order-unclear"),
    }
}
