//! Alpha Capella's screens: a button for each legal cell, a fighter's hand, and the reveal.

use std::convert::Infallible;

use super::game::GameScreens;
use crate::bot::discord::Message;
use crate::bot::discord::markup::subtext;
use crate::games::capella::{Action, Capella, Card, Event, Kind, Phase, Piece, View};
use crate::games::{Game, public_events};
use crate::locale::{Lang, capella, t};
use crate::play::capella::destinations;
use crate::play::{Control, MatchContext, Move, Panel, Problem, Style};
use crate::render;
use crate::table::UserId;

impl GameScreens for Capella {
    const EMOJI: &'static str = "🚀";

    fn controls(context: &MatchContext, view: &View, _: Option<&Move>) -> Vec<Vec<Control>> {
        if !matches!(view.phase, Phase::Battle(_)) {
            return vec![destinations(view)];
        }
        vec![vec![
            Control::new(Panel::Secret, t!(context.lang, "button-my-cards")).icon("🃏").style(Style::Primary),
        ]]
    }

    fn lesson_controls(&self, lang: Lang, _: Option<&Move>) -> Vec<Vec<Control>> {
        let view = self.view(Some(Piece::Red1.seat()));
        let play = |card| {
            card_control(Move::Act(Action::Play(Piece::Red1.side(), card).to_string()), view.deck[card], lang)
        };
        let cards = view.hand().into_iter().flat_map(|hand| hand.choices()).map(play);
        vec![cards.chain(destinations(&view)).collect()]
    }

    fn panel(_: &MatchContext, _: &View, _: UserId, panel: Infallible) -> Result<Message, Problem> {
        match panel {}
    }

    fn highlight(mut game: Capella, actions: &[Action], lang: Lang) -> Option<Message> {
        let reveal = public_events(&mut game, actions).into_iter().rev().find_map(|event| match event {
            Event::Revealed(reveal) => Some(reveal),
            _ => None,
        })?;
        let words = capella::reveal(lang, &reveal);
        Some(Message::text(&words).with_picture("reveal", &render::capella::reveal(&reveal, lang), words))
    }

    fn secret(context: &MatchContext, view: &View) -> Option<Message> {
        let lang = context.lang;
        let hand = view.hand()?;
        let side = view.viewer()?;
        let [own, enemy] = [view.fighters()?.of(side), view.fighters()?.of(side.opponent())];
        let opponent =
            context.table.roster.holder(enemy.seat()).map(|player| context.name(player)).unwrap_or_default();
        let mut lines = vec![
            subtext(&context.title()),
            t!(lang, "capella-hand-heading", own, enemy, opponent, cell = view.board.cell(own)),
            t!(lang, "capella-stakes"),
        ];
        lines.extend(view.board.carries(own).then(|| t!(lang, "capella-stakes-own-flag")));
        lines.extend(view.board.carries(enemy).then(|| t!(lang, "capella-stakes-enemy-flag")));
        match hand.played {
            Some(card) => lines.push(t!(lang, "capella-hand-picked", card = view.deck[card])),
            None => lines.extend(context.time_limit().map(|limit| subtext(&limit))),
        }
        let playable = hand.cards.into_iter().enumerate().filter(|_| hand.played.is_none());
        let cards =
            playable.map(|(slot, card)| card_control(Move::Card(slot), view.deck[card], lang)).collect();
        let picture = render::capella::hand(hand, &view.deck, side, lang);
        let message = Message::text(lines.join("\n")).with_picture(
            "hand",
            &picture,
            capella::hand_alt(lang, &hand, &view.deck),
        );
        Some(message.with_rows(context.rows(vec![cards])).with_buttons([context.go_to_match()]))
    }
}

fn card_control(request: Move, card: Card, lang: Lang) -> Control {
    // The card's picture has the same sign.
    let sign = match card.kind {
        Kind::Attack => "⚔️",
        Kind::Defence => "🛡️",
        Kind::Maneuver => "🌀",
    };
    Control::new(request, capella::card_name(lang, card)).icon(sign).style(Style::Primary)
}
