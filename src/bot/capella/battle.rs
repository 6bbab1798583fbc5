//! A battle's messages: a fighter's hand, and the reveal.

use serenity::all::{ButtonStyle, CreateButton};

use crate::bot::choice::Choice;
use crate::bot::message::{self, Message, link_button};
use crate::bot::problem::Problem;
use crate::bot::scene::Scene;
use crate::bot::text::subtext;
use crate::games::capella::{Action, Capella, Card, Event, View};
use crate::games::{Side, public_events};
use crate::locale::{Lang, capella, t};
use crate::render;

/// `custom_id`s name a card by its slot: hands hold duplicates, and an id should give nothing away.
const SLOT: &str = "card:";

pub(super) fn pick(view: &View, side: Side, choice: &str) -> Result<Action, Problem> {
    let slot = choice.strip_prefix(SLOT).and_then(|slot| slot.parse::<usize>().ok());
    let card = view.hand().zip(slot).and_then(|(hand, slot)| hand.cards.get(slot).copied());
    card.map(|card| Action::Play(side, card)).ok_or(Problem::Lapsed)
}

pub(super) fn button(custom_id: String, card: Card, lang: Lang) -> CreateButton {
    message::button(custom_id, capella::card_name(lang, card)).style(ButtonStyle::Primary)
}

pub(super) fn hand(scene: &Scene, view: &View) -> Option<Message> {
    let (lang, hand, side) = (scene.lang, view.hand()?, view.viewer()?);
    let (own, enemy) = (view.fighters()?.of(side), view.fighters()?.of(side.opponent()));
    let opponent =
        scene.table.roster.holder(enemy.seat()).map(|player| scene.name(player)).unwrap_or_default();
    let mut lines = vec![
        subtext(&scene.title()),
        t!(
            lang,
            "capella-hand-heading",
            own = capella::piece(lang, own),
            enemy = capella::piece(lang, enemy),
            opponent = opponent,
            cell = view.board.cell(own).to_string(),
        ),
        t!(lang, "capella-stakes"),
    ];
    lines.extend(view.board.carries(own).then(|| t!(lang, "capella-stakes-own-flag")));
    lines.extend(view.board.carries(enemy).then(|| t!(lang, "capella-stakes-enemy-flag")));
    match hand.played {
        Some(card) => lines.push(t!(lang, "capella-hand-picked", card = capella::card_name(lang, card))),
        None => lines.extend(
            scene
                .table
                .time_limit(scene.now)
                .map(|limit| subtext(&t!(lang, "board-time-limit", when = scene.timestamp(limit)))),
        ),
    }
    let cards = hand
        .cards
        .into_iter()
        .enumerate()
        .filter(|_| hand.played.is_none())
        .map(|(slot, card)| button(scene.custom_id(Choice::Game(format!("{SLOT}{slot}"))), card, lang));
    let message = Message::text(lines.join("\n"))
        .with_picture(
            "hand",
            &render::capella::hand(hand.cards, hand.played, side, lang),
            capella::hand_alt(lang, &hand),
        )
        .with_buttons(cards)
        .with_buttons([link_button(scene.room_url(), t!(lang, "button-go-to-match"))]);
    Some(message)
}

pub(super) fn reveal(mut game: Capella, actions: &[Action], lang: Lang) -> Option<Message> {
    let reveal = public_events(&mut game, actions).into_iter().rev().find_map(|event| match event {
        Event::Revealed(reveal) => Some(reveal),
        _ => None,
    })?;
    let words = capella::reveal(lang, &reveal);
    Some(Message::text(&words).with_picture("reveal", &render::capella::reveal(&reveal, lang), words))
}
