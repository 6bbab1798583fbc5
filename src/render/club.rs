//! A club's crest, and the band that names the two clubs above a board.
//!
//! A club's colour is on its crest alone. The pieces stay red and round, or blue and square, so no choice of
//! colours can make two sides look alike.

use super::headline::token;
use super::paint::{Area, Frame, Icon, Ink, Text, Xy, xy};
use crate::games::{BySide, Side};
use crate::table::{Colour, Crest, Emblem};

const BAND: i32 = 76;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub name: String,
    pub crest: Crest,
}

impl Banner {
    pub fn picture(&self) -> Frame {
        let mut frame = Frame::new(xy(720, 240), Ink::Night);
        crest(&mut frame, xy(124, 120), 92, self.crest);
        Text::new(&self.name, 56, Ink::White).wrapped_in(&mut frame, Area::new(240, 20, 460, 200));
        frame
    }
}

/// The board, under its clubs if it has any.
pub fn over_the_board(clubs: Option<&BySide<Banner>>, board: Frame) -> Frame {
    let Some(clubs) = clubs else { return board };
    let half = board.size().x / 2;
    let mut band = Frame::new(xy(2 * half, BAND), Ink::Night);
    for (side, left) in [(Side::Red, 0), (Side::Blue, half)] {
        let at = |x| xy(left + x, BAND / 2 - 2);
        band.fill(Area::new(left, 0, half, BAND - 4), Ink::space(side));
        token(&mut band, at(34), 15, side, None);
        crest(&mut band, at(94), 28, clubs[side].crest);
        Text::new(&clubs[side].name, 36, Ink::light(side)).within(half - 144).starting_at(&mut band, at(134));
    }
    Frame::stacked(&[band, board])
}

pub(super) fn crest(frame: &mut Frame, centre: Xy, radius: i32, Crest { colour, emblem }: Crest) {
    let (field, charge) = match colour {
        Colour::Gold => (Ink::Gold, Ink::Night),
        Colour::Orange => (Ink::Orange, Ink::Night),
        Colour::Scarlet => (Ink::Red, Ink::White),
        Colour::Violet => (Ink::Purple, Ink::White),
        Colour::Navy => (Ink::BlueDark, Ink::White),
        Colour::Teal => (Ink::Teal, Ink::Night),
        Colour::Green => (Ink::Green, Ink::White),
        Colour::White => (Ink::White, Ink::Night),
        Colour::Black => (Ink::Night, Ink::Gold),
    };
    let icon = match emblem {
        Emblem::Star => Icon::Star,
        Emblem::Sticks => Icon::Sticks,
        Emblem::Swords => Icon::Swords,
        Emblem::Rocket => Icon::Torpedo,
        Emblem::Moon => Icon::Crescent,
        Emblem::Whirlwind => Icon::Swirl,
        Emblem::Starship => Icon::SweptWings,
        Emblem::Lightning => Icon::Lightning,
    };
    frame.rimmed(Icon::Escutcheon.shape(radius), centre, field, Ink::White, (radius / 14).max(2));
    frame.icon(icon, centre - xy(0, radius / 10), radius * 3 / 5, charge);
}
