//! Alpha Capella on the live board: the star map, the cells to tap, a hand, and the last battle's cards.

use serde::Serialize;
use serde_json::{Value, json};

use super::control::{Control, Trail};
use super::game::{Offer, Scenes};
use crate::games::capella::{Capella, Card, Cell, Destination, Event, Flag, Phase, Piece, Reveal, View};
use crate::games::{BySide, Side};
use crate::locale::{Lang, Wording, capella, t};
use crate::play::capella::destinations;
use crate::play::{MatchContext, Style};
use crate::table::{Passage, PlayerId, Table};
use crate::web::protocol::Tap;

#[derive(Serialize)]
pub struct StarMap {
    ships: [Ship; 4],
    flags: BySide<FlagPlace>,
    /// The ship that is about to move.
    active: Option<Piece>,
    trails: Vec<Trail>,
    /// The cells where the enemy would win.
    threat: Vec<Cell>,
    /// While cards are being picked: whether each side's is on the table.
    battle: Option<BySide<bool>>,
    /// Of the last battle that is over.
    reveal: Option<Shown>,
}

#[derive(Serialize)]
struct Ship {
    id: Piece,
    side: Side,
    mark: u8,
    at: Cell,
}

#[derive(Serialize)]
struct FlagPlace {
    at: Cell,
    carrier: Option<Piece>,
}

#[derive(Serialize)]
struct Shown {
    cards: BySide<Face>,
    winner: Option<Side>,
    words: String,
}

#[derive(Serialize)]
pub struct Face {
    name: String,
    kind: String,
    /// Its kind in words.
    caption: String,
    /// What it scored, or else its big number.
    value: i8,
    rule: String,
}

#[derive(Default, Serialize)]
pub struct Hand {
    hand: Vec<Face>,
    picked: Option<usize>,
}

impl Scenes for Capella {
    type Position = StarMap;
    type Private = Hand;

    fn scenery(&self, lang: Lang) -> Value {
        let map = &self.board.map;
        let cell = |cell| json!({ "name": cell, "at": map.point(cell), "territory": map.territory(cell), "isBase": map.is_base(cell) });
        let fleets = BySide::from_fn(|side| capella::fleet(lang, side));
        json!({ "cells": map.cells().map(cell).collect::<Vec<_>>(), "lines": map.lines(), "fleets": fleets })
    }

    fn help(&self, lang: Lang) -> Vec<String> {
        let own_cards = self.deck.by_kind().into_iter().filter(|_| self.deck.is_own());
        let describe = |card| capella::card_line(lang, card);
        t!(lang, "live-capella-help").lines().map(String::from).chain(own_cards.map(describe)).collect()
    }

    /// A computer can have won a battle, pushed and moved before the page has turned the cards over.
    fn recent(table: &Table) -> Passage {
        table.remembered_play()
    }

    fn decision(view: &View, lang: Lang) -> String {
        match (view.phase, view.mover(), view.decider(), view.fighters()) {
            (Phase::Battle(_), .., Some(fighters)) => {
                let cell = view.board.cell(fighters.attacker);
                t!(
                    lang,
                    "capella-event-battle",
                    attacker = fighters.attacker,
                    defender = fighters.defender,
                    cell
                )
            }
            (Phase::Push(_), Some(piece), Some(winner), _) => t!(lang, "live-capella-push", winner, piece),
            (Phase::Retreat(piece), ..) => t!(lang, "live-capella-retreat", piece),
            (_, Some(piece), ..) => t!(lang, "hockey-ask-move", figure = piece),
            _ => t!(lang, "replay-start"),
        }
    }

