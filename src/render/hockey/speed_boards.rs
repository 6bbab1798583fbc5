//! Below the rink: each side's speeds and, between them, the penalty bench and the ten-turn count.

use super::figures::{self, FigureStyle};
use super::rink::{ICE, SIZE};
use crate::games::Side;
use crate::games::hockey::{Figure, Hockey, PENALTY_TURNS, POSSESSION_LIMIT, TOP_SPEED};
use crate::locale::{Lang, t};
use crate::render::paint::{Area, Frame, Ink, Shape, Text, xy};

const TOP: i32 = ICE.bottom + 22;
const HEIGHT: i32 = 120;
const COLUMN: i32 = 47;
const BOARD_WIDTH: i32 = 6 * COLUMN + 16;
const MARGIN: i32 = 24;
const MIDDLE: Area =
    Area::around(xy(SIZE.x / 2, TOP + HEIGHT / 2), SIZE.x - 2 * (MARGIN + BOARD_WIDTH + 10), HEIGHT);
const TITLE: i32 = 20;
/// From here on, the count is a warning.
const LATE_POSSESSION: u8 = 7;

pub fn paint(frame: &mut Frame, game: &Hockey, style: impl Fn(Figure) -> FigureStyle, lang: Lang) {
    for (side, left) in [(Side::Red, MARGIN), (Side::Blue, SIZE.x - MARGIN - BOARD_WIDTH)] {
        let area = Area::new(left, TOP, BOARD_WIDTH, HEIGHT);
        frame.panel(area, 10, Ink::Panel);
        let title = Text::new(t!(lang, "picture-hockey-speed"), TITLE, Ink::light(side));
        title.within(BOARD_WIDTH - 24).centred_on(frame, xy(area.centre().x, TOP + 16));
        for (figure, index) in Figure::team(side).zip(0..) {
            let x = left + 8 + COLUMN * index + COLUMN / 2;
            let at = xy(x, TOP + 52);
            if game.bench_count(figure).is_some() {
                frame.rimmed(Shape::of(side, figures::RADIUS - 2), at, Ink::Panel, Ink::Slate, 2);
            } else {
                figures::figure(frame, at, figure, style(figure), lang);
                speed(frame, x, game.speed_of(figure));
            }
        }
    }
    bench(frame, game, lang);
    possession(frame, game, lang);
}

fn speed(frame: &mut Frame, x: i32, speed: u8) {
    const NOTCH: i32 = 5;
    let ink = if speed == 0 { Ink::Mist } else { Ink::White };
    Text::new(speed.to_string(), 28, ink).centred_on(frame, xy(x, TOP + 90));
    let gauge = Area::around(xy(x, TOP + 109), NOTCH * i32::from(TOP_SPEED), 5);
    frame.fill(gauge, Ink::Slate);
    frame.fill(Area { right: gauge.left + NOTCH * i32::from(speed), ..gauge }, Ink::Gold);
}

/// Each benched skater, with the turns that he has yet to miss.
fn bench(frame: &mut Frame, game: &Hockey, lang: Lang) {
    let area = Area { bottom: MIDDLE.top + 64, ..MIDDLE };
    let title = Text::new(t!(lang, "picture-hockey-bench"), TITLE, Ink::Mist).within(area.width() - 24);
    frame.panel(area, 10, Ink::Panel);
    let is_empty = Figure::all().all(|figure| game.bench_count(figure).is_none());
    title.centred_on(frame, if is_empty { area.centre() } else { xy(area.centre().x, TOP + 13) });
    for (side, outwards) in [(Side::Red, -1), (Side::Blue, 1)] {
        for ((skater, count), seat) in game.benched(side).zip(0..) {
            let at = xy(area.centre().x + outwards * (37 + 70 * seat), TOP + 43);
            figures::figure(frame, at - xy(11, 0), skater, FigureStyle::Ready, lang);
            let left = PENALTY_TURNS.saturating_sub(count);
            Text::new(left.to_string(), 24, Ink::Gold).centred_on(frame, at + xy(18, 0));
        }
    }
}

fn possession(frame: &mut Frame, game: &Hockey, lang: Lang) {
    const PITCH: i32 = 26;
    let area = Area { top: MIDDLE.top + 70, ..MIDDLE };
    let turns = game.possession().map_or(0, |possession| possession.turns);
    let ink = if turns >= LATE_POSSESSION { Ink::Gold } else { Ink::Mist };
    frame.panel(area, 10, Ink::Panel);
    let title = t!(lang, "picture-hockey-possession", turns, limit = POSSESSION_LIMIT);
    Text::new(title, TITLE, ink)
        .within(area.width() - 24)
        .centred_on(frame, xy(area.centre().x, area.top + 14));
    for pip in 0..POSSESSION_LIMIT {
        let from_middle = PITCH * (2 * i32::from(pip) + 1 - i32::from(POSSESSION_LIMIT)) / 2;
        let at = xy(area.centre().x + from_middle, area.top + 37);
        match game.possession() {
            Some(held) if pip < turns => frame.stamp(Shape::of(held.side, 8), at, Ink::light(held.side)),
            _ => frame.fill(Area::around(at, 14, 4), Ink::Slate),
        }
    }
}
