//! Below the rink, a row for each side: who plays, and each figure's speed or time on the bench.

use super::figures::{self, FigureStyle};
use super::rink::SIZE;
use crate::games::Side;
use crate::games::hockey::{Figure, Hockey, PENALTY_TURNS};
use crate::locale::{self, Lang, t};
use crate::render::Extras;
use crate::render::paint::{Area, Frame, Ink, Text, xy};

const ROW: i32 = 52;
const MARGIN: i32 = 12;
/// A figure's width in the row of one player, and in a team's.
const NARROW: i32 = 102;
const WIDE: i32 = (SIZE.x - 2 * MARGIN) / 6;

pub fn paint(
    frame: &mut Frame,
    game: &Hockey,
    extras: &Extras,
    style: impl Fn(Figure) -> FigureStyle,
    lang: Lang,
) {
    for (side, top) in [(Side::Red, SIZE.y - 2 * ROW), (Side::Blue, SIZE.y - ROW)] {
        frame.fill(Area::new(0, top, SIZE.x, ROW), Ink::space(side));
        let middle = top + ROW / 2;
        let width = if extras.teams[side].len() > 1 { WIDE } else { NARROW };
        let first = SIZE.x - MARGIN - 6 * width;
        if width == NARROW {
            let name = extras.teams[side]
                .first()
                .map_or_else(|| locale::table::side(lang, side), |it| it.name.clone());
            Text::new(name, 32, Ink::White)
                .within(first - 2 * MARGIN)
                .starting_at(frame, xy(MARGIN + 4, middle));
        }
        for (figure, index) in Figure::team(side).zip(0..) {
            let at = xy(first + width * index + figures::RADIUS + 4, middle);
            let (state, ink, style) = match game.bench_count(figure) {
                Some(count) => {
                    let turns = PENALTY_TURNS.saturating_sub(count);
                    (t!(lang, "picture-hockey-benched", turns), Ink::Gold, FigureStyle::Spent)
                }
                None if game.speed_of(figure) == 0 => ("»0".to_owned(), Ink::Mist, style(figure)),
                None => (format!("»{}", game.speed_of(figure)), Ink::White, style(figure)),
            };
            figures::figure(frame, at, figure, style, lang);
            let beside = at + xy(figures::RADIUS + 9, 0);
            let room = width - 2 * figures::RADIUS - 15;
            match extras.teammate_in(figure.seat()) {
                Some(name) => {
                    Text::new(name, 23, Ink::White).within(room).starting_at(frame, beside - xy(0, 12));
                    Text::new(state, 24, ink).within(room).starting_at(frame, beside + xy(0, 13));
                }
                None => Text::new(state, 28, ink).within(room).starting_at(frame, beside),
            }
        }
    }
}