    fn position_of(view: &View, recent: &[Event], warns: bool, lang: Lang) -> (StarMap, Option<String>) {
        let board = &view.board;
        let is_battle = matches!(view.phase, Phase::Battle(_));
        let trail = |event: &Event| match *event {
            Event::Moved { piece, from, to }
            | Event::Pushed { piece, from, to, .. }
            | Event::Retreated { piece, from, to } => Some(Trail::new(piece, from, to)),
            _ => None,
        };
        let reveal = recent
            .iter()
            .rev()
            .find_map(|event| if let Event::Revealed(reveal) = event { Some(reveal) } else { None });
        let flag = |owner| {
            let carrier = if let Flag::Carried(piece) = board.flags[owner] { Some(piece) } else { None };
            FlagPlace { at: board.flag_cell(owner), carrier }
        };
        let map = StarMap {
            ships: Piece::ALL.map(|id| Ship { id, side: id.side(), mark: id.number(), at: board.cell(id) }),
            flags: BySide::from_fn(flag),
            active: view.mover(),
            trails: recent.iter().filter_map(trail).collect(),
            threat: view.enemy_about_to_win().filter(|_| warns).map(|(_, cells)| cells).unwrap_or_default(),
            battle: is_battle.then(|| BySide::from_fn(|side| view.has_played(side))),
            reveal: reveal.map(|reveal| shown(reveal, lang)),
        };
        (map, Capella::warning(lang, view).filter(|_| warns).map(|caution| caution.words))
    }

    fn offer(context: &MatchContext, view: &View, player: PlayerId, _: Option<u8>) -> Offer<Hand> {
        let lang = context.lang;
        if let Some(hand) = view.hand() {
            let play = |(slot, card)| Control {
                mark: "card",
                ..Control::new(Tap::Card(slot), capella::card_name(lang, view.deck[card]), Style::Primary)
            };
            let picked = hand.cards.iter().position(|&card| Some(card) == hand.played);
            return Offer {
                controls: hand.cards.into_iter().enumerate().filter(|_| picked.is_none()).map(play).collect(),
                notices: stakes(view, lang).unwrap_or_default(),
                advice: Some(t!(
                    lang,
                    if picked.is_some() { "live-capella-picked" } else { "live-capella-pick" }
                )),
                planning: None,
                private: Hand {
                    hand: hand.cards.map(|id| face(view.deck[id], view.deck[id].value, lang)).into(),
                    picked,
                },
            };
        }
        let Some(mover) = view.mover().filter(|_| context.table.awaited_people().contains(&player)) else {
            return Offer::default();
        };
        let go = |(to, offered): (&Destination, crate::play::Control)| {
            let mut control = Control {
                mark: "cell",
                points: vec![to.cell.to_string()],
                forecast: vec![Trail::new(mover, view.board.cell(mover), to.cell)],
                ..Control::new(Tap::Act(to.action.to_string()), capella::destination(lang, to), offered.style)
            };
            if to.helps_the_enemy() {
                control.label = t!(lang, "live-capella-gift", cell = to.cell, piece = mover);
                control = Control { mark: "cell gift", style: Style::Danger, asks: true, ..control };
            }
            control
        };
        let advice = match view.phase {
            Phase::Move if view.board.carries(mover) => t!(lang, "capella-ask-run-home", piece = mover),
            Phase::Move if !view.board.carries(mover.teammate()) => {
                t!(lang, "live-capella-fetch", cell = view.board.flag_cell(mover.side().opponent()))
            }
            _ => t!(lang, "live-capella-tap"),
        };
        let controls = view.destinations().iter().zip(destinations(view)).map(go).collect();
        Offer { controls, advice: Some(advice), ..Offer::default() }
    }
}

fn stakes(view: &View, lang: Lang) -> Option<Vec<String>> {
    let side = view.viewer()?;
    let fighters = view.fighters()?;
    let at_stake = [(side, "capella-stakes-own-flag"), (side.opponent(), "capella-stakes-enemy-flag")];
    let carried = at_stake.into_iter().filter(|&(side, _)| view.board.carries(fighters.of(side)));
    Some(carried.map(|(_, key)| t!(lang, key)).collect())
}

fn shown(reveal: &Reveal, lang: Lang) -> Shown {
    Shown {
        cards: BySide::from_fn(|side| face(reveal.cards[side], reveal.score(side), lang)),
        winner: reveal.winner().map(Piece::side),
        words: capella::event(lang, &Event::Revealed(*reveal)).unwrap_or_default(),
    }
}

fn face(card: Card, value: i8, lang: Lang) -> Face {
    let name = capella::card_name(lang, card);
    let caption = capella::kind(lang, card.kind);
    Face { name, kind: card.kind.to_string(), caption, value, rule: capella::card_rule(lang, card) }
}
