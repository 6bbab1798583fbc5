//! The face of one battle card.

use crate::games::capella::{Card, Kind};
use crate::locale::{self, Lang, t};
use crate::render::paint::{Area, Frame, Icon, Ink, Text, Xy, is_legible, xy};

pub const SIZE: Xy = xy(284, 400);

/// Which of a card's numbers stand out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Both,
    Value,
    Condition,
    /// The card was not chosen.
    Neither,
}

pub fn area(corner: Xy) -> Area {
    Area::new(corner.x, corner.y, SIZE.x, SIZE.y)
}

pub fn paint(frame: &mut Frame, corner: Xy, card: Card, emphasis: Emphasis, lang: Lang) {
    let area = area(corner);
    let lit = |ink| if emphasis == Emphasis::Neither { Ink::Slate } else { ink };
    let number_ink = |own| match emphasis {
        Emphasis::Both => Ink::White,
        _ if emphasis == own => Ink::Gold,
        _ => Ink::Slate,
    };
    let colour = lit(kind_ink(card.kind));

    frame.panel(area, 22, colour);
    frame.panel(Area { top: area.top + 56, ..area.grown(-5) }, 17, Ink::Panel);
    let kind = t!(lang, "picture-card-kind", kind = card.kind);
    Text::new(kind, 28, Ink::Night).within(SIZE.x - 92).centred_on(frame, corner + xy(SIZE.x / 2 + 22, 29));
    frame.icon(sign(card.kind), corner + xy(38, 29), 21, Ink::Night);

    frame.disc(corner + xy(90, 138), 68, Ink::Night);
    frame.icon(emblem(card), corner + xy(90, 138), 48, colour);
    Text::new(signed(card.value), 104, number_ink(Emphasis::Value))
        .whole_within(112)
        .centred_on(frame, corner + xy(217, 138));
    let name = Some(locale::capella::card_name(lang, card)).filter(|name| is_legible(name));
    let name = Text::new(name.unwrap_or_else(|| card.id.to_string()), 31, lit(Ink::White));
    name.wrapped_in(frame, Area::new(area.left + 14, area.top + 212, SIZE.x - 28, 72));

    let strip = Area::new(area.left + 15, area.bottom - 111, SIZE.x - 30, 96);
    frame.panel(strip, 12, Ink::Night);
    match card.trigger {
        Some((kind, score)) => {
            let ink = if emphasis == Emphasis::Value { Ink::Slate } else { lit(kind_ink(kind)) };
            let condition = Text::new(t!(lang, "picture-card-against", kind), 28, ink);
            condition.wrapped_in(frame, Area { right: strip.right - 70, ..strip.grown(-8) });
            let number = Text::new(signed(score), 68, number_ink(Emphasis::Condition));
            number.whole_within(64).centred_on(frame, xy(strip.right - 37, strip.centre().y));
        }
        None => {
            Text::new(t!(lang, "picture-card-always"), 28, lit(Ink::Mist)).wrapped_in(frame, strip.grown(-8))
        }
    }
}

/// With a real minus sign, which is easier to see than a hyphen.
pub fn signed(score: i8) -> String {
    score.to_string().replace('-', "−")
}

/// A card's button has the same sign, as an emoji.
pub const fn sign(kind: Kind) -> Icon {
    match kind {
        Kind::Attack => Icon::Swords,
        Kind::Defence => Icon::Shield,
        Kind::Maneuver => Icon::Swirl,
    }
}

const fn kind_ink(kind: Kind) -> Ink {
    match kind {
        Kind::Attack => Ink::Orange,
        Kind::Defence => Ink::Teal,
        Kind::Maneuver => Ink::Violet,
    }
}

fn emblem(card: Card) -> Icon {
    match (card.id.as_str(), card.kind) {
        _ if card.own_name.is_some() => sign(card.kind),
        ("torpedo", _) => Icon::Torpedo,
        ("drill", _) => Icon::Drill,
        ("hull", _) => Icon::Plating,
        ("net", _) => Icon::Net,
        ("mirror", _) => Icon::Mirror,
        (_, Kind::Attack) => Icon::Lance,
        (_, Kind::Defence) => Icon::Shield,
        (_, Kind::Maneuver) => Icon::Warp,
    }
}
