//! Below the star map: each fleet, and who flies which of its ships.

use super::star_map::{SIZE, SKY};
use crate::games::Side;
use crate::games::capella::Piece;
use crate::locale::{self, Lang};
use crate::render::Extras;
use crate::render::headline::token;
use crate::render::paint::{Area, Frame, Ink, Text, xy};

const HALF: i32 = SIZE.x / 2;
const MARGIN: i32 = 14;

pub fn paint(frame: &mut Frame, extras: &Extras, lang: Lang) {
    let middle = (SKY.bottom + SIZE.y) / 2;
    for (side, left) in [(Side::Red, 0), (Side::Blue, HALF)] {
        frame.fill(Area { left, top: SKY.bottom, right: left + HALF, bottom: SIZE.y }, Ink::dark(side));
        let fleet = Text::new(locale::capella::fleet(lang, side).to_uppercase(), 23, Ink::light(side));
        fleet.starting_at(frame, xy(left + MARGIN, middle));
        let start = left + 2 * MARGIN + fleet.width();
        let room = left + HALF - MARGIN - start;
        if extras.teams[side].len() < 2 {
            Text::new(extras.names(side), 32, Ink::White).within(room).starting_at(frame, xy(start, middle));
            continue;
        }
        for (piece, index) in Piece::of_side(side).into_iter().zip(0..) {
            let at = xy(start + index * room / 2 + 16, middle);
            token(frame, at, 14, side, char::from_digit(piece.number().into(), 10));
            let name = Text::new(extras.teammate_in(piece.seat()).unwrap_or_default(), 27, Ink::White);
            name.within(room / 2 - 46).starting_at(frame, at + xy(24, 0));
        }
    }
}
