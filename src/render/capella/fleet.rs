//! The ships and the flags.

use super::star_map::centre;
use crate::games::Side;
use crate::games::capella::{Board, Flag, Piece};
use crate::render::headline::{Badge, token};
use crate::render::paint::{Frame, Icon, Ink, Shape, Xy, xy};

/// How far from its centre a ship reaches.
pub const SHIP_RADIUS: i32 = 48;
/// How far from their cell's centre two ships stand.
pub const ABREAST: i32 = 42;
const FLAG_RADIUS: i32 = 26;

pub fn badge(piece: Piece) -> Badge {
    Badge::Token(piece.side(), mark(piece))
}

/// The centre of a piece's ship. Two on one cell stand side by side.
pub fn ship_at(board: &Board, piece: Piece) -> Xy {
    let aside = board.rival(piece).map_or(0, |_| if piece.side() == Side::Red { -ABREAST } else { ABREAST });
    centre(&board.map, board.cell(piece)) + xy(aside, 0)
}

pub fn ship(frame: &mut Frame, at: Xy, piece: Piece) {
    let side = piece.side();
    let (icon, radius, offset) = match side {
        Side::Red => (Icon::SweptWings, SHIP_RADIUS, xy(0, -4)),
        Side::Blue => (Icon::PanelWings, SHIP_RADIUS - 4, xy(0, 0)),
    };
    frame.shade(icon.shape(radius), at + offset, 3);
    frame.icon(icon, at + offset, radius, Ink::light(side));
    frame.shade(Shape::of(side, 25), at, 5);
    token(frame, at, 25, side, mark(piece));
}

pub fn flags(frame: &mut Frame, board: &Board) {
    for owner in Side::BOTH {
        let cell = centre(&board.map, board.flag_cell(owner));
        let on_one_cell = board.flags.red == board.flags.blue;
        let foot = match board.flags[owner] {
            Flag::Carried(piece) => ship_at(board, piece) + xy(18, -20),
            Flag::Home => cell + xy(32, -20),
            Flag::Dropped(_) if on_one_cell && owner == Side::Red => cell + xy(-44, -18),
            Flag::Dropped(_) => cell + xy(28, -18),
        };
        let rim = if matches!(board.flags[owner], Flag::Carried(_)) { Ink::Gold } else { Ink::White };
        flag(frame, foot + xy(16, -22), owner, rim);
    }
}

/// It bears its owner's shape.
fn flag(frame: &mut Frame, at: Xy, owner: Side, rim: Ink) {
    let cloth = Icon::Flag.shape(FLAG_RADIUS);
    frame.shade(cloth, at, 7);
    frame.rimmed(cloth, at, Ink::of(owner), rim, 4);
    frame.stamp(Shape::of(owner, 7), at + xy(-2, -9), Ink::White);
}

fn mark(piece: Piece) -> Option<char> {
    char::from_digit(piece.number().into(), 10)
}
