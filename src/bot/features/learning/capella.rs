//! Teaching Alpha Capella: its guide, and Xantira's lessons, which follow one run from base to home.

use serde_json::{Value, json};

use super::diagram::{Diagram, Illustration};
use super::teach::{Grade, Lesson, Page, Teach};
use crate::bot::discord::markup::subtext;
use crate::games::capella::{Action, BuiltInMap, Capella, Deck, Event, Flag, Piece, Reveal};
use crate::games::{Game, Side};
use crate::locale::{Lang, capella, t};
use crate::render;

type Position = Diagram<Capella>;

const PUPIL: Piece = Piece::Red1;

impl Teach for Capella {
    const GUIDE: &'static [Page] = &[
        Page { id: "capella-aim", picture: |lang| Some(start(None)?.after("first red")?.board(lang)) },
        Page { id: "capella-moving", picture: |lang| Some(guarded_base()?.board(lang)) },
        Page { id: "capella-battles", picture: |lang| cards_shown(&drill_against_shield()?, lang) },
        Page { id: "capella-cards", picture: |lang| Some(deck(&Deck::usual(), lang)) },
        Page { id: "capella-pushing", picture: |lang| Some(battle_won()?.board(lang)) },
        Page { id: "capella-ties", picture: |lang| Some(flag_dropped()?.board(lang)) },
    ];

    const LESSONS: &'static [Lesson<Capella>] = &[
        Lesson { id: "capella-flag", position: beside_their_base, judge: judge_capture },
        Lesson { id: "capella-card", position: facing_a_laser, judge: judge_card },
        Lesson { id: "capella-push", position: battle_won, judge: judge_push },
        Lesson { id: "capella-home", position: nearly_home, judge: judge_homecoming },
    ];

    fn illustrate(diagram: &Position, lang: Lang) -> Illustration {
        match diagram.game.view(Some(PUPIL.seat())).hand() {
            Some(hand) => Illustration {
                frame: render::capella::hand(hand, &diagram.game.deck, PUPIL.side(), lang),
                alt_text: capella::hand_alt(lang, &hand, &diagram.game.deck),
                caption: Vec::new(),
            },
            None => cards_shown(diagram, lang).unwrap_or_else(|| diagram.board(lang)),
        }
    }

    fn own_picture(&self, page: &str, lang: Lang) -> Option<Illustration> {
        match page {
            "capella-aim" if self.board.map.is_own() => {
                Some(Position::start(&self.options(), None)?.after("first red")?.board(lang))
            }
            "capella-cards" => Some(deck(&self.deck, lang)),
            _ => None,
        }
    }

    fn voice(lang: Lang, words: String) -> String {
        t!(lang, "learn-xantira", words)
    }
}

fn judge_capture(_: Action, result: &Position) -> Grade {
    match result.game.board.rival(PUPIL) {
        _ if result.game.board.carries(PUPIL) => Grade::Right,
        Some(_) => Grade::Wrong("miss-capella-needless-battle"),
        None => Grade::Wrong("miss-capella-not-the-base"),
    }
}

fn judge_card(_: Action, result: &Position) -> Grade {
    match reveal_in(result).and_then(Reveal::winner) {
        Some(PUPIL) => Grade::Right,
        _ => Grade::Wrong("miss-capella-weak-card"),
    }
}

fn judge_push(push: Action, result: &Position) -> Grade {
    let board = &result.game.board;
    match push.cell().and_then(|cell| board.map.territory(cell)) {
        _ if board.flags.red != Flag::Home => Grade::Wrong("miss-capella-gave-the-flag"),
        Some(Side::Blue) => Grade::Right,
        Some(Side::Red) => Grade::Wrong("miss-capella-pushed-to-us"),
        None => Grade::Wrong("miss-capella-pushed-aside"),
    }
}

fn judge_homecoming(_: Action, result: &Position) -> Grade {
    let board = &result.game.board;
    match board.map.territory(board.cell(PUPIL)) {
        _ if board.has_won(PUPIL) => Grade::Right,
        Some(_) => Grade::Wrong("miss-capella-wrong-way"),
        None => Grade::Wrong("miss-capella-neutral"),
    }
}

fn start(position: Option<&Value>) -> Option<Position> {
    Diagram::start(&json!({ "map": BuiltInMap::Skirmish }), position)
}

/// The cells of Red 1, Red 2, Blue 1 and Blue 2. Red 1 moves when `turns` is a multiple of 4, and Blue 1 next.
fn ships([red1, red2, blue1, blue2]: [&str; 4], blue_flag: Flag, turns: u16) -> Option<Position> {
    start(Some(&json!({
        "first": Side::Red,
        "turns": turns,
        "pieces": { "red1": red1, "red2": red2, "blue1": blue1, "blue2": blue2 },
        "flags": { "red": Flag::Home, "blue": blue_flag },
        "phase": "move",
    })))
}

fn beside_their_base() -> Option<Position> {
    ships(["d2", "b3", "d3", "c1"], Flag::Home, 12)
}

fn guarded_base() -> Option<Position> {
    ships(["d2", "c3", "d3", "e1"], Flag::Home, 12)
}

fn carrier_attacked() -> Option<Position> {
    ships(["c3", "b3", "d2", "c1"], Flag::Carried(PUPIL), 21)?.after("move c3")
}

fn facing_a_laser() -> Option<Position> {
    carrier_attacked()?.after("deal red drill mirror shield; deal blue laser shield warp; play blue laser")
}

fn battle_won() -> Option<Position> {
    facing_a_laser()?.after("play red mirror").map(Diagram::without_history)
}

fn nearly_home() -> Option<Position> {
    ships(["c3", "b3", "e1", "b1"], Flag::Carried(PUPIL), 24)
}

fn drill_against_shield() -> Option<Position> {
    carrier_attacked()?
        .after("deal red drill hull warp; deal blue laser shield warp; play blue shield; play red drill")
}

fn flag_dropped() -> Option<Position> {
    let dealt = carrier_attacked()?.after("deal red drill hull warp; deal blue laser shield warp")?;
    dealt.without_history().after("play blue warp; play red hull; retreat d2; retreat b2")
}

fn reveal_in(diagram: &Position) -> Option<&Reveal> {
    diagram.events.iter().find_map(|event| match event {
        Event::Revealed(reveal) => Some(reveal),
        _ => None,
    })
}

fn cards_shown(diagram: &Position, lang: Lang) -> Option<Illustration> {
    let reveal = reveal_in(diagram)?;
    let words = capella::reveal(lang, reveal);
    let caption = words.lines().map(subtext).collect();
    Some(Illustration { frame: render::capella::reveal(reveal, lang), alt_text: words, caption })
}

fn deck(deck: &Deck, lang: Lang) -> Illustration {
    let frame = render::capella::deck(deck, lang);
    Illustration { frame, alt_text: t!(lang, "learn-deck-alt"), caption: capella::deck(lang, deck) }
}
