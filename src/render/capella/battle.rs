//! Cards laid out: a hand, the two that were played, and the whole deck.

use super::card::{self, Emphasis};
use super::{fleet, star_map};
use crate::games::Side;
use crate::games::capella::{Deck, Hand, Reveal};
use crate::locale::{Lang, t};
use crate::render::headline::{Badge, HEADER_HEIGHT, Headline};
use crate::render::paint::{Area, Frame, Icon, Ink, Shape, Text, Xy, xy};

const MARGIN: i32 = 36;
const GAP: i32 = 28;

const REVEAL: Xy = xy(960, 618);

/// Of equal cards, the first is shown as the one that was played.
pub fn hand(hand: Hand, deck: &Deck, side: Side, lang: Lang) -> Frame {
    let (cards, picked) = (hand.cards.map(|id| deck[id]), hand.played.map(|id| deck[id]));
    let mut frame = space(xy(row_width(3), 588));
    let words = match picked {
        Some(_) => t!(lang, "picture-hand-picked"),
        None => t!(lang, "picture-hand-choose"),
    };
    Headline::new(Badge::Token(side, None), words).paint(&mut frame, row_width(3) - MARGIN);
    let chosen = cards.iter().position(|&card| Some(card) == picked);
    for (slot, card) in cards.into_iter().enumerate() {
        let corner = xy(MARGIN + slot as i32 * (card::SIZE.x + GAP), HEADER_HEIGHT + 36);
        let is_chosen = chosen == Some(slot);
        let (emphasis, ground) = match chosen {
            None => (Emphasis::Both, Ink::White),
            Some(_) if is_chosen => (Emphasis::Both, Ink::Gold),
            Some(_) => (Emphasis::Neither, Ink::Slate),
        };
        if is_chosen {
            glow(&mut frame, corner);
        }
        card::paint(&mut frame, corner, card, emphasis, lang);
        let tab = corner + xy(card::SIZE.x / 2, card::SIZE.y + 20);
        frame.rimmed(Shape::Disc { radius: 27 }, tab, ground, Ink::Night, 4);
        match is_chosen {
            true => Text::new("✓", 38, Ink::Night).centred_on(&mut frame, tab),
            false => frame.icon(card::sign(card.kind), tab, 18, Ink::Night),
        }
    }
    frame
}

/// Both played cards, with their scores and the winner.
pub fn reveal(reveal: &Reveal, lang: Lang) -> Frame {
    let mut frame = space(REVEAL);
    paint_reveal(&mut frame, xy(0, HEADER_HEIGHT), reveal, lang);
    frame
}

/// For replays, whose frames are all the size of a board.
pub(super) fn reveal_over_board(frame: &mut Frame, reveal: &Reveal, lang: Lang) {
    let middle = xy(frame.size().x / 2, (frame.size().y + HEADER_HEIGHT) / 2);
    let area = Area::around(middle, REVEAL.x, REVEAL.y - HEADER_HEIGHT);
    frame.rimmed_panel(area, 28, Ink::Night, Ink::Slate, 3);
    paint_reveal(frame, xy(area.left, area.top), reveal, lang);
}

/// Every card, by kind, with the chance of drawing it.
pub fn deck(deck: &Deck, lang: Lang) -> Frame {
    let pitch = card::SIZE + xy(GAP, 64);
    let cards = deck.by_kind();
    let most_columns = if cards.len() > 16 { 5 } else { 4 };
    let rows = cards.len().div_ceil(most_columns);
    let [columns, rows] = [cards.len().div_ceil(rows), rows].map(|count| count as i32);
    let mut frame = Frame::new(xy(row_width(columns), MARGIN + pitch.y * rows), Ink::Night);
    for (card, index) in cards.into_iter().zip(0..) {
        let corner = xy(MARGIN + pitch.x * (index % columns), MARGIN + pitch.y * (index / columns));
        card::paint(&mut frame, corner, card, Emphasis::Both, lang);
        let chance = t!(lang, "picture-deck-chance", percent = deck.percent(&card));
        let below = corner + xy(card::SIZE.x / 2, card::SIZE.y + 26);
        Text::new(chance, 28, Ink::Mist).within(card::SIZE.x).centred_on(&mut frame, below);
    }
    frame
}

/// The result goes in the frame's header, and the cards below `corner`.
fn paint_reveal(frame: &mut Frame, corner: Xy, reveal: &Reveal, lang: Lang) {
    let winner = reveal.winner();
    let (badge, words) = match winner {
        Some(piece) => (
            fleet::badge(piece),
            t!(lang, "picture-reveal-won", side = piece.side(), number = piece.number()),
        ),
        None => (Badge::Icon(Icon::Burst, Ink::Mist), t!(lang, "picture-reveal-tie")),
    };
    Headline::new(badge, words).paint(frame, REVEAL.x - MARGIN);

    let middle = corner + xy(REVEAL.x / 2, MARGIN + card::SIZE.y / 2);
    for (side, outwards) in [(Side::Red, -1), (Side::Blue, 1)] {
        let fighter = reveal.fighters.of(side);
        let score = card::signed(reveal.score(side));
        let centre = middle + xy(outwards * (REVEAL.x - card::SIZE.x - 2 * MARGIN) / 2, 0);
        let card_corner = centre - xy(card::SIZE.x / 2, card::SIZE.y / 2);
        let won = winner == Some(fighter);
        if won {
            glow(frame, card_corner);
            frame.icon(Icon::Trophy, middle + xy(outwards * 80, 112), 38, Ink::Gold);
        }
        let emphasis = if reveal.triggered(side) { Emphasis::Condition } else { Emphasis::Value };
        card::paint(frame, card_corner, reveal.cards[side], emphasis, lang);
        fleet::ship(frame, middle + xy(outwards * 80, -116), fighter);
        let ink = if won { Ink::Gold } else { Ink::White };
        Text::new(&score, 124, ink).whole_within(128).centred_on(frame, middle + xy(outwards * 80, 0));

        let opposing = reveal.cards[side.opponent()].kind;
        let why = t!(lang, "picture-reveal-score", score, kind = opposing);
        let below = Area::around(centre + xy(0, card::SIZE.y / 2 + 50), card::SIZE.x, 72);
        Text::new(why, 29, Ink::light(side)).wrapped_in(frame, below);
    }
    Text::new(":", 84, Ink::Mist).centred_on(frame, middle - xy(0, 6));
}

const fn row_width(cards: i32) -> i32 {
    2 * MARGIN + cards * (card::SIZE.x + GAP) - GAP
}

fn space(size: Xy) -> Frame {
    let mut frame = Frame::sky(size);
    star_map::scatter_stars(&mut frame);
    frame
}

fn glow(frame: &mut Frame, corner: Xy) {
    frame.rimmed_panel(card::area(corner).grown(11), 33, Ink::Night, Ink::Gold, 7);
}
