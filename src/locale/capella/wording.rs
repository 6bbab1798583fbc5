//! Alpha Capella's answers to what every game is asked.

use super::{board_alt, board_text, event, piece, reason, refusal};
use crate::ai::capella::Reason;
use crate::games::capella::{Action, Capella, Event, Phase, Piece, Refusal, View};
use crate::games::{Seat, Side};
use crate::locale::{Caution, Lang, Wording, t};

const TURNS_IN_A_ROUND: u16 = Piece::ALL.len() as u16;

impl Wording for Capella {
    fn options_text(&self, lang: Lang) -> String {
        if self.board.map.is_own() {
            return t!(lang, "capella-options-own");
        }
        t!(lang, "capella-options", map = &*self.board.map)
    }

    fn seat_name(lang: Lang, seat: Seat) -> String {
        name(lang, Piece::of_seat(seat))
    }

    fn standing(lang: Lang, view: &View) -> String {
        let limit = view.board.map.turn_limit() / TURNS_IN_A_ROUND;
        let turn = view.turns - u16::from(view.active().is_none() && view.turns > 0);
        t!(lang, "capella-standing", round = turn / TURNS_IN_A_ROUND + 1, limit)
    }

    fn question(lang: Lang, view: &View) -> String {
        let piece = name(lang, view.mover());
        match view.phase {
            Phase::Push(_) => t!(lang, "capella-ask-push", piece),
            Phase::Retreat(_) => t!(lang, "capella-ask-retreat", piece),
            Phase::Battle(_) => match Side::BOTH.into_iter().find(|&side| view.has_played(side)) {
                Some(side) => {
                    let piece = name(lang, view.fighters().map(|pair| pair.of(side)));
                    t!(lang, "capella-ask-last-card", piece)
                }
                None => t!(lang, "capella-ask-cards"),
            },
            _ if view.mover().is_some_and(|mover| view.board.carries(mover)) => {
                t!(lang, "capella-ask-run-home", piece)
            }
            _ => match view.mover().filter(|_| view.turns < TURNS_IN_A_ROUND).map(Piece::side) {
                Some(side) => {
                    let base = view.board.map.base(side.opponent());
                    t!(lang, "capella-ask-first-move", piece, side, base)
                }
                None => t!(lang, "capella-ask-move", piece),
            },
        }
    }

    fn commentary(lang: Lang, events: &[Event]) -> Vec<String> {
        events.iter().filter_map(|happened| event(lang, happened)).collect()
    }

    fn advice(lang: Lang, view: &View, action: &Action) -> String {
        let piece = name(lang, view.mover());
        match *action {
            Action::Move(cell) => t!(lang, "capella-advice-move", piece, cell),
            Action::Push(cell) => t!(lang, "capella-advice-push", piece, cell),
            Action::Retreat(cell) => t!(lang, "capella-advice-retreat", piece, cell),
            Action::Play(_, card) => t!(lang, "capella-advice-play", card = view.deck[card]),
            Action::First(_) | Action::Deal(..) => String::new(),
        }
    }

    fn reason(lang: Lang, why: Reason) -> String {
        reason(lang, &why)
    }

    fn refusal(lang: Lang, why: &Refusal) -> String {
        refusal(lang, why)
    }

    fn alt_text(lang: Lang, view: &View) -> String {
        board_alt(lang, view)
    }

    fn text_view(lang: Lang, view: &View) -> String {
        board_text(lang, view)
    }

    fn how_to_play(&self, lang: Lang) -> String {
        let own_cards = self.deck.is_own().then(|| format!("\n{}", t!(lang, "capella-own-cards")));
        t!(lang, "capella-how-to-play") + &own_cards.unwrap_or_default()
    }

    fn guide_note(&self, lang: Lang, page: &str) -> Option<String> {
        match page {
            "capella-battles" => self.deck.is_own().then(|| t!(lang, "guide-note-own-cards")),
            "capella-cards" => None,
            _ => self.board.map.is_own().then(|| t!(lang, "guide-note-own-map")),
        }
    }

    fn warning(lang: Lang, view: &View) -> Option<Caution> {
        let (piece, cells) = view.enemy_about_to_win()?;
        let cells = cells.into_iter().map(String::from).collect::<Vec<_>>().join(" / ");
        let words = match view.ahead_of(piece) {
            Some(own) => t!(lang, "capella-warning-race", piece, own),
            None => t!(lang, "capella-warning", piece, cells),
        };
        Some(Caution { words, is_urgent: true })
    }

    fn greeting(lang: Lang) -> Option<String> {
        Some(t!(lang, "capella-greeting"))
    }

    fn congratulation(lang: Lang, side: Side, names: String) -> String {
        t!(lang, "capella-congratulation", side, names)
    }
}

fn name(lang: Lang, who: Option<Piece>) -> String {
    who.map(|who| piece(lang, who)).unwrap_or_default()
}
