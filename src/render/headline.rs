//! The one line of a picture that says what is going on, behind the badge of whom it concerns.

use super::paint::{Area, Frame, Icon, Ink, Shape, Text, Xy, xy};
use crate::games::Side;

pub struct Headline {
    pub badge: Badge,
    pub words: String,
}

#[derive(Clone, Copy)]
pub enum Badge {
    /// A side's token, with a piece's mark on it.
    Token(Side, Option<char>),
    Icon(Icon, Ink),
}

impl Headline {
    pub fn paint(&self, frame: &mut Frame, area: Area) {
        let radius = area.height() / 2;
        let centre = xy(area.left + radius, area.centre().y);
        match self.badge {
            Badge::Token(side, mark) => token(frame, centre, radius - 3, side, mark),
            Badge::Icon(icon, ink) => frame.icon(icon, centre, radius, ink),
        }
        let start = centre + xy(radius + 16, 0);
        let text = Text::new(&self.words, area.height() * 3 / 4, Ink::White);
        text.within(area.right - start.x).starting_at(frame, start);
    }
}

/// A side's shape in its colour, with a white rim outside `radius`.
pub fn token(frame: &mut Frame, centre: Xy, radius: i32, side: Side, mark: Option<char>) {
    frame.rimmed(Shape::of(side, radius), centre, Ink::of(side), Ink::White, 3);
    if let Some(mark) = mark {
        Text::new(mark.to_string(), radius * 3 / 2, Ink::White).centred_on(frame, centre);
    }
}
