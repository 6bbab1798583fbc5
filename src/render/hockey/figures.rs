//! The figures and the puck.

use super::rink::centre;
use crate::games::hockey::{Figure, Point, rink};
use crate::locale::Lang;
use crate::locale::hockey::mark;
use crate::render::paint::{Frame, Ink, Shape, Text, Xy, xy};

pub const RADIUS: i32 = 19;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FigureStyle {
    Ready,
    /// He is the one to decide.
    Active,
    /// He has acted, or is about to be placed anew.
    Spent,
    /// Where he would be if a suggestion were followed.
    Proposed,
}

pub fn figure(frame: &mut Frame, at: Xy, figure: Figure, style: FigureStyle, lang: Lang) {
    let side = figure.side();
    let shape = Shape::of(side, RADIUS);
    let (ground, rim, ink) = match style {
        FigureStyle::Ready | FigureStyle::Active => (Ink::of(side), Ink::of(side), Ink::White),
        FigureStyle::Spent => (Ink::ice(side), Ink::of(side), Ink::dark(side)),
        FigureStyle::Proposed => (Ink::Mint, Ink::Green, Ink::Night),
    };
    if style == FigureStyle::Active {
        frame.halo(shape, at, Ink::Night, 9);
        frame.halo(shape, at, Ink::Gold, 7);
    }
    frame.halo(shape, at, rim, 1);
    if ground != rim {
        frame.stamp(Shape::of(side, RADIUS - 2), at, ground);
    }
    Text::new(String::from_iter(mark(lang, figure)), 31, ink).centred_on(frame, at);
}

/// A puck that shares a figure's point is drawn at his feet, towards the goal that he attacks.
pub fn puck(frame: &mut Frame, point: Point, shared_with: Option<Figure>) {
    let (radius, aside) = match shared_with {
        Some(figure) => (9, xy(21 * i32::from(rink::forward(figure.side()).delta().0), 16)),
        None => (12, xy(0, 0)),
    };
    let shape = Shape::Disc { radius };
    let at = centre(point) + aside;
    frame.halo(shape, at, Ink::Night, 4);
    frame.rimmed(shape, at, Ink::Night, Ink::White, 2);
}
