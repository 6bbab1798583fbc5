//! The band across the top of a picture that says what is going on, and whom it concerns.

use super::Extras;
use super::paint::{Area, Frame, Icon, Ink, Shape, Text, Xy, xy};
use crate::games::{Outcome, Side};
use crate::locale::{Lang, t};

pub const HEADER_HEIGHT: i32 = 80;
const BADGE: Xy = xy(56, HEADER_HEIGHT / 2);
const BADGE_RADIUS: i32 = 25;

pub struct Headline {
    badge: Badge,
    words: String,
    ground: Ink,
}

/// What stands left of the words.
#[derive(Clone, Copy)]
pub enum Badge {
    /// A side's token, with a piece's mark on it.
    Token(Side, Option<char>),
    Icon(Icon, Ink),
}

impl Headline {
    /// A token's side colours the whole band, which shows whose turn it is even in a thumbnail.
    pub fn new(badge: Badge, words: String) -> Headline {
        let ground = match badge {
            Badge::Token(side, _) => Ink::dark(side),
            Badge::Icon(..) => Ink::Panel,
        };
        Headline { badge, words, ground }
    }

    pub fn result(outcome: Outcome, extras: &Extras, lang: Lang) -> Headline {
        match outcome {
            Outcome::Won(side) => Headline {
                badge: Badge::Icon(Icon::Trophy, Ink::Night),
                words: format!("{} {}", t!(lang, "picture-won", side), extras.winners(side))
                    .trim_end()
                    .to_owned(),
                ground: Ink::Gold,
            },
            Outcome::Draw => Headline::new(Badge::Icon(Icon::Flag, Ink::Mist), t!(lang, "picture-draw")),
        }
    }

    pub fn proposal(lang: Lang) -> Headline {
        Headline::new(Badge::Icon(Icon::Sparkle, Ink::Mint), t!(lang, "picture-proposal"))
    }

    pub fn words(&self) -> &str {
        &self.words
    }

    /// For anything else that is written on the band.
    pub fn ink(&self) -> Ink {
        if self.ground == Ink::Gold { Ink::Night } else { Ink::White }
    }

    /// Paints the whole band, and keeps the words left of `right`.
    pub fn paint(&self, frame: &mut Frame, right: i32) {
        frame.fill(Area::new(0, 0, frame.size().x, HEADER_HEIGHT), self.ground);
        match self.badge {
            Badge::Token(side, mark) => token(frame, BADGE, BADGE_RADIUS - 3, side, mark),
            Badge::Icon(icon, ink) => frame.icon(icon, BADGE, BADGE_RADIUS, ink),
        }
        let start = BADGE + xy(BADGE_RADIUS + 14, 0);
        let line = Text::new(&self.words, 38, self.ink());
        let room = right - start.x;
        if line.width() * 3 / 4 <= room {
            line.within(room).starting_at(frame, start);
        } else if Text::new(&self.words, 20, self.ink()).width() > room * 3 / 2 {
            // Two lines would not hold it either: a team's names can be long.
            line.within(room).starting_at(frame, start);
        } else {
            Text::new(&self.words, 29, self.ink())
                .wrapped_in(frame, Area::new(start.x, 0, room, HEADER_HEIGHT));
        }
    }
}

/// A side's shape in its colour, with a white rim outside `radius`.
pub fn token(frame: &mut Frame, centre: Xy, radius: i32, side: Side, mark: Option<char>) {
    frame.rimmed(Shape::of(side, radius), centre, Ink::of(side), Ink::White, 3);
    if let Some(mark) = mark {
        Text::new(mark.to_string(), radius * 3 / 2, Ink::White).centred_on(frame, centre);
    }
}
